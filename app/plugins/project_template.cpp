#include "plugins/project_template.h"

#include "files/output_file.h"
#include "plugins/project.h"
#include "process/work_folder.h"

#include <gridworld/error.h>

#include <QDirIterator>
#include <QScopeGuard>

namespace gridworld::app {
namespace {

constexpr QLatin1String TEMPLATE(":/gridworld/template");

/// Escapes @p text so that it can stand between double quotes in a CMake file.
QString escapeForCMake(QString text) {
    for (const QChar special : QStringView(u"\\\"$;")) {
        text.replace(special, QString(u'\\') + special);
    }
    return text;
}

}  // namespace

void writeNewFiles(const QDir& folder, const NewFiles& files) {
    for (const QString& name : files.keys()) {
        if (const QFileInfo file(folder.filePath(name)); file.exists() || file.isSymLink()) {
            throw Error(file.filePath() + " already exists, so nothing was written; choose another name");
        }
    }
    QStringList written;
    auto undo = qScopeGuard([&] {
        for (const QString& path : std::as_const(written)) {
            QFile::remove(path);
        }
    });
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        QFile file(folder.filePath(name));
        const QString parent = QFileInfo(file).path();
        if (!QDir().mkpath(parent)) {
            throw Error("can't make the folder " + parent);
        }
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
            host::throwWriteError(file);
        }
        written << file.fileName();
        host::writeAll(file, bytes);
    }
    undo.dismiss();
}

void writeProject(const QDir& folder) {
    const QByteArray package = escapeForCMake(packageFolder()).toUtf8();
    NewFiles files;
    for (QDirIterator paths(TEMPLATE, QDir::Files, QDirIterator::Subdirectories); paths.hasNext();) {
        const QString path = paths.next();
        files.insert(QDir(TEMPLATE).relativeFilePath(path),
                     readWholeFile(path).replace("@GRIDWORLD_PACKAGE@", package));
    }
    writeNewFiles(folder, files);
}

}  // namespace gridworld::app
