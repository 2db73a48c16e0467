// Reads actor tables (CSV). It finds the header, parses every row, and only then creates the actors.

#include "files/formats.h"

#include "core/reporting.h"
#include "files/actor_table.h"
#include "files/table_header.h"
#include "files/table_parser.h"

namespace gridworld::host {
namespace {

/// The part of the time that goes to reading. The rest goes to making the actors.
constexpr double READING_SHARE = 0.7;

ActorTable readRows(QIODevice& device, const QString& fileName, const Registry& registry, const TableGrid& grid,
                    const FileObserver& observer) {
    ActorTable table(fileName, grid);
    LineReader lines(device, [&](double done) { reportProgress(observer, done * READING_SHARE); });
    CsvReader cells(lines, findTableHeader(lines, fileName));
    std::int64_t line = lines.number();
    try {
        cells.readRow();
        TableParser parser(cells, registry,
                           [&](const QString& message) { reportWarning(observer, atLine(fileName, line, message)); });
        line = lines.number() + 1;
        while (lines.next()) {
            cells.readRow();
            parser.addRow(line, table);
            line = lines.number() + 1;
        }
    } catch (...) {
        rethrowAtLine(fileName, line);
    }
    table.checkCellsDiffer();
    return table;
}

void placeRows(const ActorTable& table, World& world, const FileObserver& observer) {
    const auto reportPlacing = [&](double done) {
        reportProgress(observer, 1 - ((1 - done) * (1 - READING_SHARE)));
        return true;
    };
    table.placeIn(world, {reportPlacing, observer.warning});
}

}  // namespace

World readActorTable(QIODevice& device, const QString& nameForMessages, const Registry& registry, const TableGrid& grid,
                     const FileObserver& observer) {
    const ActorTable table = readRows(device, nameForMessages, registry, grid, observer);
    World world(table.shape());
    placeRows(table, world, observer);
    return world;
}

QStringList readFurtherColumns(QIODevice& device, const QString& nameForMessages) {
    LineReader lines(device, [](double /*done*/) {});
    CsvReader header(lines, findTableHeader(lines, nameForMessages));
    header.readRow();
    QStringList names;
    for (qsizetype index = 0; index < header.size(); ++index) {
        const QStringView name = header.cell(index).trimmed();
        if (!name.isEmpty() && !findBasicColumn(name)) {
            names.append(name.toString());
        }
    }
    return names;
}

void readActorTableInto(World& world, QIODevice& device, const QString& nameForMessages, const Registry& registry,
                        const FileObserver& observer) {
    const GridShape& shape = world.getGrid().getShape();
    const ActorTable table =
        readRows(device, nameForMessages, registry, {shape.getKind(), shape.getRows(), shape.getCols()}, observer);
    // An actor's code may throw for its row, so the rows are first placed in a copy of the world. The real world, with
    // its listener and the pointers to its actors, is changed only if that works.
    {
        World trialCopy(world);
        placeRows(table, trialCopy, observer);
    }
    placeRows(table, world, {});
}

}  // namespace gridworld::host
