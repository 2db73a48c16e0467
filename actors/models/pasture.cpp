// Wolves eat sheep, and sheep eat grass, which grows back. The two kinds rise and fall in turn.

#include "models.h"

#include <gridworld/gridworld.h>

#include <algorithm>
#include <vector>

namespace gridworld::models {
namespace {

const Parameter<int> regrowth{
    "pasture.regrowth", 30, {1, 60}, "The steps that grass takes to grow back.", ParameterScope::World};
const Parameter<int> sheepGain{"pasture.sheepGain", 12, {0, 50}, "The energy that a sheep gets from grass."};
const Parameter<int> wolfGain{"pasture.wolfGain", 20, {0, 100}, "The energy that a wolf gets from a sheep."};
const Parameter<double> sheepBirth{
    "pasture.sheepBirth", 0.1, {0, 1}, "The chance in each step that a sheep has a lamb."};
const Parameter<double> wolfBirth{"pasture.wolfBirth", 0.04, {0, 1}, "The chance in each step that a wolf has a cub."};
const Parameter<double> wolfCatch{
    "pasture.wolfCatch", 0.15, {0, 1}, "The chance that a wolf catches each sheep beside it."};

const CellLayer<int> grassWait{
    "pasture.grassWait", 0, {0, 60}, "The steps until the grass has grown back.", Color(150, 200, 105),
    Color(214, 176, 124)};
const WorldVariable<int> eaten{"pasture.eaten", 0, "The sheep that wolves have eaten."};
const StepPhase growth{"pasture.growth", StepPhase::AfterActors, "The grass grows.", [](World& world) {
                           world.updateCells(grassWait, [](int steps) { return std::max(steps - 1, 0); });
                       }};

}  // namespace

class Animal : public Actor {
    Q_GADGET
    Q_PROPERTY(int energy MEMBER energy)

public:
    using Actor::Actor;
    std::vector<StepPhase> getRequiredPhases() const override { return {growth}; }

    int energy = 12;

protected:
    /// Spends energy on a random move, and may leave a @p Young behind, which gets half of what is left.
    template <class Young>
    void wander(double birthChance) {
        const Location from = getLocation();
        const LocationList room = getGrid().getEmptyAdjacentLocations(from);
        --energy;
        if (energy <= 0) {
            removeSelfFromGrid();
        } else if (!room.empty()) {
            moveTo(random().pick(room));
            setDirection(getGrid().getDirectionToward(from, getLocation()));
            if (random().chance(birthChance)) {
                energy /= 2;
                getWorld().add<Young>(from).energy = energy;
            }
        }
    }
};

class Sheep : public Animal {
    Q_GADGET

public:
    Sheep() : Animal(Color::WHITE) {}
    Appearance getAppearance() const override { return {":/gridworld/sprites/sheep.svg", Facing::Upright}; }

    void act() override {
        World& world = getWorld();
        if (world.get(grassWait, getLocation()) == 0) {
            world.set(grassWait, getLocation(), parameter(regrowth));
            energy += parameter(sheepGain);
        }
        wander<Sheep>(parameter(sheepBirth));
    }
};

class Wolf : public Animal {
    Q_GADGET

public:
    Wolf() : Animal(Color(70, 72, 84)) {}
    Appearance getAppearance() const override { return {":/gridworld/sprites/wolf.svg", Facing::Upright}; }

    void act() override {
        for (Actor* neighbor : getGrid().getNeighbors(getLocation())) {
            if (neighbor->is<Sheep>() && random().chance(parameter(wolfCatch))) {
                neighbor->removeSelfFromGrid();
                getWorld().set(eaten, getWorld().get(eaten) + 1);
                energy += parameter(wolfGain);
                break;
            }
        }
        wander<Wolf>(parameter(wolfBirth));
    }
};

void registerPasture(Registry& registry) {
    registry.beginFamily("Pasture");
    registry.add<Sheep>("pasture.Sheep").setDescription("Eats the grass under it, wanders and has lambs.");
    registry.add<Wolf>("pasture.Wolf").setDescription("Eats a sheep beside it, wanders and has cubs.");
    const auto addRule = [&](const AnyParameter& parameter, const QString& label) {
        registry.addParameter(parameter);
        registry.setLabel(parameter, label);
    };
    addRule(regrowth, "Steps for grass to regrow");
    addRule(sheepGain, "Energy from grass");
    addRule(wolfGain, "Energy from a sheep");
    addRule(sheepBirth, "Sheep has a lamb");
    addRule(wolfBirth, "Wolf has a cub");
    addRule(wolfCatch, "Wolf catches a sheep");
    registry.addLayer(grassWait);
    registry.addVariable(eaten);
    registry.addPhase(growth);
    registry.addMeasure({"pasture.sheep", "The number of sheep.", &World::countOfType<Sheep>}, growth);
    registry.addMeasure({"pasture.wolves", "The number of wolves.", &World::countOfType<Wolf>}, growth);
    registry.addMeasure({"pasture.grass", "The cells whose grass is grown.",
                         [](const World& world) { return world.countCells(grassWait, 0); }},
                        growth);
    registry.addMeasure({"pasture.sheepEnergy", "The mean energy of a sheep.",
                         [](const World& world) { return world.getMean<Sheep>(&Sheep::energy); }},
                        growth);

    const GridGenerator herds{{{"pasture.Sheep", 0.1}, {"pasture.Wolf", 0.02}}};
    const auto setUp = [herds](World& world, const Registry& types) {
        // About half of the grass starts grown.
        const int steps = world.getParameters().get(regrowth);
        world.updateCells(grassWait,
                          [&](int /*old*/) { return std::max(world.getRandom().nextInt(2 * steps) - steps, 0); });
        world.set(eaten, 0);
        herds.fill(world, types);
    };
    registry.addScenario(
        {.name = "pasture",
         .description = "Wolves eat sheep, and sheep eat grass. Watch the wolves' numbers follow the sheep's.",
         .rows = 30,
         .cols = 46,
         .generator = herds,
         .setUp = setUp,
         .stepsPerSecond = 10,
         // On a field this small, keener wolves would now and then eat the last sheep.
         .setRules = [](Parameters& rules) { rules.set(wolfCatch, 0.12); }});
}

}  // namespace gridworld::models

#include "pasture.moc"
