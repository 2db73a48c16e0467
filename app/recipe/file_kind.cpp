#include "recipe/file_kind.h"

#include "files/formats.h"
#include "files/output_file.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>

namespace gridworld::app {
namespace {

bool hasSuffix(const QString& path, QStringView suffix) {
    return path.endsWith(suffix, Qt::CaseInsensitive);
}

}  // namespace

bool isNamedAsSavedWorld(const QString& path) {
    return hasSuffix(path, u".gridworld");
}

bool isNamedAsTable(const QString& path) {
    return hasSuffix(path, u".csv") || hasSuffix(path, u".tsv");
}

bool isActorTable(const QString& path) {
    if (isNamedAsSavedWorld(path)) {
        return false;
    }
    QFile file(path);
    if (host::isStream(path) || !file.open(QIODevice::ReadOnly)) {
        return isNamedAsTable(path) || hasSuffix(path, u".txt");
    }
    return !host::beginsAsSavedWorld(file);
}

QString describeMisleadingName(const QString& path, const QString& suffix) {
    // Text files have many suffixes, such as .txt, .log or .bak, so for text only these suffixes are misleading.
    static const QStringList formats{"csv", "gif", "gridworld", "html", "jpeg", "jpg",  "json", "mp4", "ods", "parquet",
                                     "pdf", "png", "svg",       "tsv",  "xls",  "xlsx", "xml",  "gz",  "zip"};
    const QString given = QFileInfo(path).suffix().toLower();
    const bool isPicture = suffix == u"png" || suffix == u"gif";
    const bool suggestsFormat = isPicture || formats.contains(given);
    if (given.isEmpty() || given == suffix || host::isStream(path) || !suggestsFormat) {
        return {};
    }
    return QStringLiteral(
               "%1 holds a .%2 file, whatever its name says; other programs will open it if you end it in .%2")
        .arg(path, suffix);
}

QString stampOf(const QString& path) {
    const QFileInfo file(path);
    if (file.size() == 0) {
        return {};
    }
    return QStringLiteral("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

}  // namespace gridworld::app
