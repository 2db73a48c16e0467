// WolfSheep and diffusion, written as a user would write them, against the same work on plain arrays.

#include "measure.h"
#include "plain_models.h"

#include <gridworld/gridworld.h>

#include <array>
#include <cmath>

namespace gridworld::bench {
namespace {

const CellLayer<int> grassWait{"grassWait", 0, {0, plain::REGROWTH}, "", Color::GREEN, Color::YELLOW};
const CellLayer<double> heat{"heat", 0, {0, 10}, "", Color::BLUE, Color::RED};

class Animal : public StackableActor {
public:
    explicit Animal(double firstEnergy) : energy(firstEnergy) {}

protected:
    void walk() {
        moveTo(random().pick(getGrid().getValidAdjacentLocations(getLocation())));
        energy -= 1;
    }

    template <class Kind>
    void dieOrBreed(double leastEnergy, double birthChance) {
        if (energy < leastEnergy) {
            removeSelfFromGrid();
        } else if (random().chance(birthChance)) {
            energy /= 2;
            getWorld().add<Kind>(getLocation(), energy);
        }
    }

    double energy;
};

class Sheep : public Animal {
public:
    using Animal::Animal;

    void act() override {
        walk();
        if (getWorld().get(grassWait, getLocation()) == 0) {
            energy += 5;
            getWorld().set(grassWait, getLocation(), plain::REGROWTH);
        }
        dieOrBreed<Sheep>(1, 0.4);
    }
};

class Wolf : public Animal {
public:
    using Animal::Animal;

    int getTurnGroup() const override { return 1; }

    void act() override {
        walk();
        ActorList prey;
        for (Actor* other : getGrid().getActorsAt(getLocation())) {
            if (other->is<Sheep>()) {
                prey.push_back(other);
            }
        }
        if (!prey.empty()) {
            random().pick(prey)->removeSelfFromGrid();
            energy += 13;
        }
        dieOrBreed<Wolf>(0, 0.2);
    }
};

World runWolfSheep(int seed, int side) {
    World world(BoundedGrid(side, side), Random(seed));
    world.getParameters().set(actingOrder, Order::Shuffled);
    Random& random = world.getRandom();
    const auto anywhere = [&] { return Location{random.nextInt(side), random.nextInt(side)}; };
    for (int index = 0; index < side * side / 10; ++index) {
        const Location cell = anywhere();
        world.add<Sheep>(cell, 1.0 + random.nextInt(10));
    }
    for (int index = 0; index < side * side / 20; ++index) {
        const Location cell = anywhere();
        world.add<Wolf>(cell, 1.0 + random.nextInt(26));
    }
    world.updateCells(grassWait,
                      [&](int /*old*/) { return random.chance(0.5) ? 0 : 1 + random.nextInt(plain::REGROWTH); });
    while (world.getStep() < plain::STEPS) {
        world.step();
        world.updateCells(grassWait, [](int wait) { return std::max(wait - 1, 0); });
    }
    return world;
}

void compareWolfSheep() {
    constexpr int SEEDS = 101;
    std::array<double, 2> ours{};
    std::array<double, 2> theirs{};
    int seed = 0;
    const auto runOurs = [&] {
        const World world = runWolfSheep(seed, plain::SIZE);
        ours[0] += world.countOfType<Sheep>();
        ours[1] += world.countOfType<Wolf>();
    };
    const auto runPlain = [&] {
        ++seed;
        plain::Pasture pasture(seed);
        for (int step = 0; step < plain::STEPS; ++step) {
            pasture.step();
        }
        theirs[0] += static_cast<double>(pasture.sheep.size());
        theirs[1] += static_cast<double>(pasture.wolves.size());
    };
    const Comparison times([&] { return secondsOf(runOurs); }, [&] { return secondsOf(runPlain); }, SEEDS);
    printRow("WolfSheep, over plain arrays", times.ratio.toString());
    printRow("its sheep and wolves, over theirs",
             QStringLiteral("%1 and %2").arg(ours[0] / theirs[0], 0, 'f', 3).arg(ours[1] / theirs[1], 0, 'f', 3));

    const auto secondsPerCell = [](int side) { return secondsOf([=] { runWolfSheep(1, side); }) / side / side; };
    const Comparison sizes([&] { return secondsPerCell(316); }, [&] { return secondsPerCell(plain::SIZE); });
    printRow("WolfSheep, a cell at ten times the area", sizes.ratio.toString());
}

void diffuseByOwnRule(World& world) {
    const LayerSnapshot<double> before = world.getSnapshot(heat);
    world.updateCells(heat, [&](Location cell, double own) { return (own / 2) + (before.sumNeighbors(cell) / 16); });
}

/// @return The value in the middle at the end.
double runDiffusion(int side, void (*diffuse)(World& world)) {
    World world(side, side);
    world.updateCells(heat, [](Location cell, double /*old*/) { return (cell.getRow() + cell.getCol() + 2) % 7; });
    for (int step = 0; step < plain::STEPS; ++step) {
        diffuse(world);
    }
    return world.get(heat, {(side / 2) - 1, (side / 2) - 1});
}

void compareDiffusion(const QString& what, void (*diffuse)(World& world)) {
    double ours = 0;
    double theirs = 0;
    const Comparison times([&] { return secondsOf([&] { ours = runDiffusion(400, diffuse); }); },
                           [&] { return secondsOf([&] { theirs = plain::diffuse(); }); }, 15);
    if (std::abs(ours - theirs) > 1e-9) {
        throw Error("the layer and the array differ");
    }
    printRow(what + ", over a plain array", times.ratio.toString());

    const auto secondsPerCell = [=](int side) { return secondsOf([=] { runDiffusion(side, diffuse); }) / side / side; };
    const Comparison sizes([&] { return secondsPerCell(1265); }, [&] { return secondsPerCell(400); }, 3);
    printRow(what + ", a cell at ten times the area", sizes.ratio.toString());
}

}  // namespace

void measureStandardModels() {
    compareWolfSheep();
    compareDiffusion("diffuse()", [](World& world) { world.diffuse(heat, 0.5); });
    compareDiffusion("a rule that diffuses", diffuseByOwnRule);
}

}  // namespace gridworld::bench
