#include "measure.h"

#include "core/measures.h"
#include "recipe/world_recipe.h"
#include "sides/series.h"

#include <algorithm>
#include <cmath>

// The wars of the scenario `realms`: how they go, and how fast.
namespace gridworld::bench {
namespace {

constexpr int WARS = 100;
constexpr int MAX_WAR_STEPS = 5000;

void describeWars(LandForm form) {
    const WorldMeasure revolts = host::findMeasure(u"empire.revolts", registry());
    int won = 0;
    int withRevolt = 0;
    Samples lengths;
    Samples fullest;
    Samples lastChange;
    for (int seed = 1; seed <= WARS; ++seed) {
        World world = app::makeWorld({.scenario = "realms", .seed = seed, .land = LandGenerator(form)}, registry());
        int mostActors = 0;
        Color leader;
        std::int64_t leaderSince = 0;
        while (world.getOutcome() == Outcome::Undecided && world.getStep() < MAX_WAR_STEPS) {
            world.step();
            mostActors = std::max(mostActors, world.getActorCount());
            for (const host::SeriesValue& strongest : host::strongestSides(world, 1)) {
                if (strongest.count() > world.countOfSide(leader)) {
                    leader = strongest.side();
                    leaderSince = world.getStep();
                }
            }
        }
        won += world.getWinner() ? 1 : 0;
        withRevolt += revolts.read(world) > 0 ? 1 : 0;
        lengths.add(static_cast<double>(world.getStep()));
        fullest.add(100.0 * mostActors / world.getGrid().countValidCells());
        lastChange.add(100.0 * static_cast<double>(leaderSince) / static_cast<double>(world.getStep()));
    }
    const QString land = app::landFormNames().at(static_cast<int>(form));
    printRow(land + ": won, and with a revolt", QStringLiteral("%1 and %2 of %3").arg(won).arg(withRevolt).arg(WARS));
    printRow(land + ": steps", lengths.toString());
    printRow(land + ": land filled at most", fullest.toString() + " %");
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
