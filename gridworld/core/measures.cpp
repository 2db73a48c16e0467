#include "core/measures.h"

#include "core/layers.h"
#include "core/rand_source.h"
#include "core/running_act.h"
#include "core/world_access.h"
#include "text/named_lists.h"
#include "text/numbers.h"

#include <cmath>

namespace gridworld::host {
namespace {

WorldMeasure measureOf(const AnyWorldVariable& variable) {
    return {variable.getName(), variable.getDescription(),
            [variable](const World& world) { return detail::WorldAccess::getNumber(world, variable); }};
}

WorldMeasure measureOf(const ActorType& type) {
    return {COUNT_PREFIX + type.getName(), QStringLiteral("The number of actors of the type %1.").arg(type.getName()),
            [actorClass = &type.getClass()](const World& world) { return world.countOfType(*actorClass); }};
}

template <class Declaration, class Entry>
std::vector<Declaration> thoseThatApply(const std::deque<Entry>& entries, const World& world) {
    std::vector<Declaration> found;
    for (const Entry& entry : entries) {
        if (!entry.phase || world.hasPhase(*entry.phase)) {
            found.push_back(entry);
        }
    }
    return found;
}

/// Calls the user's function of a measure or a distribution, in such a way that it can't change the run.
template <class Declaration>
auto readSafely(const char* noun, const Declaration& declared, const World& world) {
    const ScopedAct running(RunningAct::ofRule(noun, declared.name, world.getStep(), world.getRandom().getSeed()));
    Random copy = world.getRandom();
    const RandSource source(copy);
    try {
        return declared.read(world);
    } catch (...) {
        running.rethrowAsActError();
    }
}

}  // namespace

WorldMeasure findMeasure(QStringView name, const Registry& registry) {
    std::vector<WorldMeasure> all(registry.getMeasures().begin(), registry.getMeasures().end());
    for (const AnyWorldVariable& variable : registry.getVariables()) {
        all.push_back(measureOf(variable));
    }
    if (const WorldMeasure* measure = findNamed(all, name)) {
        return *measure;
    }
    if (name.startsWith(COUNT_PREFIX, Qt::CaseInsensitive)) {
        return measureOf(registry.getType(name.sliced(COUNT_PREFIX.size())));
    }
    if (const WorldDistribution* distribution = findNamed(registry.getDistributions(), name)) {
        throw Error(distribution->name + " is a distribution, which has many values; name a measure, such as a mean");
    }
    throw Error(unknownName(u"measure", name, namesOf(all) << COUNT_PREFIX + QStringLiteral("TYPE")));
}

std::vector<WorldMeasure> measuresOf(const World& world, const Registry& registry) {
    auto measures = thoseThatApply<WorldMeasure>(registry.getMeasures(), world);
    for (const auto& [variable, number] : detail::WorldAccess::state(world).facts.variables) {
        const AnyWorldVariable* const registered = findSame(registry.getVariables(), variable);
        if (!variable.isHidden()) {
            measures.push_back(measureOf(registered != nullptr ? *registered : variable));
        }
    }
    return measures;
}

std::optional<double> readMeasure(const WorldMeasure& measure, const World& world) {
    const double value = readSafely("the measure", measure, world);
    if (!std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::vector<WorldDistribution> distributionsOf(const World& world, const Registry& registry) {
    return thoseThatApply<WorldDistribution>(registry.getDistributions(), world);
}

Histogram readDistribution(const WorldDistribution& distribution, const World& world) {
    return Histogram::of(readSafely("the distribution", distribution, world));
}

QString formatMeasure(std::optional<double> value) {
    if (!value) {
        return QStringLiteral("none");
    }
    const double size = std::abs(*value);
    if (size >= 999.5 && size < 1e15) {
        return formatCount(std::llround(*value));
    }
    return QString::number(*value, 'g', 4);
}

}  // namespace gridworld::host
