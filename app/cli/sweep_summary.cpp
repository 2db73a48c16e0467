#include "cli/sweep_summary.h"

#include "cli/console.h"
#include "host/measures.h"
#include "support/numbers.h"

namespace gridworld::cli {
namespace {

using app::RunOutcome;

QString percent(double proportion) {
    return QString::number(100 * proportion, 'f', 1) + u'%';
}

QString describeRuns(const app::CombinationSummary& result, bool hasSides, bool untilWon) {
    QStringList facts{countOf(result.runs(), "run")};
    if (hasSides) {
        facts << detail::formatCount(result.countOf(RunOutcome::Undecided)) + " undecided";
    }
    for (const RunOutcome outcome : {RunOutcome::Finished, RunOutcome::Drawn, RunOutcome::Failed}) {
        if (result.countOf(outcome) > 0 || (outcome == RunOutcome::Finished && untilWon && !hasSides)) {
            facts << detail::formatCount(result.countOf(outcome)) + u' ' + nameOf(outcome);
        }
    }
    // A run with no sides has a length only if it is meant to finish.
    const bool canEnd = hasSides || untilWon || result.countOf(RunOutcome::Finished) > 0;
    if (const std::optional<app::MedianLength> median = result.medianLength(); median && canEnd) {
        facts << QStringLiteral("median %1 %2%3 steps")
                     .arg(hasSides ? "war" : "length", median->isLowerBound ? "over " : "",
                          detail::formatReal(median->steps));
    }
    return facts.join(u", ");
}

QStringList describeMean(const QString& name, const app::RunningMean& mean, std::int64_t runs) {
    if (mean.count() == 0) {
        return {name, "no value"};
    }
    const auto [value, low, high] = mean.estimate();
    const QString interval =
        mean.count() > 1
            ? QStringLiteral("95% interval %1 to %2").arg(detail::formatMeasure(low), detail::formatMeasure(high))
            : QStringLiteral("no interval");
    const QString source = mean.count() < runs ? ", from " + countOf(mean.count(), "run") : QString();
    return {name, "mean " + detail::formatMeasure(value), u'(' + interval + source + u')'};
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

}  // namespace

QString summarize(const app::Sweep& sweep, const app::Summary& summary) {
    const std::vector<Color> sides = summary.sides();
    QString text;
    for (std::int64_t combination = 0; combination < sweep.plan().combinationCount(); ++combination) {
        const app::CombinationSummary& result = summary.combinations()[combination];
        if (result.runs() == 0) {
            continue;
        }
        QStringList values;
        for (const app::Setting& setting : sweep.plan().settingsOf(combination)) {
            values << app::Variation{setting.key, {setting.number}}.toString(sweep.registry());
        }
        text += (values.isEmpty() ? QString() : values.join(u' ') + ": ") +
                describeRuns(result, !sides.empty(), sweep.plan().length.untilWon) + u'\n';
        text += describeSides(result, sides) + describeMeasures(result, sweep.plan().measures, !sides.empty());
    }
    return text;
}

}  // namespace gridworld::cli
