#include "experiment/result_columns.h"

#include "text/csv_cell.h"
#include "text/csv_reader.h"
#include "text/numbers.h"

#include <gridworld/error.h>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr qsizetype RUN_COLUMN = 1;

/// A user's type or parameter may have the name of one of our columns, so they are looked for as a group.
qsizetype findGroup(const QStringList& names, const QStringList& group) {
    return std::search(names.begin(), names.end(), group.begin(), group.end()) - names.begin();
}

host::SeriesValues parseLeaders(const QString& cell) {
    host::SeriesValues leaders;
    for (const QString& word : cell.split(u' ', Qt::SkipEmptyParts)) {
        const Color side = Color::parse(word.section(u'=', 0, 0)).value_or(Color());
        leaders.push_back({{.side = side}, word.section(u'=', 1).toInt()});
    }
    return leaders;
}

RunOutcome parseOutcome(const QString& cell) {
    for (const RunOutcome outcome : {RunOutcome::Won, RunOutcome::Drawn, RunOutcome::Undecided, RunOutcome::Finished}) {
        if (nameOf(outcome) == cell) {
            return outcome;
        }
    }
    return RunOutcome::Failed;
}

}  // namespace

QStringList cellsOfLine(const QByteArray& line) {
    try {
        return host::CsvReader::split(QString::fromUtf8(line.trimmed()));
    } catch (const Error&) {
        return {};
    }
}

QStringList ResultColumns::outcomeNames() {
    return {"seed", "steps", "outcome", "winner", "decided_after", "sides", "actors"};
}

QStringList ResultColumns::leaderNames() {
    return {"leaders", "error"};
}

QStringList ResultColumns::shardNames() {
    return {"shard", "shards", "sweep_runs"};
}

bool ResultColumns::isSavedAgain(const QByteArray& header) {
    const bool isOfSweep = header.contains("run") && (header.contains("fingerprint") || header.contains("measure"));
    // A sweep's header has no quotes or byte order mark at its start, is separated by commas, and ends in LF.
    const bool isAsWritten = (header.startsWith("fingerprint,") || header.startsWith("run,")) && !header.contains('\r');
    return isOfSweep && !isAsWritten;
}

std::optional<ResultColumns> ResultColumns::find(const QStringList& names) {
    ResultColumns columns;
    columns.m_names = names;
    columns.m_outcome = findGroup(columns.m_names, outcomeNames());
    columns.m_leaders = findGroup(columns.m_names, leaderNames());
    columns.m_shard = findGroup(columns.m_names, shardNames());
    const bool hasGroups = columns.m_outcome < columns.m_leaders && columns.m_leaders < columns.m_names.size();
    if (!names.join(u',').toUtf8().startsWith(FIRST_COLUMNS) || !hasGroups) {
        return std::nullopt;
    }
    return columns;
}

QStringList ResultColumns::measureNames() const {
    return measureCellsOf(m_names);
}

QStringList ResultColumns::measureCellsOf(const QStringList& cells) const {
    return withoutShardCells(cells).mid(m_leaders + leaderNames().size());
}

QStringList ResultColumns::settingsOf(const QStringList& cells) const {
    QStringList settings;
    for (qsizetype column = RUN_COLUMN + 1; column < m_outcome; ++column) {
        settings << m_names[column] + u'=' + cells[column];
    }
    return settings;
}

bool ResultColumns::isReadable(const QStringList& cells) const {
    if (cells.size() != m_names.size()) {
        return false;
    }
    const Row row = rowOf(cells);
    const auto namesSide = [](const QString& word) { return Color::parse(word.section(u'=', 0, 0)).has_value(); };
    return row.run >= 1 && nameOf(row.outcome) == cells[m_names.indexOf(u"outcome", m_outcome)] &&
           std::ranges::all_of(cells[m_leaders].split(u' ', Qt::SkipEmptyParts), namesSide);
}

Row ResultColumns::rowOf(const QStringList& cells) const {
    const auto cell = [&](QStringView name) { return cells[m_names.indexOf(name, m_outcome)]; };
    Row row{.run = cells[RUN_COLUMN].toLongLong(),
            .steps = cell(u"steps").toLongLong(),
            .outcome = parseOutcome(cell(u"outcome")),
            .winner = Color::parse(cell(u"winner")),
            .decidedAfter = host::parseInteger(cell(u"decided_after")),
            .sides = cell(u"sides").toInt(),
            .actors = cell(u"actors").toInt(),
            .leaders = parseLeaders(cells[m_leaders]),
            .error = host::withoutFormulaGuard(cells[m_leaders + 1]).toString()};
    for (qsizetype column = m_outcome + outcomeNames().size(); column < m_leaders; ++column) {
        row.actorsByType.push_back(cells[column].toInt());
    }
    for (const QString& value : measureCellsOf(cells)) {
        row.measures.push_back(host::parseReal(value));
    }
    return row;
}

QStringList ResultColumns::shardCellsOf(const QStringList& cells) const {
    return cells.mid(m_shard, shardNames().size());
}

QStringList ResultColumns::withoutShardCells(QStringList cells) const {
    if (isOfShard()) {
        cells.remove(m_shard, shardNames().size());
    }
    return cells;
}

}  // namespace gridworld::app
