#include "in_memory.h"

#include "files/formats.h"
#include "hoarder.h"

#include <gridworld/standard_registry.h>

#include <QBuffer>
#include <QFile>

namespace gridworld::testing {

const Registry& registry() {
    static const Registry types = [] {
        Registry standard = standardRegistry();
        standard.add<Hoarder>("Hoarder");
        return standard;
    }();
    return types;
}

QStringList hoarderColumns() {
    return {"flag",   "whole", "large", "real",     "rough", "name",  "motto",
            "letter", "mood",  "phase", "favorite", "home",  "words", "route"};
}

QByteArray worldBytes(const World& world, const Registry& types, const FileObserver& observer) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    host::writeWorld(world, buffer, types, observer);
    return buffer.data();
}

QByteArray tableBytes(const World& world, const QStringList& properties) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    host::writeActorTable(world, buffer, registry(), properties);
    return buffer.data();
}

World worldFrom(QByteArray bytes, const Registry& types, const FileObserver& observer) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return host::readWorld(buffer, "w.gridworld", types, observer);
}

World tableFrom(QByteArray bytes, const TableGrid& grid, const FileObserver& observer) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return host::readActorTable(buffer, "t.csv", registry(), grid, observer);
}

FileObserver collecting(QStringList& warnings) {
    return {{}, [&warnings](const QString& message) { warnings.append(message); }};
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(path + ": " + file.errorString());
    }
    return file.readAll();
}

}  // namespace gridworld::testing
