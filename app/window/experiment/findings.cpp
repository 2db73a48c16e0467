#include "window/experiment/findings.h"

#include "core/measures.h"
#include "experiment/significance.h"
#include "text/numbers.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace gridworld::app {

namespace {

QString describeMean(const Estimate& mean, bool asPercentage) {
    if (!std::isfinite(mean.low)) {
        return plainMeasure(mean.value, asPercentage);
    }
    return QObject::tr("%1 (95% interval %2 to %3)")
        .arg(plainMeasure(mean.value, asPercentage), plainMeasure(mean.low, asPercentage),
             plainMeasure(mean.high, asPercentage));
}

}  // namespace

QString titleOfKey(const ParameterKey& key, const Registry& registry, const SideNames& names) {
    QString label = labelOf(parameterOf(key, registry), registry);
    if (!key.side) {
        return label;
    }
    return QObject::tr("%1, for %2").arg(label, names.of(*key.side));
}

QString verdictOn(double pValue) {
    if (pValue < SIGNIFICANCE_LEVEL) {
        return QObject::tr("Luck is unlikely to explain that.");
    }
    return QObject::tr("With so few runs, that could be luck.");
}

QString questionOf(const Plan& plan, const Registry& registry, const SideNames& names) {
    const QString measure = titleOfMeasure(plan.measures.value(0));
    if (plan.variations.empty()) {
        if (plan.measures.isEmpty()) {
            return QObject::tr("How does this world usually end?");
        }
        return QObject::tr("What is “%1” at the end of a run?").arg(measure);
    }
    if (plan.variations.size() > 1) {
        const QString subject = plan.measures.isEmpty() ? QObject::tr("the result") : QObject::tr("“%1”").arg(measure);
        return QObject::tr("How does %1 depend on “%2” and “%3”?")
            .arg(subject, titleOfKey(plan.variations[0].key, registry, names),
                 titleOfKey(plan.variations[1].key, registry, names));
    }
    if (!plan.measures.isEmpty()) {
        return QObject::tr("How does “%1” depend on “%2”?")
            .arg(measure, titleOfKey(plan.variations.front().key, registry, names));
    }
    const ParameterKey& key = plan.variations.front().key;
    const QString label = labelOf(parameterOf(key, registry), registry);
    if (key.side) {
        return QObject::tr("How does %1 fare if “%2” is changed for it alone?").arg(names.of(*key.side), label);
    }
    return QObject::tr("What difference does “%1” make?").arg(label);
}

std::optional<Color> Findings::subject() const {
    if (!plan.measures.isEmpty()) {
        return std::nullopt;
    }
    if (!plan.variations.empty() && plan.variations.front().key.side) {
        return plan.variations.front().key.side;
    }
    std::vector<Color> sides;
    if (summary.isMostlyWon()) {
        sides = summary.sides();
    } else {
        sides = summary.leaders();
    }
    if (sides.empty()) {
        return std::nullopt;
    }
    return sides.front();
}

std::map<double, const CombinationSummary*> Findings::allByValue() const {
    std::vector<double> values{0.0};
    if (!plan.variations.empty()) {
        values = plan.variations.front().values;
    }
    const std::vector<CombinationSummary>& combinations = summary.combinations();
    std::map<double, const CombinationSummary*> results;
    for (std::size_t index = 0; index < values.size(); ++index) {
        results[values[index]] = &combinations[(index * (combinations.size() / values.size())) + slice];
    }
    return results;
}

std::map<double, const CombinationSummary*> Findings::byValue() const {
    std::map<double, const CombinationSummary*> results = allByValue();
    std::erase_if(results, [this](const auto& entry) { return meanOf(*entry.second).count() == 0; });
    return results;
}

Tally Findings::tallyOf(Color side, const CombinationSummary& results) const {
    if (summary.isMostlyWon()) {
        return results.winTallyOf(side);
    }
    return results.leadTallyOf(side);
}

RunningMean Findings::meanOf(const CombinationSummary& results) const {
    if (plan.measures.isEmpty()) {
        return results.actors();
    }
    return results.measure(0);
}

QString Findings::titleOfMean() const {
    if (plan.measures.isEmpty()) {
        return QObject::tr("Actors");
    }
    return titleOfMeasure(plan.measures.first());
}

Estimate Findings::scoreOf(std::optional<Color> side, const CombinationSummary& results) const {
    if (side) {
        return rateOf(*side, results);
    }
    return meanOf(results).estimate();
}

double Findings::pValue() const {
    std::vector<const CombinationSummary*> all;
    for (const auto& [value, results] : byValue()) {
        all.push_back(results);
    }
    return pValueOf(all);
}

double Findings::pValueOf(const std::vector<const CombinationSummary*>& results) const {
    if (const std::optional<Color> side = subject()) {
        std::vector<Tally> tallies;
        std::ranges::transform(results, std::back_inserter(tallies),
                               [&](const auto* one) { return tallyOf(*side, *one); });
        return pValueOfRates(tallies);
    }
    std::vector<RunningMean> means;
    std::ranges::transform(results, std::back_inserter(means), [this](const auto* one) { return meanOf(*one); });
    return pValueOfMeans(means);
}

QString Findings::answer(const Registry& registry, const SideNames& names) const {
    const std::map<double, const CombinationSummary*> results = byValue();
    if (results.empty()) {
        return {};
    }
    const std::optional<Color> side = subject();
    const auto valueOf = [&](const auto& entry) { return scoreOf(side, *entry.second).value; };
    const auto scoreText = [&](const auto& entry) -> QString {
        if (side) {
            return QString::number(qRound(100 * valueOf(entry))) + u'%';
        }
        return describeMean(scoreOf(side, *entry.second), isShare(plan.measures.value(0), registry));
    };
    const auto [worst, best] = std::ranges::minmax_element(results, {}, valueOf);
    QString text;
    if (!side) {
        text = QObject::tr("On average, “%1” ended at %2").arg(titleOfMean(), scoreText(*best));
    } else if (summary.isMostlyWon()) {
        text = QObject::tr("%1 won %2 of the runs").arg(names.of(*side), scoreText(*best));
    } else {
        text = QObject::tr("%1 was ahead at the end of %2 of the runs").arg(names.of(*side), scoreText(*best));
    }
    if (results.size() == 1) {
        return text + u'.';
    }
    const AnyParameter parameter = parameterOf(plan.variations.front().key, registry);
    if (scoreText(*best) == scoreText(*worst)) {
        return text + QObject::tr(", whatever the value of “%1”.").arg(labelOf(parameter, registry));
    }
    text += QObject::tr(" with “%1” at %2, and %3 with it at %4.")
                .arg(labelOf(parameter, registry), plainValueOf(parameter, best->first), scoreText(*worst),
                     plainValueOf(parameter, worst->first));
    return text + u' ' + verdictOn(pValue());
}

}  // namespace gridworld::app
