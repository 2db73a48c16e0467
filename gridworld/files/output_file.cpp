#include "files/output_file.h"

#include "text/shown_text.h"

#include <gridworld/error.h>

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

#include <csignal>
#include <tuple>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gridworld::host {
namespace {

// Qt's buffer would hide the cause of a write that fails halfway, and the callers write large blocks anyway.
constexpr QIODevice::OpenMode WRITE_MODE = QIODevice::WriteOnly | QIODevice::Unbuffered;

/// A file that is written to directly. If it is a terminal, control characters are written as escapes.
class DirectFile : public QFile {
public:
    using QFile::QFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        if (!m_isTerminal.has_value()) {
            m_isTerminal = isatty(handle()) != 0;
        }
        if (!*m_isTerminal) {
            return QFile::writeData(data, size);
        }
        const QByteArray shown = printable(QString(m_decoder.decode(QByteArrayView(data, size)))).toUtf8();
        if (!shown.isEmpty() && QFile::writeData(shown.constData(), shown.size()) != shown.size()) {
            return -1;
        }
        return size;
    }

private:
    std::optional<bool> m_isTerminal;
    QStringDecoder m_decoder{QStringDecoder::Utf8};  ///< It joins a character that is split between two writes.
};

std::unique_ptr<QFileDevice> openDescriptor(int descriptor) {
    auto file = std::make_unique<DirectFile>();
    std::ignore = file->open(descriptor, WRITE_MODE);  // OutputFile's constructor reports a failure.
    return file;
}

std::unique_ptr<QFileDevice> openPath(const QString& path, OutputFile::Mode mode) {
    if (path.isEmpty()) {
        throw Error(QStringLiteral("can't write a file with no name"));
    }
    if (const auto descriptor = descriptorOf(path)) {
        return openDescriptor(*descriptor);
    }
    std::unique_ptr<QFileDevice> file;
    if (mode == OutputFile::Mode::Streamed || isStream(path)) {
        file = std::make_unique<DirectFile>(path);
    } else {
        file = std::make_unique<QSaveFile>(path);
    }
    std::ignore = file->open(WRITE_MODE);  // OutputFile's constructor reports a failure.
    return file;
}

}  // namespace

OutputFile::OutputFile(const QString& path, Mode mode) : OutputFile(openPath(path, mode), path) {}

OutputFile::OutputFile(std::unique_ptr<QFileDevice> file, const QString& name) : m_file(std::move(file)) {
    m_file->setObjectName(name);
    if (!m_file->isOpen()) {
        throwWriteError(*m_file);
    }
}

OutputFile OutputFile::standardOutput(int descriptor) {
    return {openDescriptor(descriptor), QStringLiteral("standard output")};
}

void OutputFile::commit() {
    if (m_file->error() != QFileDevice::NoError) {
        throwWriteError(*m_file);
    }
    if (auto* replacement = qobject_cast<QSaveFile*>(m_file.get())) {
        if (!replacement->commit()) {
            throwWriteError(*m_file);
        }
    } else {
        m_file->close();
    }
}

void ignoreWriteSignals() {
#ifdef Q_OS_UNIX
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void writeAll(QIODevice& device, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = device.write(bytes.data(), bytes.size());
        if (written <= 0) {
            throwWriteError(device);
        }
        bytes = bytes.sliced(written);
    }
    auto* const file = qobject_cast<QFileDevice*>(&device);
    if (file == nullptr) {
        return;
    }
    const bool isFlushed = file->flush();
    if (!isFlushed) {
        throwWriteError(device);
    }
}

void throwWriteError(const QIODevice& device) {
    QString name = device.objectName();
    const auto* const file = qobject_cast<const QFileDevice*>(&device);
    if (file != nullptr && name.isEmpty()) {
        name = file->fileName();
    }
    if (name.isEmpty()) {
        name = QStringLiteral("the output");
    }
    throw Error(QStringLiteral("can't write %1: %2").arg(name, device.errorString()));
}

std::optional<int> descriptorOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    static const QStringList standard{"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    if (const qsizetype index = standard.indexOf(path); index >= 0) {
        return static_cast<int>(index);
    }
    static const QRegularExpression numbered(QStringLiteral("^/(?:dev|proc/self)/fd/([0-9]{1,9})$"));
    if (const auto match = numbered.match(path); match.hasMatch()) {
        return match.captured(1).toInt();
    }
#endif
    return std::nullopt;
}

bool isStream(const QString& path) {
    const QFileInfo file(path);
    return descriptorOf(path) || (file.exists() && !file.isFile());
}

}  // namespace gridworld::host
