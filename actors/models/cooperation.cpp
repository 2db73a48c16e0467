// Nowak and May's spatial Prisoner's Dilemma. Each cell plays its neighbours and itself, and then copies the best.

#include "models.h"

#include <gridworld/gridworld.h>

#include <algorithm>

namespace gridworld::models {
namespace cooperation {
namespace {

enum class Play : std::uint8_t { Cooperates, Defects, NewlyCooperates, NewlyDefects };

const CellLayer<Play> play{"cooperation.play",
                           Play::Cooperates,
                           {{"cooperates", Color(45, 95, 190)},
                            {"defects", Color(205, 60, 50)},
                            {"newly cooperates", Color(110, 200, 160)},
                            {"newly defects", Color(250, 215, 90)}},
                           "What a cell does, and whether it has just changed."};
const CellLayer<double> score{"cooperation.score", 0, {0, 24}, "What a cell won in the last round.", Color::WHITE,
                              Color(60, 30, 110)};

const Parameter<double> temptation{"cooperation.temptation",
                                   1.85,
                                   {1, 3},
                                   "What a defector wins from a cooperator. Two cooperators win 1 each.",
                                   ParameterScope::World};
const Parameter<double> defectors{
    "cooperation.defectors", 0.1, {0, 1}, "The share of cells that defect at the start.", ParameterScope::World};

bool cooperates(Play choice) {
    return choice == Play::Cooperates || choice == Play::NewlyCooperates;
}

void playRound(World& world) {
    const double prize = world.getParameters().get(temptation);
    const LayerSnapshot<Play> plays = world.getSnapshot(play);
    world.updateCells(score, [&](Location cell, double /*old*/) {
        const int cooperators =
            plays.countNeighbors(cell, Play::Cooperates) + plays.countNeighbors(cell, Play::NewlyCooperates);
        return cooperates(plays.get(cell)) ? cooperators + 1.0 : cooperators * prize;
    });

    const LayerSnapshot<double> scores = world.getSnapshot(score);
    world.updateCells(play, [&](Location cell, Play old) {
        const auto theirPlays = plays.getNeighbors(cell);
        const auto theirScores = scores.getNeighbors(cell);
        const auto* const best = std::ranges::max_element(theirScores);
        Play copied = old;
        if (best != theirScores.end() && *best > scores.get(cell)) {
            copied = theirPlays[best - theirScores.begin()];
        }
        if (cooperates(copied)) {
            return cooperates(old) ? Play::Cooperates : Play::NewlyCooperates;
        }
        return cooperates(old) ? Play::NewlyDefects : Play::Defects;
    });
}

const StepPhase playing{"cooperation.round", StepPhase::AfterActors, "All cells play, and then copy the best.",
                        playRound};

double shareOfCooperators(const World& world) {
    const int count = world.countCells(play, Play::Cooperates) + world.countCells(play, Play::NewlyCooperates);
    return 1.0 * count / world.getGrid().countValidCells();
}

void setUp(World& world, const Registry& /*registry*/) {
    const double share = world.getParameters().get(defectors);
    world.updateCells(play,
                      [&](Play /*old*/) { return world.getRandom().chance(share) ? Play::Defects : Play::Cooperates; });
    world.addPhase(playing);
}

}  // namespace
}  // namespace cooperation

void registerCooperation(Registry& registry) {
    using namespace cooperation;
    registry.beginFamily("Cooperation");
    registry.addLayer(play);
    registry.addLayer(score);
    registry.addParameter(temptation);
    registry.setLabel(temptation, "Temptation to defect");
    registry.addParameter(defectors);
    registry.setLabel(defectors, "Defectors at the start");
    registry.setForSetUpOnly(defectors);
    registry.addPhase(playing);
    registry.addMeasure({"cooperation.cooperators", "The share of cells that cooperate.", shareOfCooperators, true},
                        playing);
    registry.addScenario({.name = "cooperation",
                          .description = "Cells cooperate or defect, and copy the best. Watch neither kind ever win.",
                          .rows = 99,
                          .cols = 99,
                          .setUp = setUp,
                          .stepsPerSecond = 5,
                          .previewsWholeMap = true});
}

}  // namespace gridworld::models
