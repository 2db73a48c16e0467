#pragma once

#include <gridworld/error.h>
#include <gridworld/export.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QString>
#include <QStringList>

#include <functional>
#include <optional>

namespace gridworld {

/// What a function here throws when FileObserver::progress asks it to stop. Nothing has been changed.
class GRIDWORLD_EXPORT Cancelled : public Error {
public:
    Cancelled();
};

/// Callbacks for the progress and the warnings of reading or writing a file. Either may be left unset.
struct FileObserver {
    /// Called now and then with the part that is done, from 0 to 1. Return false to cancel.
    std::function<bool(double done)> progress{};
    /// Called with a line of plain text about something that was skipped, such as an unknown column.
    std::function<void(const QString& message)> warning{};
};

/// Writes all of @p world to the `.gridworld` file at @p path. An existing file is replaced only once the new one is
/// complete.
/// @throws Error if it can't be written, or an actor's class is not in @p registry.
GRIDWORLD_EXPORT void saveWorld(const World& world, const QString& path, const Registry& registry,
                                const FileObserver& observer = {});

/// Reads the `.gridworld` file at @p path. The world runs on exactly as the saved one would have.
/// @throws Error, with the file, the line and the cause, if it is damaged or needs types not in @p registry.
GRIDWORLD_EXPORT World loadWorld(const QString& path, const Registry& registry, const FileObserver& observer = {});

/// The grid to read an actor table into.
struct TableGrid {
    GridKind kind = GridKind::bounded();  ///< The kind of grid.
    std::optional<int> rows{};            ///< If unset, 45, or as many as the table needs.
    std::optional<int> cols{};            ///< If unset, 76, or as many as the table needs.
};

/// Reads the actor table (CSV) at @p path into a new world with seed 0.
/// @throws Error, with the file, the line and the cause, if anything in it is wrong or ambiguous.
GRIDWORLD_EXPORT World loadActorTable(const QString& path, const Registry& registry, const TableGrid& grid = {},
                                      const FileObserver& observer = {});

/// Adds the actors of the table at @p path to @p world, in place of any in their cells.
/// @throws Error as loadActorTable() does. The world is then as it was.
GRIDWORLD_EXPORT void importActorTable(World& world, const QString& path, const Registry& registry,
                                       const FileObserver& observer = {});

/// Writes the actors of @p world to @p path as a table, with a further column for each of @p properties. An existing
/// file is replaced only once the new one is complete.
/// @throws Error if it can't be written, or no registered type has one of the properties.
GRIDWORLD_EXPORT void saveActorTable(const World& world, const QString& path, const Registry& registry,
                                     const QStringList& properties = {}, const FileObserver& observer = {});

}  // namespace gridworld
