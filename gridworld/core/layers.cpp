#include "core/layers.h"

#include "core/world_access.h"

#include <algorithm>

namespace gridworld::host {

const std::vector<LayerStore>& layersOf(const World& world) {
    return detail::WorldAccess::state(world).layers;
}

const LayerStore* findLayerStore(const World& world, const AnyCellLayer& layer) {
    return detail::WorldAccess::state(world).findLayer(layer);
}

bool setLayerNumber(World& world, const AnyCellLayer& layer, Location cell, double number) {
    const Location wrapped = detail::WorldAccess::state(world).cells().resolve(cell);
    const bool isNew = findLayerStore(world, layer) == nullptr;
    LayerStore& store = detail::WorldAccess::requireLayer(world, layer);
    const bool differs = store.getNumber(wrapped) != number;
    store.setNumber(wrapped, number);
    return isNew || differs;
}

std::int64_t weightOf(const World& world) {
    constexpr int CELLS_PER_ACTOR = 16;
    std::int64_t weight = world.getActorCount();
    for (const LayerStore& store : layersOf(world)) {
        weight += store.cellCount() / CELLS_PER_ACTOR;
    }
    if (const detail::GroundMap* ground = detail::WorldAccess::state(world).ground()) {
        weight += ground->store().cellCount() / CELLS_PER_ACTOR;
    }
    return weight;
}

void adoptRules(World& world, const World& source) {
    detail::WorldState& state = detail::WorldAccess::state(world);
    const detail::WorldFacts& facts = detail::WorldAccess::state(source).facts;
    std::ranges::for_each(facts.phases, [&](const auto& phase) { world.addPhase(*phase); });
    for (const detail::VariableValue& value : facts.variables) {
        if (std::ranges::none_of(state.facts.variables, [&](const detail::VariableValue& own) {
                return own.variable.isSameAs(value.variable);
            })) {
            state.facts.variables.push_back(value);
        }
    }
    for (const LayerStore& store : layersOf(source)) {
        if (state.findLayer(store.layer()) == nullptr) {
            copyLayer(store, world);
        }
    }
}

void registerRulesOf(const World& world, Registry& registry) {
    const detail::WorldState& state = detail::WorldAccess::state(world);
    for (const LayerStore& store : state.layers) {
        if (findSame(registry.getLayers(), store.layer()) == nullptr) {
            registry.addLayer(store.layer());
        }
    }
    for (const auto& [variable, number] : state.facts.variables) {
        if (findSame(registry.getVariables(), variable) == nullptr) {
            registry.addVariable(variable);
        }
    }
    for (const auto& phase : state.facts.phases) {
        if (findSame(registry.getPhases(), *phase) == nullptr) {
            registry.addPhase(*phase);
        }
    }
    if (state.ground() != nullptr) {
        state.ground()->forEachRun([&](Location /*first*/, int /*length*/, const GroundKind& kind) {
            if (std::ranges::count(registry.getGroundKinds(), kind) == 0) {
                registry.addGroundKind(kind);
            }
        });
    }
}

void copyGround(const World& source, World& world) {
    if (const detail::GroundMap* ground = detail::WorldAccess::state(source).ground()) {
        detail::WorldAccess::state(world).copyGround(*ground);
    }
}

void clearFinish(World& world) {
    detail::WorldAccess::state(world).facts.finishReason.reset();
}

QStringList familiesOfPhases(const World& world, const Registry& registry) {
    QStringList families;
    for (const Registered<StepPhase>& phase : registry.getPhases()) {
        if (world.hasPhase(phase)) {
            families << phase.getFamily();
        }
    }
    return families;
}

void copyLayer(const LayerStore& store, World& world) {
    const GridShape& shape = world.getGrid().getShape();
    const bool isOpen = shape.getKind().edges == Edges::Open;
    LayerStore& copy = detail::WorldAccess::requireLayer(world, store.layer());
    if (store.hasArea(shape.getRows(), shape.getCols()) && (isOpen || store.cellCount() == copy.cellCount())) {
        copy = store;
        return;
    }
    store.forEachRun([&](Location first, int length, double number) {
        for (int index = 0; index < length; ++index) {
            const Location cell(first.getRow(), first.getCol() + index);
            if (!isOpen && !copy.isInArea(cell)) {
                throw Error(QStringLiteral("the cell %1 of the layer %2 doesn't fit in a %3 grid of %4 by %5; use a "
                                           "larger or an unbounded one")
                                .arg(cell.toString(), store.layer().getName(), shape.getKind().name)
                                .arg(shape.getRows())
                                .arg(shape.getCols()));
            }
            copy.setNumber(cell, number);
        }
    });
}

}  // namespace gridworld::host
