#include "cli/sweep_summary.h"

#include "cli/console.h"
#include "support/numbers.h"

namespace gridworld::cli {
namespace {

using app::RunOutcome;

QString percent(double proportion) {
    return QString::number(100 * proportion, 'f', 1) + u'%';
}

QString describeRuns(const app::CombinationSummary& result) {
    QStringList facts{countOf(result.runs(), "run")};
    for (const RunOutcome outcome : {RunOutcome::Undecided, RunOutcome::Drawn, RunOutcome::Failed}) {
        if (outcome == RunOutcome::Undecided || result.countOf(outcome) > 0) {
            facts << detail::formatCount(result.countOf(outcome)) + u' ' + nameOf(outcome);
        }
    }
    const auto median = result.medianLength();
    facts << (median ? "median war " + detail::formatReal(*median) + " steps" : "no median war, as none ended");
    return facts.join(u", ");
}

/// Formats a line with the wins of each side. If there are many sides, those that never won share one line.
QString describeSides(const app::CombinationSummary& result, const std::vector<Color>& sides) {
    const bool hasManySides = sides.size() > app::Row::MAX_LEADERS;
    const auto lineFor = [&](const QString& name, Color side) {
        const app::Rate rate = result.winRateOf(side);
        return QStringList{name, countOf(result.winsOf(side), "win"), percent(rate.estimate).rightJustified(6),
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
            values << setting.toString(sweep.registry());
        }
        text += (values.isEmpty() ? QString() : values.join(u' ') + ": ") + describeRuns(result) + u'\n';
        text += describeSides(result, sides);
    }
    return text;
}

}  // namespace gridworld::cli
