#pragma once

#include <gridworld/export.h>
#include <gridworld/files.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QIODevice>
#include <QStringList>

#include <map>
#include <optional>
#include <unordered_map>

// The readers and writers behind <gridworld/files.h>, for devices that are already open, such as pipes and buffers.
namespace gridworld::host {

/// Reads a saved world from an open @p device, as loadWorld() does from a file.
GRIDWORLD_EXPORT World readWorld(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                                 const FileObserver& observer = {});

/// Reads the first line of @p device, and returns whether it is the first line of a saved world of any version.
GRIDWORLD_EXPORT bool beginsAsSavedWorld(QIODevice& device);

/// Writes @p world to an open @p device, as saveWorld() does to a file.
GRIDWORLD_EXPORT void writeWorld(const World& world, QIODevice& device, const Registry& registry,
                                 const FileObserver& observer = {});

/// Returns the bytes that saveWorld() would write to a file.
GRIDWORLD_EXPORT QByteArray bytesOfWorld(const World& world, const Registry& registry,
                                         const FileObserver& observer = {});

/// Reads a world from the @p bytes of a saved world, such as bytesOfWorld() returns.
GRIDWORLD_EXPORT World worldFromBytes(const QByteArray& bytes, const QString& nameForMessages, const Registry& registry,
                                      const FileObserver& observer = {});

/// Makes a world from the actor table in an open @p device, as loadActorTable() does from a file.
GRIDWORLD_EXPORT World readActorTable(QIODevice& device, const QString& nameForMessages, const Registry& registry,
                                      const TableGrid& grid = {}, const FileObserver& observer = {});

/// Returns the column names in an actor table's header, except row, col, type, color and direction.
/// @throws Error if the table has no header.
GRIDWORLD_EXPORT QStringList readFurtherColumns(QIODevice& device, const QString& nameForMessages);

/// Adds the actors of the table in an open @p device to @p world, as importActorTable() does from a file.
void readActorTableInto(World& world, QIODevice& device, const QString& nameForMessages, const Registry& registry,
                        const FileObserver& observer = {});

/// Writes an actor table to an open @p device, as saveActorTable() does to a file.
GRIDWORLD_EXPORT void writeActorTable(const World& world, QIODevice& device, const Registry& registry,
                                      const QStringList& properties, const FileObserver& observer = {});

/// Checks the names of a table's extra columns, so that a program can report a typing mistake before a long run.
/// @throws Error if no registered type has one of the @p properties, or one would be in the table twice.
GRIDWORLD_EXPORT void checkTableProperties(const QStringList& properties, const Registry& registry);

/// Writes the actor counts of a run as CSV, step by step, with the columns `step,side,type,count`. Both functions throw
/// an Error if the device can't be written.
class GRIDWORLD_EXPORT StatsWriter {
public:
    /// Writes the header. @p device and @p registry must outlive the writer.
    StatsWriter(QIODevice& device, const Registry& registry);

    /// Writes a row for each side and type that @p world has now.
    void write(const World& world);

private:
    QIODevice* m_device;
    const Registry* m_registry;
    std::map<const std::type_info*, QByteArray> m_typeCells;
};

/// Turns the measures of one run into lines of CSV, step by step, with the columns `step,measure,value`.
class GRIDWORLD_EXPORT MeasureLines {
public:
    static constexpr QByteArrayView HEADER = "step,measure,value\n";

    /// One line. Its value is empty if there is none.
    static QByteArray lineOf(std::int64_t step, const QString& measure, std::optional<double> value);

    /// @p registry must outlive this object. The @p countedTypes have lines even before they have actors.
    explicit MeasureLines(const Registry& registry, const QStringList& countedTypes = {});

    /// A line for each of measuresOf() @p world, and for the count of each type that it has had so far.
    /// @throws Error if a measure throws.
    QByteArrayList linesOf(const World& world);

private:
    const Registry* m_registry;
    std::map<QString, int> m_countByType;
};

/// Writes MeasureLines to a device. Both functions throw an Error if it can't be written.
class GRIDWORLD_EXPORT MeasuresWriter {
public:
    /// Writes the header. @p device and @p registry must outlive the writer.
    MeasuresWriter(QIODevice& device, const Registry& registry);

    /// @throws Error if a measure throws.
    void write(const World& world);

private:
    QIODevice* m_device;
    MeasureLines m_lines;
};

/// Writes every actor at every step as CSV: the columns of an actor table, after one for the step. Both functions throw
/// an Error if the device can't be written.
class GRIDWORLD_EXPORT TraceWriter {
public:
    /// Whether there is a last column `id`, which numbers the actors from 1 in the order of their first rows.
    enum class Ids : std::uint8_t { Without, With };

    /// Writes the header. @p device and @p registry must outlive the writer.
    TraceWriter(QIODevice& device, const Registry& registry, const QStringList& properties, Ids ids = Ids::Without);

    /// Writes a row for each actor that @p world has now. For ids, call it with the same world after every step.
    void write(const World& world);

private:
    QIODevice* m_device;
    const Registry* m_registry;
    QStringList m_properties;
    Ids m_ids;
    std::unordered_map<const Actor*, std::int64_t> m_idByActor;
    std::int64_t m_lastId = 0;
};

/// The names of RandomEngine's values, in the enum's order, as saved worlds and the command line write them.
inline QStringList engineNames() {
    return {QStringLiteral("default"), QStringLiteral("java")};
}

}  // namespace gridworld::host
