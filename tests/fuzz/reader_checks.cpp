#include "reader_checks.h"

#include "in_memory.h"

namespace gridworld::testing {
namespace {

template <class Read, class Write>
QString checkReader(const QByteArray& bytes, Read read, Write write) {
    World world;
    try {
        world = read(bytes);
    } catch (const Error& error) {
        const QString message = error.getMessage();
        const bool isClear = message.contains(u", line ") && !message.contains(u'\n') && !message.contains(u'\r');
        return isClear ? QString() : "unclear refusal: " + message;
    }
    try {
        const QByteArray written = write(world);
        return write(read(written)) == written ? QString() : "changed on its way back: " + written;
    } catch (const Error& error) {
        return "failed on its way back: " + error.getMessage();
    }
}

}  // namespace

QString checkWorldReader(const QByteArray& bytes) {
    return checkReader(
        bytes, [](const QByteArray& file) { return worldFrom(file); },
        [](const World& world) { return worldBytes(world); });
}

QString checkTableReader(const QByteArray& bytes) {
    return checkReader(
        bytes, [](const QByteArray& file) { return tableFrom(file); },
        [](const World& world) {
            return tableBytes(world, hoarderColumns() << "health"
                                                      << "doses");
        });
}

int fuzz(QString (*check)(const QByteArray&), const unsigned char* data, std::size_t size) {
    const QString fault = check(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
    if (!fault.isEmpty()) {
        qFatal("%s", qUtf8Printable(fault));
    }
    return 0;
}

}  // namespace gridworld::testing
