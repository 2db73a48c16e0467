#include "experiment/row_format.h"

#include "support/csv_cell.h"
#include "support/named_lists.h"
#include "support/numbers.h"

#include <algorithm>
#include <array>
#include <utility>

namespace gridworld::app {
namespace {

using detail::csvCell;

/// The words for RunOutcome's values, in order.
constexpr std::array OUTCOME_NAMES{"won", "drawn", "undecided", "failed", "finished"};

/// The positions of the cells that follow the seed. The counts of the early types begin at FirstType, and are followed
/// by the leaders and the error.
enum ResultColumn : std::uint8_t { Steps, OutcomeName, Winner, DecidedAfter, Sides, Actors, FirstType };

QByteArray formatLeaders(const std::vector<detail::SideCount>& leaders) {
    QByteArrayList words;
    for (const auto& [side, actors] : leaders) {
        words << side.toString().toLatin1() + '=' + QByteArray::number(actors);
    }
    return words.join(' ');
}

std::vector<detail::SideCount> parseLeaders(const QString& cell) {
    std::vector<detail::SideCount> leaders;
    for (const QString& word : cell.split(u' ', Qt::SkipEmptyParts)) {
        leaders.push_back({Color::parse(word.section(u'=', 0, 0)).value_or(Color()), word.section(u'=', 1).toInt()});
    }
    return leaders;
}

RunOutcome parseOutcome(const QByteArray& cell) {
    for (const RunOutcome outcome : {RunOutcome::Won, RunOutcome::Drawn, RunOutcome::Undecided, RunOutcome::Finished}) {
        if (nameOf(outcome) == cell) {
            return outcome;
        }
    }
    return RunOutcome::Failed;
}

}  // namespace

QString nameOf(RunOutcome outcome) {
    return OUTCOME_NAMES.at(static_cast<std::size_t>(outcome));
}

QStringList laterTypeNames() {
    // Add the name of a new built-in type at the end.
    return {"life.Cell", "segregation.Resident", "pasture.Sheep", "pasture.Wolf"};
}

qsizetype lengthBeforeLastCells(const QByteArray& line, qsizetype count) {
    qsizetype length = line.endsWith('\n') ? line.size() - 1 : -1;
    for (; count > 0 && length > 0; --count) {
        length = line.lastIndexOf(',', length - 1);
    }
    return count == 0 ? length : -1;
}

RowFormat::RowFormat(const Sweep& sweep, std::optional<Shard> shard, const QStringList& laterTypes) : m_sweep(sweep) {
    if (shard) {
        m_partCells =
            QStringLiteral(",%1,%2,%3").arg(shard->index).arg(shard->count).arg(sweep.plan().runCount()).toLatin1();
    }
    const std::deque<ActorType>& types = sweep.registry().getTypes();
    // A user's type may have taken the name of a later one.
    const auto rankOf = [&](std::size_t type) {
        const auto isThis = [&](const QString& name) {
            return sweep.registry().findType(QString(detail::BUILT_IN_PREFIX + name)) == &types[type];
        };
        const auto found = std::ranges::find_if(laterTypes, isThis);
        return found == laterTypes.end() ? -1 : found - laterTypes.begin();
    };
    for (std::size_t type = 0; type < types.size(); ++type) {
        (rankOf(type) < 0 ? m_earlyTypes : m_laterTypes).push_back(type);
    }
    std::ranges::sort(m_laterTypes, {}, rankOf);
}

QByteArray RowFormat::header() const {
    QByteArray line = FIRST_COLUMNS.toByteArray();
    for (const Variation& variation : m_sweep.plan().variations) {
        line += csvCell(variation.key.toString()) + ',';
    }
    line += "seed,steps,outcome,winner,decided_after,sides,actors,";
    const std::deque<ActorType>& types = m_sweep.registry().getTypes();
    for (const std::size_t type : m_earlyTypes) {
        line += csvCell(types[type].getName()) + ',';
    }
    line.append("leaders,error").append(m_partCells.isEmpty() ? QByteArrayView() : PART_COLUMNS);
    for (const std::size_t type : m_laterTypes) {
        line += ',' + csvCell(types[type].getName());
    }
    for (const QString& measure : m_sweep.plan().measures) {
        line += ',' + csvCell(measure);
    }
    return line + '\n';
}

QByteArray RowFormat::startOf(std::int64_t run) const {
    const Plan& plan = m_sweep.plan();
    QByteArray line = m_sweep.fingerprint().toLatin1() + ',' + QByteArray::number(qint64{run}) + ',';
    for (const auto& [key, number] : plan.settingsOf(plan.combinationOf(run))) {
        const AnyParameter parameter = parameterOf(key, m_sweep.registry());
        const QString value = parameter.format(number);
        // Numbers don't go through csvCell(), which would escape a negative number as if it were a spreadsheet formula.
        line += (parameter.getKind() == ParameterKind::Choice ? csvCell(value) : value.toLatin1()) + ',';
    }
    return line + QByteArray::number(quint64{plan.seedOf(run)}) + ',';
}

QByteArray RowFormat::format(const Row& row) const {
    return startOf(row.run) + resultsOf(row).join(',') + ',' + csvCell(row.error) + endingOf(row);
}

std::optional<Row> RowFormat::parse(const QByteArray& line, std::int64_t run) const {
    const QByteArray start = startOf(run);
    const qsizetype measureCount = m_sweep.plan().measures.size();
    const qsizetype endingAt =
        lengthBeforeLastCells(line, m_partCells.count(',') + std::ssize(m_laterTypes) + measureCount);
    if (!line.startsWith(start) || endingAt < start.size()) {
        return std::nullopt;
    }
    const QByteArrayList cells = line.first(endingAt).sliced(start.size()).split(',');
    const qsizetype leadersAt = FirstType + std::ssize(m_earlyTypes);
    if (cells.size() <= leadersAt + 1) {
        return std::nullopt;
    }
    Row row{.run = run,
            .steps = cells[Steps].toLongLong(),
            .outcome = parseOutcome(cells[OutcomeName]),
            .winner = Color::parse(QString(cells[Winner])),
            .sides = cells[Sides].toInt(),
            .actors = cells[Actors].toInt(),
            .leaders = parseLeaders(cells[leadersAt]),
            .error = detail::textOfCsvCell(cells.sliced(leadersAt + 1).join(','))};
    if (!cells[DecidedAfter].isEmpty()) {
        row.decidedAfter = cells[DecidedAfter].toLongLong();
    }
    row.actorsByType.resize(m_earlyTypes.size() + m_laterTypes.size());
    const auto readCounts = [&row](const std::vector<std::size_t>& types, const QByteArrayList& counts) {
        for (qsizetype column = 0; column < counts.size(); ++column) {
            row.actorsByType[types[column]] = counts[column].toInt();
        }
    };
    const QByteArray ending = line.sliced(endingAt);
    readCounts(m_earlyTypes, cells.sliced(FirstType, std::ssize(m_earlyTypes)));
    const QByteArrayList lastCells = ending.chopped(1).split(',').last(std::ssize(m_laterTypes) + measureCount);
    readCounts(m_laterTypes, lastCells.first(std::ssize(m_laterTypes)));
    for (const QByteArray& cell : lastCells.last(measureCount)) {
        row.measures.push_back(detail::parseReal(QString::fromLatin1(cell)));
    }
    // The row is formatted again and compared with the line, which reveals any cell that wasn't parsed correctly.
    const bool isConsistent = resultsOf(row) == cells.first(leadersAt + 1) && endingOf(row) == ending &&
                              row.winner.has_value() == (row.outcome == RunOutcome::Won) &&
                              (row.error.isEmpty() || row.outcome == RunOutcome::Failed);
    return isConsistent ? std::optional(row) : std::nullopt;
}

/// Formats the cells from the `steps` column to the `leaders` column.
QByteArrayList RowFormat::resultsOf(const Row& row) const {
    QByteArrayList cells(FirstType + std::ssize(m_earlyTypes) + 1);
    cells[Steps].setNum(qint64{row.steps});
    cells[OutcomeName] = nameOf(row.outcome).toLatin1();
    if (row.outcome == RunOutcome::Failed) {
        return cells;
    }
    cells[Winner] = row.winner ? row.winner->toString().toLatin1() : QByteArray();
    cells[DecidedAfter] = row.decidedAfter ? QByteArray::number(qint64{*row.decidedAfter}) : QByteArray();
    cells[Sides].setNum(row.sides);
    cells[Actors].setNum(row.actors);
    for (qsizetype column = 0; column < std::ssize(m_earlyTypes); ++column) {
        cells[FirstType + column].setNum(row.actorsByType.at(m_earlyTypes[column]));
    }
    cells.last() = formatLeaders(row.leaders);
    return cells;
}

/// Formats all that follows the `error` cell.
QByteArray RowFormat::endingOf(const Row& row) const {
    QByteArray ending = m_partCells;
    for (const std::size_t type : m_laterTypes) {
        ending += ',';
        if (row.outcome != RunOutcome::Failed) {
            ending += QByteArray::number(row.actorsByType.at(type));
        }
    }
    for (std::size_t index = 0; std::cmp_less(index, m_sweep.plan().measures.size()); ++index) {
        const std::optional<double> value = row.outcome != RunOutcome::Failed ? row.measures.at(index) : std::nullopt;
        ending += ',' + (value ? detail::formatReal(*value).toLatin1() : QByteArray());
    }
    return ending + '\n';
}

}  // namespace gridworld::app
