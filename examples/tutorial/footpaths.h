#pragma once

#include <gridworld/gridworld.h>
#include <gridworld/registry.h>

#include <algorithm>

namespace footpaths {

using namespace gridworld;

inline const Parameter<double> habit{"paths.habit", 0.9, {0, 1}, "The chance that a walker takes the most worn way."};

inline const CellLayer<double> wear{"paths.wear",      0, {0, 1}, "How worn the grass is.", Color(150, 200, 105),
                                    Color(120, 80, 40)};

inline const StepPhase healing{"paths.healing", StepPhase::AfterActors, "Worn grass recovers.",
                               [](World& world) { world.updateCells(wear, [](double worn) { return worn * 0.99; }); }};

/// Walks ahead or half to one side, and wears the grass down.
class Walker : public Bug {
    Q_GADGET

public:
    void act() override {
        World& world = getWorld();
        LocationList ways;
        for (const int turn : {Location::AHEAD, Location::HALF_LEFT, Location::HALF_RIGHT}) {
            const Location cell = getLocation().getAdjacentLocation(getDirection() + turn);
            if (getGrid().isValid(cell) && getGrid().get(cell) == nullptr) {
                ways.push_back(cell);
            }
        }
        if (ways.empty()) {
            turn();
            return;
        }
        const Location mostWorn = std::ranges::max(ways, {}, [&](Location cell) { return world.get(wear, cell); });
        const Location next = random().chance(parameter(habit)) ? mostWorn : random().pick(ways);
        setDirection(getLocation().getDirectionToward(next));
        moveTo(next);
        world.set(wear, next, std::min(world.get(wear, next) + 0.2, 1.0));
    }

    std::vector<StepPhase> getRequiredPhases() const override { return {healing}; }
};

inline double countUntouched(const World& world) {
    int cells = 0;
    world.forEachCell(wear, [&](Location /*cell*/, double worn) { cells += worn < 0.02 ? 1 : 0; });
    return cells;
}

inline void registerModel(Registry& registry) {
    registry.add<Walker>("Walker").setDescription("Follows worn grass, and wears it further.");
    registry.addParameter(habit);
    registry.addLayer(wear);
    registry.addPhase(healing);
    registry.addMeasure({"paths.untouched", "The cells of fresh grass.", countUntouched}, healing);
    registry.addScenario({.name = "paths",
                          .description = "Walkers wear paths into a lawn. Watch them fall into line.",
                          .generator = {{{"Walker", 0.02}}}});
}

}  // namespace footpaths
