#include "measure.h"

#include "history/history.h"

#include <cmath>

#ifdef __GLIBC__
#include <malloc.h>
#endif

// Benchmarks of the engine alone: memory use, scaling, the kinds of grid, sparse maps and rewinding.
namespace gridworld::bench {
namespace {

void printActTimes(const QString& what, const Comparison& times) {
    printRow(
        what,
        QStringLiteral("%1 = %2 ns / %3 ns").arg(times.ratio.toString(), times.one.toString(), times.base.toString()));
}

/// Compares the time for one act on two maps of @p scenario. One has @p times the usual area, and the other is a tenth
/// as large as the first.
void compareAreas(const Scenario& scenario, int times, int steps) {
    const auto worldOf = [&](double area) {
        const double stretch = std::sqrt(area);
        return scenarioWorld(scenario.name, BoundedGrid(static_cast<int>(scenario.rows * stretch),
                                                        static_cast<int>(scenario.cols * stretch)));
    };
    const World large = worldOf(times);
    const World small = worldOf(times / 10.0);
    printActTimes(
        QStringLiteral("%1, from %2 actors to %3")
            .arg(scenario.name)
            .arg(small.getActorCount())
            .arg(large.getActorCount()),
        Comparison([&] { return nanosecondsPerAct(large, steps); }, [&] { return nanosecondsPerAct(small, steps); }));
}

}  // namespace

void measureMemory() {
#ifdef __GLIBC__
    const auto allocated = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    World world(MILLION_MAP_SIZE, MILLION_MAP_SIZE);
    const double before = allocated();
    fillWithAMillion(world);
    world.step();
    printRow(QStringLiteral("%1 units, after a step").arg(world.getActorCount()),
             QString::number((allocated() - before) / world.getActorCount(), 'f', 1) + " bytes");
#else
    printRow("not measured", "it needs glibc's mallinfo2");
#endif
}

void measureScaling() {
    for (const char* name : {"empires", "duel", "bugs", "critters", "westeros", "heroes", "melee"}) {
        const Scenario& scenario = registry().getScenario(name);
        // The characters' battles are over in a few dozen steps.
        const int steps = scenario.name == u"heroes" ? 20 : 100;
        compareAreas(scenario, 10, steps);
        compareAreas(scenario, 100, steps);
    }
}

void compareGrids() {
    constexpr int SIDE = 256;
    constexpr int STEPS = 400;
    const World bounded = scenarioWorld("empires", BoundedGrid(SIDE, SIDE));
    for (const GridKind& kind : {GridKind::torus(), GridKind::unbounded()}) {
        const World other = scenarioWorld("empires", {kind, SIDE, SIDE});
        printActTimes(kind.name, Comparison([&] { return nanosecondsPerAct(other, STEPS); },
                                            [&] { return nanosecondsPerAct(bounded, STEPS); }));
    }
}

void measureSparseMap() {
    const auto timeOn = [](int side) {
        World world(side, side);
        while (world.getActorCount() < 100) {
            registry().getType(u"Critter").place(world, *world.getRandomEmptyLocation());
        }
        return nanosecondsPerAct(std::move(world), 20'000);
    };
    printActTimes("100 Critters", Comparison([&] { return timeOn(4000); }, [&] { return timeOn(100); }));
}

void measureRewind() {
    constexpr int STEPS = 10'000;
    const Scenario& empires = registry().getScenario(u"empires");
    host::History history(scenarioWorld(empires.name, BoundedGrid(empires.rows, empires.cols)), registry());
    while (history.world().getStep() < STEPS) {
        history.step();
    }
    Random random{0};
    Samples milliseconds;
    for (int round = 0; round < 300; ++round) {
        milliseconds.add(1000 * secondsOf([&] { history.seek(random.nextInt(STEPS + 1)); }));
    }
    printRow("300 random steps of 10,000", milliseconds.toString() + " ms");
}

}  // namespace gridworld::bench
