#include "process/work_folder.h"

#include <gridworld/error.h>

#include <QDir>

namespace gridworld::app {
namespace {

constexpr qsizetype ROOM_FOR_A_BUILD = 32 * 1024 * 1024;
constexpr QFile::Permissions OPEN_TO_ALL = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup |
                                           QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;

[[noreturn]] void throwTemporaryFolderError(const QString& cause) {
    throw Error(QStringLiteral("can't write to the temporary folder %1 (%2); make room there, or set TMPDIR to another "
                               "folder")
                    .arg(QDir::tempPath(), cause));
}

}  // namespace

WorkFolder::WorkFolder() {
    if (!m_folder.isValid()) {
        throwTemporaryFolderError(m_folder.errorString());
    }
}

void WorkFolder::write(const QString& name, const QByteArray& bytes) const {
    for (qsizetype slash = name.indexOf(u'/'); slash >= 0; slash = name.indexOf(u'/', slash + 1)) {
        QDir(path()).mkdir(name.first(slash));
        QFile::setPermissions(filePath(name.first(slash)), OPEN_TO_ALL);
    }
    QFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size()) {
        throwTemporaryFolderError(file.error() == QFile::NoError ? QStringLiteral("it is full") : file.errorString());
    }
    file.setPermissions(OPEN_TO_ALL);
}

void WorkFolder::copy(const QString& source, const QString& name) const {
    write(name, readWholeFile(source));
}

void WorkFolder::share() const {
    QFile::setPermissions(path(), OPEN_TO_ALL);
}

void WorkFolder::checkRoom() {
    // Writing finds a quota too, which the disk's free space doesn't show.
    const WorkFolder trial;
    trial.write(QStringLiteral("room"), QByteArray(ROOM_FOR_A_BUILD, '?'));
}

QByteArray readWholeFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(QStringLiteral("%1 can't be read: %2").arg(path, file.errorString()));
    }
    return file.readAll();
}

}  // namespace gridworld::app
