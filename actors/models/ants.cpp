// Foraging ants. One that carries food home lays a scent, which spreads and fades, and leads others to the same pile.

#include "models.h"

#include <gridworld/gridworld.h>

#include <algorithm>
#include <array>
#include <vector>

namespace gridworld::models {
namespace ants {
namespace {

enum class Patch : std::uint8_t { Bare, Nest, Food };

const CellLayer<Patch> patch{
    "ants.patch",
    Patch::Bare,
    {{"bare", Color(238, 228, 205)}, {"nest", Color(140, 95, 55)}, {"food", Color(70, 160, 60)}},
    "What is in a cell."};
const CellLayer<double> scent =
    CellLayer<double>("ants.scent", 0, {0, 1e9}, "The scent of the trails.", Color(190, 150, 230), Color(110, 30, 190))
        .withColorScale({0, 20})
        .asOverlay();

const Parameter<int> colony{"ants.colony", 125, {0, 10'000}, "The number of ants.", ParameterScope::World};
const Parameter<double> spread{"ants.spread",
                               0.5,
                               {0, 1},
                               "The share of a cell's scent that goes to its neighbours in a step.",
                               ParameterScope::World};
const Parameter<double> fading{
    "ants.fading", 0.1, {0, 1}, "The share of the scent that fades in a step.", ParameterScope::World};

constexpr double DROP = 60;
constexpr double FAINTEST_SCENT = 0.05;
constexpr double STRONGEST_SCENT_TO_FOLLOW = 2;

const StepPhase airing{"ants.airing", StepPhase::AfterActors, "The scent spreads and fades.", [](World& world) {
                           world.diffuse(scent, world.getParameters().get(spread));
                           const double kept = 1 - world.getParameters().get(fading);
                           // Dropping the last traces keeps saved worlds small.
                           world.updateCells(scent, [kept](double old) { return old < 1e-4 ? 0 : old * kept; });
                       }};

Location nestOf(const Grid& grid) {
    return {grid.getShape().getRows() / 2, grid.getShape().getCols() / 2};
}

}  // namespace

class Ant : public StackableActor {
    Q_GADGET
    Q_PROPERTY(bool hasFood MEMBER m_hasFood)

public:
    Ant() : StackableActor(Color(60, 40, 30)) {}

    void act() override {
        if (m_hasFood) {
            carryHome();
        } else {
            search();
        }
        setDirection(getDirection() + (Location::HALF_RIGHT * random().pick(std::array{-1, 0, 0, 0, 0, 0, 1})));
        if (getGrid().isValid(cellToward(Location::AHEAD))) {
            moveTo(cellToward(Location::AHEAD));
        } else {
            turnRound();
        }
    }

    Appearance getAppearance() const override {
        return {m_hasFood ? ":/gridworld/sprites/ant_laden.svg" : ":/gridworld/sprites/ant.svg"};
    }
    std::vector<StepPhase> getRequiredPhases() const override { return {airing}; }

private:
    void carryHome() {
        World& world = getWorld();
        if (world.get(patch, getLocation()) == Patch::Nest) {
            m_hasFood = false;
            turnRound();
            return;
        }
        world.set(scent, getLocation(), world.get(scent, getLocation()) + DROP);
        setDirection(getGrid().getDirectionToward(getLocation(), nestOf(getGrid())));
    }

    void search() {
        if (getWorld().get(patch, getLocation()) == Patch::Food) {
            getWorld().set(patch, getLocation(), Patch::Bare);
            m_hasFood = true;
            turnRound();
            return;
        }
        // Within a trail it keeps going. At the trail's edge it turns back in.
        const double here = getWorld().get(scent, getLocation());
        if (here >= FAINTEST_SCENT && here < STRONGEST_SCENT_TO_FOLLOW) {
            const std::array turns{Location::AHEAD, Location::HALF_LEFT, Location::HALF_RIGHT};
            setDirection(getDirection() + std::ranges::max(turns, {}, [this](int turn) { return smellToward(turn); }));
        }
    }

    double smellToward(int turn) const {
        if (!getGrid().isValid(cellToward(turn))) {
            return 0;
        }
        return getWorld().get(scent, cellToward(turn));
    }

    Location cellToward(int turn) const { return getLocation().getAdjacentLocation(getDirection() + turn); }
    void turnRound() { setDirection(getDirection() + Location::HALF_CIRCLE); }

    bool m_hasFood = false;
};

namespace {

/// The middle of a pile, in half-widths of the map from the nest.
struct Pile {
    const char* measure;
    const char* description;
    double down;
    double across;
};

constexpr std::array PILES{Pile{"ants.nearPile", "The food left in the nearest pile.", 0, 0.6},
                           Pile{"ants.middlePile", "The food left in the second pile.", 0.6, -0.6},
                           Pile{"ants.farPile", "The food left in the farthest pile.", -0.8, -0.8}};

/// Whether @p cell is in the disc that lies so many half-widths @p down and @p across from the nest.
bool isInDisc(const Grid& grid, Location cell, double down, double across) {
    const Location nest = nestOf(grid);
    const double rows = cell.getRow() - (nest.getRow() * (1 + down));
    const double cols = cell.getCol() - (nest.getCol() * (1 + across));
    const double radius = std::max(std::min(nest.getRow(), nest.getCol()) / 7.0, 1.0);
    return (rows * rows) + (cols * cols) < radius * radius;
}

int countFoodIn(const Pile& pile, const World& world) {
    int food = 0;
    world.forEachCell(patch, [&](Location cell, Patch kind) {
        if (kind == Patch::Food && isInDisc(world.getGrid(), cell, pile.down, pile.across)) {
            ++food;
        }
    });
    return food;
}

void setUp(World& world, const Registry& /*registry*/) {
    const Grid& grid = world.getGrid();
    std::vector<Location> nest;
    world.updateCells(patch, [&](Location cell, Patch /*old*/) {
        if (isInDisc(grid, cell, 0, 0)) {
            nest.push_back(cell);
            return Patch::Nest;
        }
        const auto holdsCell = [&](const Pile& pile) { return isInDisc(grid, cell, pile.down, pile.across); };
        return std::ranges::any_of(PILES, holdsCell) ? Patch::Food : Patch::Bare;
    });
    world.updateCells(scent, [](double /*old*/) { return 0.0; });
    world.addPhase(airing);
    for (int born = 0; born < world.getParameters().get(colony) && !nest.empty(); ++born) {
        Ant& ant = world.add<Ant>(world.getRandom().pick(nest));
        ant.setDirection(Location::HALF_RIGHT * world.getRandom().nextInt(8));
    }
}

}  // namespace
}  // namespace ants

void registerAnts(Registry& registry) {
    using namespace ants;
    registry.beginFamily("Ants");
    registry.add<Ant>("ants.Ant").setDescription("Looks for food, and lays a scent as it carries some home.");
    registry.addLayer(patch);
    registry.addLayer(scent);
    registry.addParameter(colony);
    registry.setLabel(colony, "Ants in the colony");
    registry.setForSetUpOnly(colony);
    registry.addParameter(spread);
    registry.setLabel(spread, "Scent that spreads");
    registry.addParameter(fading);
    registry.setLabel(fading, "Scent that fades");
    registry.addPhase(airing);
    for (const Pile& pile : PILES) {
        registry.addMeasure(
            {pile.measure, pile.description, [&pile](const World& world) { return countFoodIn(pile, world); }}, airing);
    }
    registry.addScenario({.name = "ants",
                          .description = "Ants fetch food, and lay a scent. Watch a trail form to the nearest pile.",
                          .rows = 71,
                          .cols = 71,
                          .setUp = setUp,
                          .stepsPerSecond = 15,
                          .previewStep = 70,
                          .previewsWholeMap = true});
}

}  // namespace gridworld::models

#include "ants.moc"
