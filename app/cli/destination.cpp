#include "cli/destination.h"

#include "recipe/usage.h"
#include "text/names.h"

#include <QDir>
#include <QFileInfo>

namespace gridworld::cli {
namespace {

constexpr int STANDARD_OUTPUT_DESCRIPTOR = 1;

}  // namespace

Destination::Destination(const QString& path, Mode mode) {
    if (path != STANDARD_OUTPUT && mode == Mode::Whole) {
        m_whole.emplace(path);
        return;
    }
    // Qt's buffer would hide the cause of a write that fails halfway.
    constexpr QIODevice::OpenMode UNBUFFERED = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (path == STANDARD_OUTPUT) {
        m_stream.setObjectName("standard output");
        m_stream.open(STANDARD_OUTPUT_DESCRIPTOR, UNBUFFERED);
    } else {
        m_stream.setObjectName(path);
        m_stream.setFileName(path);
        m_stream.open(UNBUFFERED);
    }
    if (!m_stream.isOpen()) {
        throw Error(QStringLiteral("can't write %1: %2").arg(m_stream.objectName(), m_stream.errorString()));
    }
}

QIODevice& Destination::device() {
    return m_whole ? m_whole->device() : m_stream;
}

void Destination::commit() {
    if (m_whole) {
        m_whole->commit();
    }
}

QString readOutputPath(const QCommandLineParser& parser, const QString& name) {
    const QString path = parser.value(name);
    if (path.isEmpty() || path.startsWith(u"--")) {
        throw app::UsageError(QStringLiteral("--%1 needs the name of a file, not %2").arg(name, detail::quoted(path)));
    }
    // Opening it by name would empty a file that the shell is appending to.
    return path == u"/dev/stdout" ? Destination::STANDARD_OUTPUT.toString() : path;
}

QString identityOf(const QString& path) {
    const QFileInfo file(path);
    if (file.exists()) {
        return file.canonicalFilePath();
    }
    return file.dir().exists() ? QDir(file.dir().canonicalPath()).filePath(file.fileName()) : file.absoluteFilePath();
}

}  // namespace gridworld::cli
