#include <gridworld/files.h>

#include "files/formats.h"
#include "files/output_file.h"
#include "history/saved_past.h"

#include <QBuffer>
#include <QFile>

namespace gridworld {
namespace {

/// A file that is open for reading.
class InputFile : public QFile {
public:
    explicit InputFile(const QString& path) : QFile(path) {
        if (path.isEmpty()) {
            throw Error(QStringLiteral("can't read a file with no name"));
        }
        if (!QFile::open(ReadOnly)) {
            throw Error(QStringLiteral("can't read %1: %2").arg(path, errorString()));
        }
    }
};

}  // namespace

Cancelled::Cancelled() : Error(QStringLiteral("cancelled")) {}

void saveWorld(const World& world, const QString& path, const Registry& registry, const FileObserver& observer) {
    host::OutputFile file(path);
    host::writeWorld(world, file.device(), registry, observer);
    file.commit();
}

World loadWorld(const QString& path, const Registry& registry, const FileObserver& observer) {
    InputFile file(path);
    return host::readWorld(file, path, registry, observer);
}

std::unique_ptr<host::History> host::loadWorldWithPast(const QString& path, const Registry& registry,
                                                       const FileObserver& observer) {
    InputFile file(path);
    return host::readWorldWithPast(file, path, registry, host::History::DEFAULT_BUDGET, observer);
}

World loadActorTable(const QString& path, const Registry& registry, const TableGrid& grid,
                     const FileObserver& observer) {
    InputFile file(path);
    return host::readActorTable(file, path, registry, grid, observer);
}

void importActorTable(World& world, const QString& path, const Registry& registry, const FileObserver& observer) {
    InputFile file(path);
    host::readActorTableInto(world, file, path, registry, observer);
}

void saveActorTable(const World& world, const QString& path, const Registry& registry, const QStringList& properties,
                    const FileObserver& observer) {
    host::OutputFile file(path);
    host::writeActorTable(world, file.device(), registry, properties, observer);
    file.commit();
}

QByteArray host::bytesOfWorld(const World& world, const Registry& registry, const FileObserver& observer) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeWorld(world, buffer, registry, observer);
    return buffer.data();
}

World host::worldFromBytes(const QByteArray& bytes, const QString& nameForMessages, const Registry& registry,
                           const FileObserver& observer) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return readWorld(buffer, nameForMessages, registry, observer);
}

}  // namespace gridworld
