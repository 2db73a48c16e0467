#pragma once

#include <gridworld/export.h>
#include <gridworld/files.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QIODevice>
#include <QStringList>

// The readers and writers behind <gridworld/files.h>, for devices that are already open, such as pipes and buffers.
namespace gridworld::detail {

/// loadWorld(), from a device that is open.
GRIDWORLD_EXPORT World readWorld(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                                 const FileObserver& observer = {});

/// Whether the first line is that of a saved world, of any version. It reads from @p device.
GRIDWORLD_EXPORT bool beginsAsSavedWorld(QIODevice& device);

/// saveWorld(), to a device that is open.
GRIDWORLD_EXPORT void writeWorld(const World& world, QIODevice& device, const Registry& registry,
                                 const FileObserver& observer = {});

/// loadActorTable(), from a device that is open.
GRIDWORLD_EXPORT World readActorTable(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                                      const TableGrid& grid = {}, const FileObserver& observer = {});

/// The names in a table's header other than those of the five basic columns.
/// @throws Error if it has no header.
GRIDWORLD_EXPORT QStringList readFurtherColumns(QIODevice& device, const QString& nameForMessages);

/// importActorTable(), from a device that is open.
void readActorTableInto(World& world, QIODevice& device, const QString& nameForMessages, const Registry& registry,
                        const FileObserver& observer = {});

/// saveActorTable(), to a device that is open.
GRIDWORLD_EXPORT void writeActorTable(const World& world, QIODevice& device, const Registry& registry,
                                      const QStringList& properties, const FileObserver& observer = {});

/// Lets a program refuse a mistyped column before a long run rather than after it.
/// @throws Error if no registered type has one of the @p properties, or one would be in the table twice.
GRIDWORLD_EXPORT void checkTableProperties(const QStringList& properties, const Registry& registry);

/// Streams the counts of a run as tidy CSV, with the columns `step,side,type,count`.
/// Both functions throw an Error if the device can't be written.
class GRIDWORLD_EXPORT StatsWriter {
public:
    /// Writes the header. @p device and @p registry must outlive the writer.
    StatsWriter(QIODevice& device, const Registry& registry);

    /// Writes a row for each side and type that @p world has now.
    void write(const World& world);

private:
    QIODevice* m_device;
    const Registry* m_registry;
};

/// The words for RandomEngine's values, in order, in saved worlds and on the command line.
inline QStringList engineNames() {
    return {QStringLiteral("default"), QStringLiteral("java")};
}

}  // namespace gridworld::detail
