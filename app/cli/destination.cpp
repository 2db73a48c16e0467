#include "cli/destination.h"

#include "recipe/world_recipe.h"
#include "text/names.h"

#include <QDir>
#include <QFileInfo>

#include <cstdio>

namespace gridworld::cli {

Destination::Destination(const QString& path, Mode mode) : m_name(path == STANDARD_OUTPUT ? "standard output" : path) {
    bool isOpen = true;
    if (path == STANDARD_OUTPUT) {
        isOpen = m_stream.open(stdout, QIODevice::WriteOnly);
    } else if (mode == Mode::Streamed) {
        m_stream.setFileName(path);
        isOpen = m_stream.open(QIODevice::WriteOnly);
    } else {
        m_whole.emplace(path);
    }
    if (!isOpen) {
        fail();
    }
}

void Destination::write(const std::function<void(QIODevice& device)>& writer) {
    if (m_whole) {
        writer(m_whole->device());
        m_whole->commit();
        return;
    }
    try {
        writer(m_stream);
    } catch (const Error&) {
        // The writer doesn't know what the stream is called.
        if (m_stream.error() == QFile::NoError) {
            throw;
        }
    }
    if (m_stream.error() != QFile::NoError || !m_stream.flush()) {
        fail();
    }
}

void Destination::fail() const {
    throw Error(QStringLiteral("can't write %1: %2").arg(m_name, m_stream.errorString()));
}

QString readOutputPath(const QCommandLineParser& parser, const QString& name) {
    QString path = parser.value(name);
    if (path.isEmpty() || path.startsWith(u"--")) {
        throw app::UsageError(QStringLiteral("--%1 needs the name of a file, not %2").arg(name, detail::quoted(path)));
    }
    return path;
}

QString identityOf(const QString& path) {
    const QFileInfo file(path);
    if (file.exists()) {
        return file.canonicalFilePath();
    }
    return file.dir().exists() ? QDir(file.dir().canonicalPath()).filePath(file.fileName()) : file.absoluteFilePath();
}

}  // namespace gridworld::cli
