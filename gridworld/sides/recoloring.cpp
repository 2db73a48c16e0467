#include "sides/recoloring.h"

#include "core/world_access.h"
#include "reflection/reflection.h"
#include "sides/side_facts.h"

#include <QScopedValueRollback>

namespace gridworld::host {
namespace {

void recolorProperties(Actor& actor, Color from, Color to) {
    for (const QMetaProperty& property : propertiesOf(metaObjectOf(actor))) {
        const bool namesSide = isSaved(property) && property.metaType() == QMetaType::fromType<std::optional<Color>>();
        if (namesSide && readProperty(actor, property) == from.toString()) {
            writeProperty(actor, property, to.toString());
        }
    }
}

void moveOverrides(Parameters& values, const Registry& registry, Color from, Color to) {
    for (const AnyParameter& parameter : registry.getParameters()) {
        values.reset(parameter, to);
        for (const Parameters::Override& own : values.getOverrides(parameter)) {
            if (own.side == from) {
                values.setNumber(parameter, own.number, to);
                values.reset(parameter, from);
            }
        }
    }
}

}  // namespace

void recolorSide(World& world, const Registry& registry, Color from, Color to) {
    detail::WorldState& state = detail::WorldAccess::state(world);
    if (world.countOfSide(to) > 0 || detail::sideFactsOf(state.facts).fallen.contains(to)) {
        throw Error(QStringLiteral("another side of this war has the colour %1").arg(to.getName()));
    }

    const QScopedValueRollback<WorldListener*> unheard(state.listener, nullptr);
    for (Actor* actor : world.getActors()) {
        if (actor->holdsSide() && actor->getColor() == from) {
            actor->setColor(to);
        }
        recolorProperties(*actor, from, to);
    }
    if (world.countOfSide(from) > 0) {
        throw Error(QStringLiteral("some of this side's actors always have the same colour"));
    }

    moveOverrides(world.getParameters(), registry, from, to);
    setAlliances(world, alliancesOf(world).recolored(from, to));
    detail::SideFacts& facts = detail::sideFactsOf(state.facts);
    facts.fallen.erase(from);
    for (auto& [side, origin] : facts.origins) {
        if (origin.parent == from) {
            origin.parent = to;
        }
    }
}

}  // namespace gridworld::host
