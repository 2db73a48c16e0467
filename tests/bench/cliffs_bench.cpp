// Looks for performance cliffs. Each benchmark times a world that is hard for the engine against a similar, easy one.

#include "measure.h"

#include <gridworld/bug.h>
#include <gridworld/flower.h>
#include <gridworld/p1/knight.h>
#include <gridworld/rock.h>

namespace gridworld::bench {
namespace {

/// Prints the ratio of the time for @p steps steps of @p awkward to the time for as many steps of @p plain. Each round
/// starts from fresh copies.
void compareSteps(const QString& what, const World& awkward, const World& plain, int steps) {
    const auto microsecondsPerStep = [steps](World world) {
        return 1e6 / steps * secondsOf([&] {
                   for (int step = 0; step < steps; ++step) {
                       world.step();
                   }
               });
    };
    const Comparison times([&] { return microsecondsPerStep(awkward); }, [&] { return microsecondsPerStep(plain); });
    printRow(
        what,
        QStringLiteral("%1 = %2 us / %3 us").arg(times.ratio.toString(), times.one.toString(), times.base.toString()));
}

/// Makes a world with 24 knights on each side of a wall that is thicker than their range of attack.
World heroesBehindAWall(int rows, int cols, bool withBug) {
    World world(rows, cols);
    for (int row = 0; row < rows; ++row) {
        for (int col = (cols / 2) - 3; col < (cols / 2) + 3; ++col) {
            world.add<Rock>({row, col});
        }
    }
    for (int knight = 0; knight < 24; ++knight) {
        world.add<p1::Knight>({knight * rows / 24, (cols / 2) - 10}).setColor(Color::RED);
        world.add<p1::Knight>({knight * rows / 24, (cols / 2) + 10}).setColor(Color::BLUE);
    }
    if (withBug) {
        world.add<Bug>({1, 1});
    }
    return world;
}

void compareStuckHeroes() {
    World stuck = scenarioWorld("heroes", BoundedGrid(60, 100));
    GridGenerator{{{"Rock", 0.4}}}.fill(stuck, registry());
    World rocks = stuck;
    for (Actor* actor : rocks.getActors()) {
        if (!actor->is<Rock>()) {
            actor->removeSelfFromGrid();
        }
    }
    compareSteps("stuck heroes, over the rocks alone", stuck, rocks, 2000);
}

void compareFlowers() {
    constexpr int SIDE = 200;
    World cross{UnboundedGrid()};
    World block{UnboundedGrid()};
    for (int index = 0; index < SIDE * SIDE; ++index) {
        const int along = (index / 2) - (SIDE * SIDE / 4);
        cross.add<Flower>(index % 2 == 0 ? Location(along, 0) : Location(0, along));
        block.add<Flower>({index / SIDE, index % SIDE});
    }
    compareSteps("flowers in a cross, over a block", cross, block, 200);
}

void compareOverrides() {
    const World plain = scenarioWorld("empires", BoundedGrid(45, 76));
    World overridden = plain;
    const AnyParameter& parameter = registry().getParameter(u"archer.hit");
    for (int index = 0; index < 9800; ++index) {
        overridden.getParameters().setNumber(parameter, parameter.getDefaultNumber(), Color::fromRgb(index * 1709));
    }
    compareSteps("9,800 overrides, over none", overridden, plain, 500);
}

}  // namespace

void measureCliffs() {
    compareSteps("heroes behind a wall, ten times the area", heroesBehindAWall(190, 316, false),
                 heroesBehindAWall(60, 100, false), 200);
    compareSteps("the same, with a bug that keeps moving", heroesBehindAWall(190, 316, true),
                 heroesBehindAWall(60, 100, true), 200);
    compareStuckHeroes();
    compareFlowers();
    compareOverrides();
}

}  // namespace gridworld::bench
