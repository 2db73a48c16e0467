// Epstein and Axtell's Sugarscape, with replacement. Agents climb two hills of sugar, and a few of them grow rich.

#include "models.h"

#include <gridworld/gridworld.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace gridworld::models {
namespace sugarscape {
namespace {

const CellLayer<int> sugar{"sugarscape.sugar", 0, {0, 4}, "The sugar in a cell.", Color(250, 246, 232),
                           Color(235, 170, 20)};
const CellLayer<int> capacity{
    "sugarscape.capacity", 0, {0, 4}, "The most sugar that a cell can hold.", Color(250, 246, 232),
    Color(150, 100, 30)};

const Parameter<double> density{
    "sugarscape.density", 0.1, {0, 1}, "The share of cells that have an agent.", ParameterScope::World};
const Parameter<int> growth{
    "sugarscape.growth", 1, {0, 4}, "The sugar that grows back in a step.", ParameterScope::World};
const Parameter<int> bestVision{"sugarscape.vision", 6, {1, 20}, "The farthest that a newborn may see."};

const StepPhase regrowth{"sugarscape.regrowth", StepPhase::AfterActors, "The sugar grows back.", [](World& world) {
                             const int grown = world.getParameters().get(growth);
                             world.updateCells(sugar, [&](Location cell, int old) {
                                 return std::min(old + grown, world.get(capacity, cell));
                             });
                         }};

}  // namespace

class Agent : public Actor {
    Q_GADGET
    Q_PROPERTY(int wealth MEMBER m_wealth)
    Q_PROPERTY(int vision MEMBER m_vision)
    Q_PROPERTY(int metabolism MEMBER m_metabolism)
    Q_PROPERTY(int stepsLeft MEMBER m_stepsLeft)

public:
    Agent() : Actor(Color(170, 30, 60)) {}

    int getWealth() const { return m_wealth; }

    void act() override {
        World& world = getWorld();
        moveTo(findBestCell());
        m_wealth += world.get(sugar, getLocation()) - m_metabolism;
        world.set(sugar, getLocation(), 0);
        --m_stepsLeft;
        if (m_wealth <= 0 || m_stepsLeft <= 0) {
            removeSelfFromGrid();
            if (const std::optional<Location> cell = world.getRandomEmptyLocation()) {
                world.add<Agent>(*cell);
            }
        }
    }

    Appearance getAppearance() const override { return {":/gridworld/sprites/gatherer.svg", Facing::Fixed}; }
    std::vector<StepPhase> getRequiredPhases() const override { return {regrowth}; }

protected:
    void addedToWorld() override {
        // An agent from a table keeps the values that the table gives it.
        if (m_stepsLeft == 0) {
            m_wealth = 5 + random().nextInt(21);
            m_vision = 1 + random().nextInt(parameter(bestVision));
            m_metabolism = 1 + random().nextInt(4);
            m_stepsLeft = 60 + random().nextInt(41);
        }
    }

private:
    /// Of the free cells that it sees to the north, east, south and west, the nearest with the most sugar.
    Location findBestCell() {
        std::array directions{Location::NORTH, Location::EAST, Location::SOUTH, Location::WEST};
        random().shuffle(directions);
        Location best = getLocation();
        int bestDistance = 0;
        for (const int direction : directions) {
            Location cell = getLocation();
            for (int distance = 1; distance <= m_vision; ++distance) {
                cell = cell.getAdjacentLocation(direction);
                if (!getGrid().isValid(cell) || getGrid().get(cell) != nullptr) {
                    continue;
                }
                const int gain = getWorld().get(sugar, cell) - getWorld().get(sugar, best);
                if (gain > 0 || (gain == 0 && distance < bestDistance)) {
                    best = cell;
                    bestDistance = distance;
                }
            }
        }
        return best;
    }

    int m_wealth = 0;
    int m_vision = 1;
    int m_metabolism = 1;
    int m_stepsLeft = 0;
};

namespace {

std::vector<double> listWealths(const World& world) {
    return world.getValues<Agent>(&Agent::getWealth);
}

/// It is 0 if all are equally rich, and nears 1 if one agent has everything.
double giniCoefficient(const World& world) {
    std::vector<double> wealths = listWealths(world);
    std::ranges::sort(wealths);
    double total = 0;
    double weighted = 0;
    double rank = 0;
    for (const double wealth : wealths) {
        ++rank;
        total += wealth;
        weighted += rank * wealth;
    }
    return ((2 * weighted / total) - rank - 1) / rank;
}

/// Two hills, in the north-east and the south-west, fall away in four terraces.
int heightAt(Location cell, const GridShape& shape) {
    const double down = (cell.getRow() + 0.5) / shape.getRows();
    const double across = (cell.getCol() + 0.5) / shape.getCols();
    const auto distanceTo = [&](double row, double col) {
        return std::sqrt(((down - row) * (down - row)) + ((across - col) * (across - col)));
    };
    const double distance = std::min(distanceTo(0.25, 0.75), distanceTo(0.75, 0.25));
    return std::max(4 - static_cast<int>(distance / 0.11), 0);
}

void setUp(World& world, const Registry& registry) {
    // Capacities that were read from a file take the place of the two hills.
    const bool hasLandscape = world.countCells(capacity, 0) < world.getGrid().countValidCells();
    const auto height = [&](Location cell, int /*old*/) {
        return hasLandscape ? world.get(capacity, cell) : heightAt(cell, world.getGrid().getShape());
    };
    world.updateCells(sugar, height);
    world.updateCells(capacity, height);
    world.addPhase(regrowth);
    const auto agents = static_cast<int>(world.getParameters().get(density) * world.getGrid().countValidCells());
    GridGenerator{.chances = {}, .counts = {{"sugarscape.Agent", agents}}}.fill(world, registry);
}

}  // namespace
}  // namespace sugarscape

void registerSugarscape(Registry& registry) {
    using namespace sugarscape;
    registry.beginFamily("Sugarscape");
    registry.add<Agent>("sugarscape.Agent")
        .setDescription("Goes to the most sugar in sight, and hoards what it doesn't eat.");
    registry.addLayer(sugar);
    registry.addLayer(capacity);
    registry.addParameter(density);
    registry.setLabel(density, "Cells with an agent");
    registry.setForSetUpOnly(density);
    registry.addParameter(growth);
    registry.setLabel(growth, "Sugar that grows back");
    registry.addParameter(bestVision);
    registry.setLabel(bestVision, "Best vision");
    registry.addPhase(regrowth);
    registry.addMeasure({"sugarscape.gini", "The Gini coefficient of wealth.", giniCoefficient}, regrowth);
    registry.addMeasure({"sugarscape.meanWealth", "The mean wealth.",
                         [](const World& world) { return world.getMean<Agent>(&Agent::getWealth); }},
                        regrowth);
    registry.addDistribution({"sugarscape.wealth", "The wealth of each agent.", listWealths}, regrowth);
    registry.addScenario(
        {.name = "sugarscape",
         .description = "Agents harvest two hills of sugar. Watch equal starts turn into unequal wealth.",
         .rows = 50,
         .cols = 50,
         .generator = {{{"sugarscape.Agent", 0.1}}},
         .setUp = setUp,
         .stepsPerSecond = 5,
         .setRules = [](Parameters& rules) { rules.set(actingOrder, Order::Shuffled); },
         .previewsWholeMap = true,
         .gridKind = "torus"});
}

}  // namespace gridworld::models

#include "sugarscape.moc"
