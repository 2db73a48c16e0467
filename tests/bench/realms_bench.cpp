#include "measure.h"

#include "core/measures.h"
#include "recipe/world_recipe.h"
#include "sides/ranking.h"

#include <cmath>
#include <map>

// The wars of the scenario `realms`: how they go, and how fast.
namespace gridworld::bench {
namespace {

constexpr int WARS = 100;
constexpr int MAX_WAR_STEPS = 8000;

/// The steps at which a war turned.
struct Turns {
    std::int64_t lastChangeOfLead = 0;
    std::int64_t lastWithHalfAlive = 0;  ///< The last step before half of the sides had first gone.
};

Turns fightWar(World& world) {
    const std::size_t founders = world.getSides().size();
    Turns turns;
    Color leader;
    while (world.getOutcome() == Outcome::Undecided && world.getStep() < MAX_WAR_STEPS) {
        world.step();
        const bool hasHalfBeenAlive = turns.lastWithHalfAlive == world.getStep() - 1;
        if (hasHalfBeenAlive && 2 * world.getSides().size() >= founders) {
            turns.lastWithHalfAlive = world.getStep();
        }
        const Color first = host::rankSides(world, registry(), 1).sides.front().side();
        if (first != leader) {
            leader = first;
            turns.lastChangeOfLead = world.getStep();
        }
    }
    return turns;
}

void describeWars(LandForm form) {
    int won = 0;
    std::map<QString, int> warsWith{{"empire.leagues", 0}, {"empire.risings", 0}, {"empire.submissions", 0}};
    Samples lengths;
    Samples halfAlive;
    Samples lastChange;
    for (int seed = 1; seed <= WARS; ++seed) {
        World world = app::makeWorld({.scenario = "realms", .seed = seed, .land = LandGenerator(form)}, registry());
        const Turns turns = fightWar(world);
        const auto length = static_cast<double>(world.getStep());
        won += world.getWinner() ? 1 : 0;
        for (auto& [variable, wars] : warsWith) {
            wars += host::findMeasure(variable, registry()).read(world) > 0 ? 1 : 0;
        }
        lengths.add(length);
        halfAlive.add(100 * static_cast<double>(turns.lastWithHalfAlive) / length);
        lastChange.add(100 * static_cast<double>(turns.lastChangeOfLead) / length);
    }

    const QString land = app::landFormNames().at(static_cast<int>(form));
    printRow(land + ": won", QStringLiteral("%1 of %2").arg(won).arg(WARS));
    for (const auto& [variable, wars] : warsWith) {
        printRow(land + ": with " + variable, QStringLiteral("%1 of %2").arg(wars).arg(WARS));
    }
    printRow(land + ": steps", lengths.toString());
    printRow(land + ": half of the sides alive until", halfAlive.toString() + " %");
    printRow(land + ": last change of lead", lastChange.toString() + " %");
}

double nanosecondsPerActIn(const QString& name, double area, std::uint64_t seed) {
    const Scenario& scenario = registry().getScenario(name);
    const double stretch = std::sqrt(area);
    return nanosecondsPerAct(
        scenarioWorld(name, BoundedGrid(qRound(scenario.rows * stretch), qRound(scenario.cols * stretch)), seed), 800);
}

}  // namespace

void measureRealms() {
    for (const LandForm form : {LandForm::Continent, LandForm::Islands, LandForm::Valleys}) {
        describeWars(form);
        Samples seconds;
        for (int round = 0; round < ROUNDS; ++round) {
            World world(BoundedGrid(1000, 1000), Random(round));
            seconds.add(secondsOf([&] { LandGenerator(form).fill(world); }));
        }
        printRow("generating a million cells of it", seconds.toString() + " s");
    }
    std::uint64_t seed = 0;
    const Comparison withEmpires([&] { return nanosecondsPerActIn("realms", 1, ++seed); },
                                 [&] { return nanosecondsPerActIn("empires", 1, seed); }, 31);
    printRow("an act, over one in empires", withEmpires.ratio.toString());
    const Comparison withArea([&] { return nanosecondsPerActIn("realms", 10, ++seed); },
                              [&] { return nanosecondsPerActIn("realms", 1, seed); }, 15);
    printRow("an act with ten times the area, over usual", withArea.ratio.toString());
}

}  // namespace gridworld::bench
