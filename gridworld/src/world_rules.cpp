// The part of World that holds what belongs to no actor: layers, variables, phases and the end of the run.

#include <gridworld/world.h>

#include "engine/world_access.h"

#include <gridworld/limits.h>
#include <gridworld/world_listener.h>

#include <algorithm>

namespace gridworld {

using detail::WorldAccess;

namespace {

void requireNoUpdateOf(const detail::LayerStore& store, const detail::WorldCore& core) {
    if (core.isBeingUpdated(&store) && !detail::hasLegacyRule(*core.world, detail::LegacyRule::SetInsideUpdate)) {
        throw Error(QStringLiteral("the layer %1 can't be changed inside its own updateCells(), which would overwrite "
                                   "the change; return each cell's new value, or call set() inside forEachCell()")
                        .arg(store.layer().getName()));
    }
}

}  // namespace

detail::ScopedLayerUpdate::ScopedLayerUpdate(WorldCore& core, const LayerStore& store) : m_core(core) {
    requireNoUpdateOf(store, core);
    core.layersBeingUpdated.push_back(&store);
}

bool World::layersSkipBlockedCells() const {
    return getGrid().hasGround() && !detail::hasLegacyRule(*this, detail::LegacyRule::LayersOnBlockedGround);
}

detail::LayerStore& World::requireLayer(const AnyCellLayer& layer) {
    std::vector<detail::LayerStore>& layers = m_core->layers;
    layers.reserve(limits::MAX_LAYERS);
    if (detail::LayerStore* store = m_core->findLayer(layer)) {
        return *store;
    }
    if (std::ssize(layers) == limits::MAX_LAYERS) {
        throw Error(QStringLiteral("the world has reached the limit of %1 layers").arg(limits::MAX_LAYERS));
    }
    return layers.emplace_back(layer, getGrid().getShape().getRows(), getGrid().getShape().getCols());
}

double World::getNumber(const AnyCellLayer& layer, Location cell) const {
    const Location wrapped = WorldAccess::state(*this).resolve(cell);
    const detail::LayerStore* const store = m_core->findLayer(layer);
    return store != nullptr ? store->getNumber(wrapped) : layer.getDefaultNumber();
}

void World::setNumber(const AnyCellLayer& layer, Location cell, double number) {
    const Location wrapped = WorldAccess::state(*this).resolve(cell);
    detail::LayerStore& store = requireLayer(layer);
    requireNoUpdateOf(store, *m_core);
    store.setNumber(wrapped, number);
}

double World::getNumber(const AnyWorldVariable& variable) const {
    for (const auto& [declared, number] : WorldAccess::state(*this).facts.variables) {
        if (declared.isSameAs(variable)) {
            return number;
        }
    }
    return variable.getDefaultNumber();
}

void World::setNumber(const AnyWorldVariable& variable, double number) {
    WorldAccess::check(variable, number);
    std::vector<detail::VariableValue>& values = WorldAccess::state(*this).facts.variables;
    for (detail::VariableValue& value : values) {
        if (value.variable.isSameAs(variable)) {
            value.number = number;
            return;
        }
    }
    values.push_back({variable, number});
}

void World::addPhase(const StepPhase& phase) {
    if (!hasPhase(phase)) {
        WorldAccess::state(*this).facts.phases.push_back(std::make_shared<const StepPhase>(phase));
    }
}

bool World::hasPhase(const StepPhase& phase) const {
    return std::ranges::any_of(WorldAccess::state(*this).facts.phases,
                               [&](const auto& own) { return own->isSameAs(phase); });
}

void World::finish(const QString& reason) {
    if (!getFinishReason()) {
        WorldAccess::state(*this).facts.finishReason = reason;
    }
}

const std::optional<QString>& World::getFinishReason() const {
    return WorldAccess::state(*this).facts.finishReason;
}

void World::clear() {
    for (Actor* actor : getActors()) {
        actor->removeSelfFromGrid();
    }
    for (const detail::LayerStore& store : m_core->layers) {
        LocationList cells;
        store.forEachRun([&](Location first, int length, double /*number*/) {
            for (int offset = 0; offset < length; ++offset) {
                cells.push_back({first.getRow(), first.getCol() + offset});
            }
        });
        for (const Location cell : cells) {
            setNumber(store.layer(), cell, store.layer().getDefaultNumber());
        }
    }
    detail::WorldFacts& facts = WorldAccess::state(*this).facts;
    facts.variables.clear();
    facts.message.clear();
    facts.finishReason.reset();
    facts.contest = detail::Contest::None;
}

void World::addToChronicle(const ChronicleNote& note) {
    if (WorldListener* listener = WorldAccess::state(*this).listener) {
        listener->onChronicleNote(note);
    }
}

}  // namespace gridworld
