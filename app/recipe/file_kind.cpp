#include "recipe/file_kind.h"

#include "files/streams.h"
#include "files/world_reader.h"

#include <QFile>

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
    if (detail::isStream(path) || !file.open(QIODevice::ReadOnly)) {
        return isNamedAsTable(path) || hasSuffix(path, u".txt");
    }
    return !detail::beginsAsSavedWorld(file);
}

}  // namespace gridworld::app
