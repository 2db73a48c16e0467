#include "arena/replay_file.h"

#include <QBuffer>

#include <cstdlib>
#include <optional>

/// The input is either refused, or gives a replay that is written and read back unchanged. An input that doesn't begin
/// as a file does is taken as a replay's text, since a fuzzer could hardly get past the checksums.
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, std::size_t size) {
    using namespace gridworld::app;
    QByteArray bytes = QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray();
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    std::optional<Replay> replay;
    try {
        replay = bytes.startsWith("gridworld") ? readReplay(file) : parseReplay(bytes);
    } catch (const gridworld::Error&) {
        return 0;
    }
    if (const Replay again = parseReplay(formatReplay(*replay));
        again.summary != replay->summary || again.steps != replay->steps) {
        std::abort();
    }
    return 0;
}
