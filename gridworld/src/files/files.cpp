#include <gridworld/files.h>

#include "host/formats.h"
#include "host/saved_past.h"
#include "support/output_file.h"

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
    detail::OutputFile file(path);
    detail::writeWorld(world, file.device(), registry, observer);
    file.commit();
}

World loadWorld(const QString& path, const Registry& registry, const FileObserver& observer) {
    InputFile file(path);
    return detail::readWorld(file, path, registry, observer);
}

std::unique_ptr<detail::History> detail::loadWorldWithPast(const QString& path, const Registry& registry,
                                                           const FileObserver& observer) {
    InputFile file(path);
    return readWorldWithPast(file, path, registry, History::DEFAULT_BUDGET, observer);
}

World loadActorTable(const QString& path, const Registry& registry, const TableGrid& grid,
                     const FileObserver& observer) {
    InputFile file(path);
    return detail::readActorTable(file, path, registry, grid, observer);
}

void importActorTable(World& world, const QString& path, const Registry& registry, const FileObserver& observer) {
    InputFile file(path);
    detail::readActorTableInto(world, file, path, registry, observer);
}

void saveActorTable(const World& world, const QString& path, const Registry& registry, const QStringList& properties,
                    const FileObserver& observer) {
    detail::OutputFile file(path);
    detail::writeActorTable(world, file.device(), registry, properties, observer);
    file.commit();
}

}  // namespace gridworld
