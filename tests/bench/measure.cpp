#include "measure.h"

#include "core/actors.h"

#include <gridworld/standard_registry.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace gridworld::bench {

double Samples::quantile(double part) const {
    std::vector<double> sorted = m_values;
    std::ranges::sort(sorted);
    return sorted.at(static_cast<std::size_t>(std::lround(part * static_cast<double>(sorted.size() - 1))));
}

QString Samples::toString() const {
    const auto text = [](double value) {
        return value < 1000 ? QString::number(value, 'g', 3) : QString::number(value, 'f', 0);
    };
    return QStringLiteral("%1 (%2-%3)").arg(text(median()), text(quantile(0)), text(quantile(1)));
}

Comparison::Comparison(const std::function<double()>& measureOne, const std::function<double()>& measureBase,
                       int rounds) {
    for (int round = 0; round < rounds; ++round) {
        const double measured = measureOne();
        const double reference = measureBase();
        one.add(measured);
        base.add(reference);
        ratio.add(measured / reference);
    }
}

double secondsOf(const std::function<void()>& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

double nanosecondsPerAct(World world, int steps) {
    const double seconds = secondsOf([&] {
        for (int step = 0; step < steps; ++step) {
            world.step();
        }
    });
    return seconds * 1e9 / static_cast<double>(host::countActs(world));
}

const Registry& registry() {
    static const Registry standard = standardRegistry();
    return standard;
}

World scenarioWorld(const QString& name, const GridShape& shape, std::uint64_t seed) {
    World world(shape, Random(seed));
    registry().setUpScenario(name, world);
    return world;
}

void fillWithAMillion(World& world) {
    const GridGenerator generator{
        .chances = {
            {"Fortress", 0.05}, {"FootSoldier", 0.25}, {"Horseman", 0.08}, {"Archer", 0.05}, {"Peasant", 0.03}}};
    generator.fill(world, registry());
    // Each colour gets one large block of the map, so that few units are killed in the first steps.
    std::vector<Color> colors(50);
    std::ranges::generate(colors, [index = 0]() mutable { return getSideColor(index++); });
    for (Actor* actor : world.getActors()) {
        const Location cell = actor->getLocation();
        actor->setColor(colors[(cell.getRow() * 5 / MILLION_MAP_SIZE * 10) + (cell.getCol() * 10 / MILLION_MAP_SIZE)]);
    }
}

void printRow(const QString& what, const QString& result) {
    std::printf("  %-44s %s\n", qPrintable(what), qPrintable(result));
    std::fflush(stdout);
}

}  // namespace gridworld::bench
