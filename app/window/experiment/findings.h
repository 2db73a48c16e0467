#pragma once

#include "experiment/summary.h"
#include "story/titles.h"

#include <map>

namespace gridworld::app {

/// Returns a title such as "Archer hits", or "Archer hits, for Varn" if the key is for one side.
QString titleOfKey(const ParameterKey& key, const Registry& registry, const SideNames& names);

/// The question that @p plan would answer.
QString questionOf(const Plan& plan, const Registry& registry, const SideNames& names);

/// A sentence that says whether luck could explain differences that have this @p pValue.
QString verdictOn(double pValue);

/// What an experiment has found out so far about its first varied parameter.
struct Findings {
    const Plan& plan;
    const Summary& summary;
    /// The index of the combination of values for all the other varied parameters.
    int slice = 0;

    /// The side that the first parameter is varied for, or else the one that does best. It is unset if there are no
    /// sides, or the plan has a measure.
    std::optional<Color> subject() const;

    /// The results for each value. With no varied parameter, there is only the value 0.
    std::map<double, const CombinationSummary*> allByValue() const;
    /// Those of allByValue() that have a result at the end of a run.
    std::map<double, const CombinationSummary*> byValue() const;

    /// How often @p side won, or if most runs had no winner, how often it was ahead at the end.
    Tally tallyOf(Color side, const CombinationSummary& results) const;
    Estimate rateOf(Color side, const CombinationSummary& results) const { return tallyOf(side, results).rate(); }

    /// The mean of the plan's first measure, or else of the number of actors.
    RunningMean meanOf(const CombinationSummary& results) const;
    QString titleOfMean() const;

    /// The rate of @p side, which is the subject(), or the mean if there is none.
    Estimate scoreOf(std::optional<Color> side, const CombinationSummary& results) const;

    /// The chance that the results for the values would differ this much if the parameter had no effect.
    double pValue() const;
    /// The same, for any @p results.
    double pValueOf(const std::vector<const CombinationSummary*>& results) const;

    /// The answer to questionOf(), or empty text while there are no results.
    QString answer(const Registry& registry, const SideNames& names) const;
};

}  // namespace gridworld::app
