#include "experiment/row_format.h"

#include "text/csv_cell.h"
#include "text/numbers.h"

#include <array>

namespace gridworld::app {
namespace {

using host::withFormulaGuard;

/// The words for RunOutcome's values, in order.
constexpr std::array OUTCOME_NAMES{"won", "drawn", "undecided", "failed", "finished"};

QString formatLeaders(const host::SeriesValues& leaders) {
    QStringList words;
    for (const host::SeriesValue& leader : leaders) {
        words << leader.side().toString() + u'=' + QString::number(leader.count());
    }
    return words.join(u' ');
}

/// The cells from `winner` to `leaders`, for a run that didn't fail.
QStringList resultCellsOf(const Row& row) {
    QString winner;
    if (row.winner) {
        winner = row.winner->toString();
    }
    QString decidedAfter;
    if (row.decidedAfter) {
        decidedAfter = QString::number(*row.decidedAfter);
    }
    QStringList cells{winner, decidedAfter, QString::number(row.sides), QString::number(row.actors)};
    for (const int count : row.actorsByType) {
        cells << QString::number(count);
    }
    return cells << formatLeaders(row.leaders);
}

QStringList shardCellsOf(std::optional<Shard> shard, const Plan& plan) {
    if (!shard) {
        return {};
    }
    return {QString::number(shard->index), QString::number(shard->count), QString::number(plan.runCount())};
}

}  // namespace

QString nameOf(RunOutcome outcome) {
    return OUTCOME_NAMES.at(static_cast<std::size_t>(outcome));
}

RowFormat::RowFormat(const Sweep& sweep, std::optional<Shard> shard)
    : m_sweep(sweep),
      m_shardCells(shardCellsOf(shard, sweep.plan())),
      m_columns(ResultColumns::find(cellsOfLine(header())).value()) {}

QByteArray RowFormat::header() const {
    QStringList names;
    for (const Variation& variation : m_sweep.plan().variations) {
        names << variation.key.toString();
    }
    names << ResultColumns::outcomeNames() << m_sweep.firstRun().countedTypes << ResultColumns::leaderNames();
    if (!m_shardCells.isEmpty()) {
        names << ResultColumns::shardNames();
    }
    names << m_sweep.plan().measures;
    for (QString& name : names) {
        name = withFormulaGuard(name);
    }
    return ResultColumns::FIRST_COLUMNS.toByteArray() + host::csvLine(names);
}

QByteArray RowFormat::startOf(std::int64_t run) const {
    const Plan& plan = m_sweep.plan();
    QStringList cells{m_sweep.fingerprint(), QString::number(run)};
    for (const auto& [key, number] : plan.settingsOf(plan.combinationOf(run))) {
        const AnyParameter parameter = parameterOf(key, m_sweep.registry());
        QString value = parameter.format(number);
        // A negative number must not be guarded as if it were a formula.
        if (parameter.getKind() == ParameterKind::Choice) {
            value = withFormulaGuard(value);
        }
        cells << value;
    }
    cells << QString::number(plan.seedOf(run));
    return host::csvLine(cells).chopped(1) + ',';
}

QByteArray RowFormat::format(const Row& row) const {
    QStringList results = resultCellsOf(row);
    QStringList measures;
    for (const std::optional<double> value : row.measures) {
        if (value) {
            measures << host::formatReal(*value);
        } else {
            measures << QString();
        }
    }
    if (row.outcome == RunOutcome::Failed) {
        const qsizetype resultCount = resultCellsOf({}).size() + m_sweep.firstRun().countedTypes.size();
        results = QStringList(resultCount, QString());
        measures = QStringList(m_sweep.plan().measures.size(), QString());
    }
    QStringList cells{QString::number(row.steps), nameOf(row.outcome)};
    cells << results << withFormulaGuard(row.error) << m_shardCells << measures;
    return startOf(row.run) + host::csvLine(cells);
}

std::optional<Row> RowFormat::parse(const QByteArray& line, std::int64_t run) const {
    const QStringList cells = cellsOfLine(line);
    if (cells.size() != m_columns.names().size()) {
        return std::nullopt;
    }
    Row row = m_columns.rowOf(cells);
    const bool hasWinnerIfWon = row.winner.has_value() == (row.outcome == RunOutcome::Won);
    const bool hasErrorOnlyIfFailed = row.error.isEmpty() || row.outcome == RunOutcome::Failed;
    // Formatting the row again reveals any cell that wasn't read correctly.
    if (row.run != run || !hasWinnerIfWon || !hasErrorOnlyIfFailed || format(row) != line) {
        return std::nullopt;
    }
    return row;
}

}  // namespace gridworld::app
