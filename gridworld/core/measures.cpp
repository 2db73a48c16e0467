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
    throw Error(unknownName(u"measure", name, namesOf(all) << COUNT_PREFIX + QStringLiteral("TYPE")));
}

std::vector<WorldMeasure> measuresOf(const World& world, const Registry& registry) {
    std::vector<WorldMeasure> measures;
    for (const MeasureEntry& measure : registry.getMeasures()) {
        if (!measure.phase || world.hasPhase(*measure.phase)) {
            measures.push_back(measure);
        }
    }
    for (const auto& [variable, number] : detail::WorldAccess::state(world).facts.variables) {
        const AnyWorldVariable* const registered = findSame(registry.getVariables(), variable);
        if (!variable.isHidden()) {
            measures.push_back(measureOf(registered != nullptr ? *registered : variable));
        }
    }
    return measures;
}

std::optional<double> readMeasure(const WorldMeasure& measure, const World& world) {
    const ScopedAct running(
        RunningAct::ofRule("the measure", measure.name, world.getStep(), world.getRandom().getSeed()));
    Random copy = world.getRandom();
    const RandSource source(copy);
    try {
        const double value = measure.read(world);
        if (!std::isfinite(value)) {
            return std::nullopt;
        }
        return value;
    } catch (...) {
        running.rethrowAsActError();
    }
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
