#include "experiment/plan.h"

#include "core/measures.h"
#include "text/numbers.h"

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr std::uint64_t SEED_COUNT = std::uint64_t{1} << 48U;
static_assert(Plan::MAX_COMBINATIONS * Plan::MAX_RUNS < SEED_COUNT, "Every run needs a seed of its own.");

/// Maps each number below SEED_COUNT to another that looks unrelated. Consecutive seeds won't do, because they give
/// Java's generator nearly the same first random number. Every operation here is reversible, so different inputs give
/// different results.
std::uint64_t scramble(std::uint64_t number) {
    for (const std::uint64_t odd : {0xbf58476d1ce5ULL, 0x94d049bb1331ULL}) {
        number ^= number >> 24U;
        number = number * odd % SEED_COUNT;
    }
    return number ^ (number >> 24U);
}

}  // namespace

void Plan::validate(const Registry& registry) const {
    if (runs < 1 || runs > MAX_RUNS) {
        throw UsageError("the number of runs must be from 1 to " + host::formatCount(MAX_RUNS));
    }
    if (length.steps < 0) {
        throw UsageError("the number of steps must be 0 or more");
    }
    for (const QString& measure : measures) {
        withUsageErrors([&] { host::findMeasure(measure, registry); });
        if (measures.count(measure) > 1) {
            throw UsageError(measure + " is measured twice");
        }
    }
    std::int64_t combinations = 1;
    for (const Variation& variation : variations) {
        variation.validate(registry);
        if (std::ranges::count(variations, variation.key, &Variation::key) > 1) {
            throw UsageError(variation.key.toString() + " is varied twice; give all its values in one list");
        }
        combinations *= std::ssize(variation.values);
        if (combinations > MAX_COMBINATIONS) {
            throw UsageError(QStringLiteral("the varied values are past the limit of %1 combinations")
                                 .arg(host::formatCount(MAX_COMBINATIONS)));
        }
    }
}

std::int64_t Plan::combinationCount() const {
    std::int64_t count = 1;
    for (const Variation& variation : variations) {
        count *= std::ssize(variation.values);
    }
    return count;
}

std::vector<Setting> Plan::settingsOf(std::int64_t combination) const {
    std::vector<Setting> settings;
    std::int64_t stride = combinationCount();
    for (const auto& [key, values] : variations) {
        stride /= std::ssize(values);
        settings.push_back({key, values[combination / stride % std::ssize(values)]});
    }
    return settings;
}

std::uint64_t Plan::seedOf(std::int64_t run) const {
    // Sweeps with neighbouring seeds start far apart, so that they have no runs in common.
    const auto start = static_cast<std::uint64_t>(Random(world.seed.value_or(DEFAULT_SEED)).nextDouble() * SEED_COUNT);
    return scramble((start + static_cast<std::uint64_t>(run)) % SEED_COUNT);
}

WorldRecipe Plan::recipeOf(std::int64_t run, const Registry& registry) const {
    WorldRecipe recipe = world;
    recipe.seed = seedOf(run);
    for (const Setting& setting : settingsOf(combinationOf(run))) {
        applyVaried(setting, registry, recipe);
    }
    return recipe;
}

}  // namespace gridworld::app
