// Schelling's model of segregation. Residents who want only a few neighbours like themselves end up living apart.

#include "models.h"

#include <gridworld/gridworld.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace gridworld::models {
namespace {

const Parameter<double> density{"segregation.density",
                                0.62,
                                {0, 1},
                                "The share of cells that have a resident at the start.",
                                ParameterScope::World};
const Parameter<int> wanted{
    "segregation.wanted", 3, {0, 48}, "The neighbours of its own colour that a resident wants."};
const Parameter<int> radius{
    "segregation.radius", 1, {1, 9}, "How many cells each way a resident counts as its neighbourhood."};
const WorldVariable<int> moves{"segregation.moves", 0, "The residents who moved in the last step."};

const StepPhase newDay{"segregation.newDay", StepPhase::BeforeActors, "The moves are counted afresh.",
                       [](World& world) { world.set(moves, 0); }};
const StepPhase settling{"segregation.settling", StepPhase::AfterActors, "The run ends if nobody has moved.",
                         [](World& world) {
                             if (world.get(moves) == 0) {
                                 world.finish("Nobody moves any more");
                             }
                         }};

}  // namespace

class Resident : public Actor {
    Q_GADGET
    Q_PROPERTY(bool happy READ isHappy)

public:
    using Actor::Actor;

    bool isHappy() const {
        const ActorList neighbors = getGrid().getNeighborsWithin(getLocation(), parameter(radius));
        const auto alike = std::ranges::count(neighbors, getColor(), &Actor::getColor);
        return alike >= parameter(wanted);
    }

    void act() override {
        if (isHappy()) {
            return;
        }
        World& world = getWorld();
        const std::optional<Location> home = world.getRandomEmptyLocation();
        if (home) {
            moveTo(*home);
            world.set(moves, world.get(moves) + 1);
        }
    }

    Appearance getAppearance() const override { return {":/gridworld/sprites/resident.svg", Facing::Fixed}; }
    std::vector<StepPhase> getRequiredPhases() const override { return {newDay, settling}; }
};

namespace {

void setUp(World& world, const Registry& /*registry*/) {
    const int residents = qRound(world.getParameters().get(density) * world.getGrid().countValidCells());
    for (int index = 0; index < residents; ++index) {
        world.add<Resident>(world.getRandomEmptyLocation().value(),
                            index % 2 == 0 ? Color(230, 120, 20) : Color(30, 90, 200));
    }
    world.set(moves, 0);
}

}  // namespace

void registerSegregation(Registry& registry) {
    registry.beginFamily("Segregation");
    registry.add<Resident>("segregation.Resident").setDescription("Moves away if too few neighbours have its colour.");
    registry.addParameter(wanted);
    registry.setLabel(wanted, "Like neighbours wanted");
    registry.addParameter(radius);
    registry.setLabel(radius, "Radius of a neighbourhood");
    registry.addParameter(density);
    registry.setLabel(density, "Homes taken at the start");
    registry.setForSetUpOnly(density);
    registry.addVariable(moves);
    registry.addPhase(newDay);
    registry.addPhase(settling);
    registry.addMeasure({"segregation.happy", "The share of residents who have enough neighbours like them.",
                         [](const World& world) { return world.getMean<Resident>(&Resident::isHappy); }, true},
                        settling);
    registry.addScenario(
        {.name = "segregation",
         .description = "Each resident wants just three like neighbours. Watch the two colours draw apart.",
         .rows = 40,
         .cols = 40,
         .generator = {.chances = {{"segregation.Resident", 0.62}}, .coloring = Coloring::Sides},
         .setUp = setUp,
         .stepsPerSecond = 2,
         .setRules = [](Parameters& rules) { rules.set(actingOrder, Order::Shuffled); }});
}

}  // namespace gridworld::models

#include "segregation.moc"
