#include "process/muted_replays.h"

#include "history/replaying.h"

#include <QtGlobal>

#include <iostream>
#include <streambuf>

namespace gridworld::app {
namespace {

/// Takes the place of a stream's buffer for as long as it exists. It keeps no text, so any thread may write to it.
class ReplayFilter final : public std::streambuf {
public:
    explicit ReplayFilter(std::ostream& stream) : m_stream(stream), m_original(stream.rdbuf(this)) {}
    ReplayFilter(const ReplayFilter&) = delete;
    ReplayFilter& operator=(const ReplayFilter&) = delete;
    ~ReplayFilter() override { m_stream.rdbuf(m_original); }

protected:
    int_type overflow(int_type letter) override {
        if (letter == traits_type::eof()) {
            return traits_type::not_eof(letter);
        }
        const char text = traits_type::to_char_type(letter);
        const bool isWritten = xsputn(&text, 1) == 1;
        return isWritten ? letter : traits_type::eof();
    }

    std::streamsize xsputn(const char* text, std::streamsize count) override {
        if (host::ScopedReplay::isActive()) {
            return count;
        }
        const std::streamsize written = m_original->sputn(text, count);
        // A line that waited in a buffer would be lost in a crash, which is just when it is wanted.
        if (traits_type::find(text, static_cast<std::size_t>(count), '\n') != nullptr) {
            sync();
        }
        return written;
    }

    int sync() override { return m_original->pubsync(); }

private:
    std::ostream& m_stream;
    std::streambuf* m_original;
};

}  // namespace

void muteReplays() {
    static ReplayFilter out(std::cout);
    static ReplayFilter errors(std::cerr);
    static ReplayFilter log(std::clog);
    static const QtMessageHandler previous =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (type == QtFatalMsg || !host::ScopedReplay::isActive()) {
                previous(type, context, message);
            }
        });
}

}  // namespace gridworld::app
