#include "core/games.h"

namespace gridworld::host {

StepPhase markerOf(const GridGame& game) {
    return {game.name + QLatin1String(".game"), StepPhase::AfterActors,
            QStringLiteral("Sends clicks and keys to the game."), [](World& /*world*/) {}};
}

const GridGame* findGame(const World& world, const Registry& registry) {
    for (const ScenarioEntry& scenario : registry.getScenarios()) {
        if (scenario.game && world.hasPhase(markerOf(*scenario.game))) {
            return &*scenario.game;
        }
    }
    return nullptr;
}

}  // namespace gridworld::host
