#include "plugins/loadable_copy.h"

#include "files/output_file.h"

#include <gridworld/error.h>

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <atomic>
#include <optional>

#ifdef Q_OS_LINUX
#include <sys/statvfs.h>
#endif

namespace gridworld::app {
namespace {

/// Whether @p folder is mounted with `noexec`, so that no library can be loaded from it. On shared machines the
/// temporary folder often is.
bool isMountedNoExec([[maybe_unused]] const QString& folder) {
#ifdef Q_OS_LINUX
    struct statvfs mount {};
    return statvfs(QFile::encodeName(folder).constData(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0;
#else
    return false;
#endif
}

bool isUsable(const QTemporaryDir& folder) {
    return folder.isValid() && !isMountedNoExec(folder.path());
}

std::optional<QTemporaryDir> copyFolder;

QTemporaryDir makeFolder() {
    QTemporaryDir temporary;
    if (isUsable(temporary)) {
        return temporary;
    }
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation));
    if (cache.mkpath(cache.absolutePath())) {
        QTemporaryDir cached(cache.filePath("gridworld-XXXXXX"));
        if (isUsable(cached)) {
            return cached;
        }
    }
    throw Error(QStringLiteral("it is loaded from a copy, but both %1 and %2 are unwritable or mounted noexec; set "
                               "TMPDIR to another folder")
                    .arg(QDir::tempPath(), cache.path()));
}

}  // namespace

QString writeLoadableCopy(const QByteArray& bytes, const QString& fileName) {
    if (!copyFolder) {
        copyFolder = makeFolder();
    }
    static std::atomic<int> copies = 0;
    const int number = ++copies;
    const QString path = copyFolder->filePath(QString::number(number) + u'-' + fileName);
    host::OutputFile copy(path);
    host::writeAll(copy.device(), bytes);
    copy.commit();
    return path;
}

void removeLoadableCopies() {
    copyFolder.reset();
}

}  // namespace gridworld::app
