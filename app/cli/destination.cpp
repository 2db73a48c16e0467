#include "cli/destination.h"

#include "cli/console.h"
#include "files/output_file.h"
#include "options/usage.h"
#include "recipe/file_kind.h"
#include "text/names.h"

#include <QDir>
#include <QFileInfo>

#include <filesystem>

namespace gridworld::cli {
namespace {

QString canonicalPathOf(const QString& path) {
    const QFileInfo file(path);
    // The canonical path is empty for a missing file, and also for an anonymous pipe, although that exists.
    if (const QString canonical = file.canonicalFilePath(); !canonical.isEmpty()) {
        return canonical;
    }
    if (!file.dir().exists()) {
        return file.absoluteFilePath();
    }
    return QDir(file.dir().canonicalPath()).filePath(file.fileName());
}

}  // namespace

QString readOutputPath(const QCommandLineParser& parser, const QString& name) {
    if (parser.values(name).size() > 1) {
        throw app::UsageError(QStringLiteral("--%1 writes one file, so give it only once").arg(name));
    }
    return checkedOutputPath(parser.value(name), name);
}

QString checkedOutputPath(const QString& path, const QString& name) {
    if (path.isEmpty() || path.startsWith(u"--")) {
        throw app::UsageError(QStringLiteral("--%1 needs the name of a file, not %2").arg(name, host::quoted(path)));
    }
    if (host::descriptorOf(path) == host::STANDARD_OUTPUT_DESCRIPTOR) {
        return STANDARD_OUTPUT.toString();
    }
    return path;
}

host::OutputFile openDestination(const QString& path, host::OutputFile::Mode mode) {
    if (path == STANDARD_OUTPUT) {
        return openStandardOutput();
    }
    return host::OutputFile(path, mode);
}

void writeWhole(const QString& path, const QByteArray& bytes) {
    host::OutputFile file = openDestination(path);
    host::writeAll(file.device(), bytes);
    file.commit();
}

bool isStreamDestination(const QString& path) {
    return path == STANDARD_OUTPUT || host::isStream(path);
}

bool isSamePath(const QString& one, const QString& other) {
    return canonicalPathOf(one) == canonicalPathOf(other);
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code ignored;
    return isSamePath(one, other) || std::filesystem::equivalent(QFileInfo(one).filesystemFilePath(),
                                                                 QFileInfo(other).filesystemFilePath(), ignored);
}

void warnOfMisleadingName(const QString& path, const QString& suffix) {
    if (const QString warning = app::describeMisleadingName(path, suffix); !warning.isEmpty()) {
        warn(warning);
    }
}

}  // namespace gridworld::cli
