#include "experiment/row_format.h"

#include "support/csv_cell.h"

#include <array>

namespace gridworld::app {
namespace {

using detail::csvCell;

/// The words for RunOutcome's values, in order.
constexpr std::array OUTCOME_NAMES{"won", "drawn", "undecided", "failed"};

/// The positions of the cells that follow the seed. The counts by type begin at FirstType, and are followed by the
/// leaders and the error.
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
    for (const RunOutcome outcome : {RunOutcome::Won, RunOutcome::Drawn, RunOutcome::Undecided}) {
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

RowFormat::RowFormat(const Sweep& sweep, std::optional<Shard> shard) : m_sweep(sweep), m_isPart(shard.has_value()) {
    if (shard) {
        m_ending =
            QStringLiteral(",%1,%2,%3\n").arg(shard->index).arg(shard->count).arg(sweep.plan().runCount()).toLatin1();
    }
}

QByteArray RowFormat::header() const {
    QByteArray line = FIRST_COLUMNS.toByteArray();
    for (const Variation& variation : m_sweep.plan().variations) {
        line += csvCell(variation.key.toString()) + ',';
    }
    line += "seed,steps,outcome,winner,decided_after,sides,actors,";
    for (const ActorType& type : m_sweep.registry().getTypes()) {
        line += csvCell(type.getName()) + ',';
    }
    return line.append("leaders,error").append(m_isPart ? PART_COLUMNS : QByteArrayView("\n"));
}

QByteArray RowFormat::startOf(std::int64_t run) const {
    const Plan& plan = m_sweep.plan();
    QByteArray line = m_sweep.fingerprint().toLatin1() + ',' + QByteArray::number(qint64{run}) + ',';
    for (const auto& [key, number] : plan.settingsOf(plan.combinationOf(run))) {
        const AnyParameter& parameter = m_sweep.registry().getParameter(key.name);
        const QString value = parameter.format(number);
        // Numbers don't go through csvCell(), which would escape a negative number as if it were a spreadsheet formula.
        line += (parameter.getKind() == ParameterKind::Choice ? csvCell(value) : value.toLatin1()) + ',';
    }
    return line + QByteArray::number(quint64{plan.seedOf(run)}) + ',';
}

QByteArray RowFormat::format(const Row& row) const {
    return startOf(row.run) + resultsOf(row).join(',') + ',' + csvCell(row.error) + m_ending;
}

std::optional<Row> RowFormat::parse(const QByteArray& line, std::int64_t run) const {
    const QByteArray start = startOf(run);
    if (!line.startsWith(start) || !line.endsWith(m_ending)) {
        return std::nullopt;
    }
    const QByteArrayList cells = line.chopped(m_ending.size()).mid(start.size()).split(',');
    const qsizetype leadersAt = FirstType + typeCount();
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
    for (const QByteArray& count : cells.sliced(FirstType, typeCount())) {
        row.actorsByType.push_back(count.toInt());
    }
    // The row is formatted again and compared with the line, which reveals any cell that wasn't parsed correctly.
    const bool isConsistent = resultsOf(row) == cells.first(leadersAt + 1) &&
                              row.winner.has_value() == (row.outcome == RunOutcome::Won) &&
                              (row.error.isEmpty() || row.outcome == RunOutcome::Failed);
    return isConsistent ? std::optional(row) : std::nullopt;
}

/// Formats the cells from the `steps` column to the `leaders` column.
QByteArrayList RowFormat::resultsOf(const Row& row) const {
    QByteArrayList cells(FirstType + typeCount() + 1);
    cells[Steps].setNum(qint64{row.steps});
    cells[OutcomeName] = nameOf(row.outcome).toLatin1();
    if (row.outcome == RunOutcome::Failed) {
        return cells;
    }
    cells[Winner] = row.winner ? row.winner->toString().toLatin1() : QByteArray();
    cells[DecidedAfter] = row.decidedAfter ? QByteArray::number(qint64{*row.decidedAfter}) : QByteArray();
    cells[Sides].setNum(row.sides);
    cells[Actors].setNum(row.actors);
    for (qsizetype type = 0; type < typeCount(); ++type) {
        cells[FirstType + type].setNum(row.actorsByType.at(type));
    }
    cells.last() = formatLeaders(row.leaders);
    return cells;
}

}  // namespace gridworld::app
