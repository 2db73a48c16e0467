#include "registration.h"

#include "add_house.h"
#include "baratheon.h"
#include "lannister.h"
#include "martell.h"
#include "rules.h"
#include "stark.h"
#include "targaryan.h"
#include "terrain.h"
#include "tully.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

using namespace gridworld;

namespace westeros {
namespace {

constexpr int HOUSES = 6;

/// The chance per cell that the preset gives each house.
constexpr double PRESET_CHANCE = 0.02;

/// How many random cells to try for a new member. All of them are taken only if the homeland is tiny.
constexpr int MAX_ATTEMPTS = 100;

/// A random cell of @p homeland, or of the whole map if there is none. On an unbounded grid the border is at row 0, so
/// the north has negative rows.
Location pickCell(World& world, std::optional<Region> homeland) {
    const GridShape& shape = world.getGrid().getShape();
    const int northRows = shape.getRows() / 2;
    int first = 0;
    int end = shape.getRows();
    if (homeland == Region::South) {
        first = northRows;
    } else if (homeland == Region::North && northRows > 0) {
        end = northRows;
    }
    const int top = getBorderRow(world.getGrid()) - northRows;
    const int row = top + first + world.getRandom().nextInt(end - first);
    return {row, world.getRandom().nextInt(shape.getCols())};
}

/// Adds one member, with a random age and direction, at a random empty cell of its homeland. `place(cell)` makes it.
template <class Place>
void addMember(World& world, std::optional<Region> homeland, Place place) {
    for (int attempt = 0; attempt < MAX_ATTEMPTS; ++attempt) {
        const Location cell = pickCell(world, homeland);
        if (world.getGrid().isValid(cell) && world.getGrid().get(cell) == nullptr) {
            House& added = place(cell);
            added.setAge(world.getRandom().nextInt(world.getParameters().get(startAge) + 1));
            added.setDirection(world.getRandom().nextInt(8) * Location::HALF_RIGHT);
            return;
        }
    }
}

template <class Member>
void addMember(World& world) {
    addMember(world, Member().getHomeland(), [&](Location cell) -> House& { return world.add<Member>(cell); });
}

int countStartingMembers(const World& world) {
    const GridShape& shape = world.getGrid().getShape();
    const double landShare = 1.0 * world.getGrid().countValidCells() / (shape.getRows() * shape.getCols());
    const double members = world.getParameters().get(startShare) * shape.getRows() * shape.getCols() * landShare;
    return static_cast<int>(std::ceil(members / HOUSES));
}

void setUpWesteros(World& world, const Registry& /*registry*/) {
    const int each = countStartingMembers(world);
    for (int round = 0; round < each; ++round) {
        addMember<Stark>(world);
        addMember<Tully>(world);
        addMember<Lannister>(world);
        addMember<Baratheon>(world);
        addMember<Martell>(world);
        addMember<Targaryan>(world);
    }
}

/// On a map that is small enough to show the sigils, a house needs more room and more births to outlast bad luck.
void setScenarioRules(Parameters& parameters) {
    parameters.set(startShare, 0.12);
    parameters.set(capacity, 0.05);
    parameters.set(birthChance, 0.8);
}

void keepToHomeland(ActorType& type, std::optional<Region> homeland) {
    type.setTerrain(TERRAIN).setHabitat([homeland](const Grid& grid, Location cell) {
        // The area that is filled on an unbounded grid is all south, so there a house goes anywhere.
        return !homeland || grid.getShape().getKind().edges == Edges::Open || getRegion(grid, cell) == homeland;
    });
}

/// A homeland is half the map, so the chance there is twice as high.
double presetChanceFor(std::optional<Region> homeland) {
    if (homeland) {
        return 2 * PRESET_CHANCE;
    }
    return PRESET_CHANCE;
}

template <class Member>
void addGreatHouse(Registry& registry, GridGenerator& preset, const QString& name, const QString& description) {
    const std::optional<Region> homeland = Member().getHomeland();
    keepToHomeland(registry.add<Member>(name).setDescription(description), homeland);
    preset.chances.push_back({name, presetChanceFor(homeland)});
}

}  // namespace

void joinWesteros(Registry& registry, ActorType& type, const House& sample) {
    const std::array taken{Stark::COLOR,     Tully::COLOR,   Lannister::COLOR,
                           Baratheon::COLOR, Martell::COLOR, Targaryan::COLOR};
    if (std::ranges::count(taken, sample.getColor()) > 0) {
        throw Error(type.getName() + " has the colour of one of the six houses, but each house needs its own");
    }
    const std::optional<Region> homeland = sample.getHomeland();
    keepToHomeland(type, homeland);
    registry.addToScenario("westeros", type, presetChanceFor(homeland), [type, homeland](World& world) {
        for (int left = countStartingMembers(world); left > 0; --left) {
            addMember(world, homeland, [&](Location cell) -> House& { return *type.place(world, cell).as<House>(); });
        }
    });
}

void registerFamily(Registry& registry) {
    registry.beginFamily("Westeros");
    registry.addTerrain(makeTerrain());

    GridGenerator preset;
    addGreatHouse<Stark>(registry, preset, "Stark", "Heals in the north, marries Tullys and fights Lannisters.");
    addGreatHouse<Tully>(registry, preset, "Tully", "Heals in the north, marries Starks and lives long.");
    addGreatHouse<Lannister>(registry, preset, "Lannister", "Is swift in the south, and fights Starks and Tullys.");
    addGreatHouse<Baratheon>(registry, preset, "Baratheon",
                             "Is swift in the south, marries Lannisters and fights Targaryans.");
    addGreatHouse<Targaryan>(registry, preset, "Targaryan",
                             "Never grows old, and fights every other house but the Baratheons.");
    addGreatHouse<Martell>(registry, preset, "Martell",
                           "Is swift in the south, and poisons Lannisters and Targaryans.");
    registry.addAlias("Targaryen", "Targaryan");

    for (const auto& [parameter, label] : std::initializer_list<std::pair<const AnyParameter*, const char*>>{
             {&moveCost, "Health that a move costs"},
             {&northHealing, "Healing in the north"},
             {&woundDamage, "Damage of a wound"},
             {&martellWoundChance, "Martell wounds a foe"},
             {&poisonShare, "Share of a wound that is poison"},
             {&veerChance, "Veers after a move"},
             {&homingChance, "Turns toward home"},
             {&birthChance, "Has a child"},
             {&childhood, "Length of childhood"},
             {&birthNeighbors, "Most neighbours for a birth"},
             {&capacity, "Share of the map for a house"},
             {&minCapacity, "Least room for a house"},
             {&lannisterMaxAge, "Lifespan of a Lannister"},
             {&baratheonMaxAge, "Lifespan of a Baratheon"},
             {&martellMaxAge, "Lifespan of a Martell"},
             {&starkMaxAge, "Lifespan of a Stark"},
             {&tullyMaxAge, "Lifespan of a Tully"},
             {&startShare, "Share of the map filled at the start"},
             {&startAge, "Greatest age at the start"},
         }) {
        registry.addParameter(*parameter);
        registry.setLabel(*parameter, QString::fromUtf8(label));
    }
    registry.setForSetUpOnly(startShare);
    registry.setForSetUpOnly(startAge);

    registry.addScenario(
        {.name = "westeros",
         .description = "The great houses marry, feud and grow old. Watch whether births keep up with deaths.",
         .rows = 30,
         .cols = 46,
         .terrain = TERRAIN,
         .generator = preset,
         .setUp = setUpWesteros,
         .stepsPerSecond = 5,
         .setRules = setScenarioRules});
}

}  // namespace westeros
