#include "cli/sweep_summary.h"

#include "cli/console.h"
#include "core/measures.h"
#include "text/numbers.h"

#include <algorithm>

namespace gridworld::cli {
namespace {

using app::RunOutcome;

QString percent(double proportion) {
    return QString::number(100 * proportion, 'f', 1) + u'%';
}

QString describeRuns(const app::CombinationSummary& result, bool hasSides, bool untilWon) {
    QStringList facts{countOf(result.runs(), "run")};
    if (hasSides) {
        facts << host::formatCount(result.countOf(RunOutcome::Undecided)) + " undecided";
    }
    for (const RunOutcome outcome : {RunOutcome::Finished, RunOutcome::Drawn, RunOutcome::Failed}) {
        const bool isExpected = outcome == RunOutcome::Finished && untilWon && !hasSides;
        if (result.countOf(outcome) > 0 || isExpected) {
            facts << host::formatCount(result.countOf(outcome)) + u' ' + nameOf(outcome);
        }
    }
    // A run with no sides has a length only if it is meant to finish.
    const bool canEnd = hasSides || untilWon || result.countOf(RunOutcome::Finished) > 0;
    const std::optional<app::MedianLength> median = result.medianLength();
    if (median && canEnd) {
        const QString noun = hasSides ? "war" : "length";
        QString steps = host::formatReal(median->steps);
        if (median->isLowerBound) {
            steps.prepend("over ");
        }
        facts << QStringLiteral("median %1 %2 steps").arg(noun, steps);
    }
    return facts.join(u", ");
}

QStringList describeMean(const QString& name, const app::RunningMean& mean, std::int64_t runs) {
    if (mean.count() == 0) {
        return {name, "no value"};
    }
    const auto [value, low, high] = mean.estimate();
    QString interval = QStringLiteral("no interval");
    if (mean.count() > 1) {
        interval = QStringLiteral("95% interval %1 to %2").arg(host::formatMeasure(low), host::formatMeasure(high));
    }
    if (mean.count() < runs) {
        interval += ", from " + countOf(mean.count(), "run");
    }
    return {name, "mean " + host::formatMeasure(value), u'(' + interval + u')'};
}

/// Formats a line for each measure. A world with no sides and no measures gets one for its number of actors.
QString describeMeasures(const app::CombinationSummary& result, const QStringList& names, bool hasSides) {
    std::vector<QStringList> rows;
    for (const QString& name : names) {
        rows.push_back(describeMean(name, result.measure(rows.size()), result.runs()));
    }
    if (rows.empty() && !hasSides) {
        rows.push_back(describeMean("actors", result.actors(), result.runs()));
    }
    return formatColumns(rows);
}

/// Formats a line with the wins of each side. If there are many sides, those that never won share one line.
QString describeSides(const app::CombinationSummary& result, const std::vector<Color>& sides) {
    const bool hasManySides = sides.size() > app::Row::MAX_LEADERS;
    const auto lineFor = [&](const QString& name, Color side) {
        const app::Estimate rate = result.winRateOf(side);
        return QStringList{name, countOf(result.winsOf(side), "win"), percent(rate.value).rightJustified(6),
                           QStringLiteral("(95% interval %1 to %2)").arg(percent(rate.low), percent(rate.high))};
    };
    std::vector<QStringList> rows;
    std::vector<Color> winless;
    for (const Color side : sides) {
        if (hasManySides && result.winsOf(side) == 0) {
            winless.push_back(side);
        } else {
            rows.push_back(lineFor(side.getName(), side));
        }
    }
    if (!winless.empty()) {
        rows.push_back(lineFor(rows.empty() ? "each side" : "each other side", winless.front()));
    }
    return formatColumns(rows);
}

QString describeCombination(const QStringList& settings, const app::CombinationSummary& result,
                            const std::vector<Color>& sides, const QStringList& measures, bool untilWon) {
    const bool hasSides = !sides.empty();
    QString heading;
    if (!settings.isEmpty()) {
        heading = settings.join(u' ') + ": ";
    }
    return heading + describeRuns(result, hasSides, untilWon) + u'\n' + describeSides(result, sides) +
           describeMeasures(result, measures, hasSides);
}

}  // namespace

QString summarize(const app::Sweep& sweep, const app::Summary& summary) {
    const app::Plan& plan = sweep.plan();
    const std::vector<Color> sides = summary.sides();
    QString text;
    for (std::int64_t combination = 0; combination < plan.combinationCount(); ++combination) {
        const app::CombinationSummary& result = summary.combinations()[combination];
        if (result.runs() == 0) {
            continue;
        }
        QStringList settings;
        for (const app::Setting& setting : plan.settingsOf(combination)) {
            settings << app::Variation{setting.key, {setting.number}}.toString(sweep.registry());
        }
        text += describeCombination(settings, result, sides, plan.measures, plan.length.untilWon);
    }
    return text;
}

void ResultsSummary::addLine(const QStringList& cells) {
    ++m_lineCount;
    if (!m_columns) {
        m_columns = app::ResultColumns::find(cells);
        if (!m_columns) {
            throw Error(QStringLiteral("it is not the file of a sweep's --out"));
        }
        return;
    }
    if (cells.join(QString()).isEmpty()) {
        return;
    }
    if (!m_columns->isReadable(cells)) {
        throw Error(QStringLiteral("it is damaged at line %1").arg(m_lineCount));
    }
    m_shard = m_columns->shardCellsOf(cells).mid(0, 2).join(u'/');
    const QStringList settings = m_columns->settingsOf(cells);
    const auto [place, isNew] = m_places.try_emplace(settings, m_combinations.size());
    if (isNew) {
        m_combinations.emplace_back(settings, app::CombinationSummary());
    }
    app::Row row = m_columns->rowOf(cells);
    const QStringList names = m_columns->measureNames();
    for (qsizetype column = names.size() - 1; column >= 0; --column) {
        if (isCountOfType(names[column])) {
            row.measures.erase(row.measures.begin() + column);
        }
    }
    m_combinations[place->second].second.add(row);
    for (const host::SeriesValue& leader : row.leaders) {
        if (m_wins.size() < app::Row::MAX_LEADERS) {
            m_wins.try_emplace(leader.side(), 0);
        }
    }
    if (row.winner) {
        ++m_wins[*row.winner];
    }
}

bool ResultsSummary::isCountOfType(const QString& column) const {
    const auto isThisType = [&](const ActorType& type) { return type.getName() == column; };
    return std::ranges::any_of(m_registry.getTypes(), isThisType);
}

QString ResultsSummary::text() const {
    if (m_combinations.empty()) {
        return "no runs\n";
    }
    QStringList measures = m_columns->measureNames();
    measures.removeIf([this](const QString& name) { return isCountOfType(name); });
    const std::vector<Color> sides = app::sidesByCount(m_wins);
    QString text;
    for (const auto& [settings, result] : m_combinations) {
        text += describeCombination(settings, result, sides, measures, false);
    }
    return text;
}

}  // namespace gridworld::cli
