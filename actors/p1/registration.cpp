#include "registration.h"

#include "archer.h"
#include "knight.h"
#include "wizard.h"

#include <gridworld/world.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

using namespace gridworld;

namespace p1 {
namespace {

/// A map has one battlefield for each of this many columns, and at least one. It has a camp at each end.
constexpr int FIELD_COLS = 100;
constexpr double CHARACTERS_PER_CELL = 0.008;
/// A party has at least this many members, if there are three rows for each.
constexpr int SMALL_PARTY = 8;
constexpr double ROCKS_PER_CELL = 0.04;
constexpr int ATTEMPTS_PER_CHARACTER = 200;

/// The types of a party's members, in the order in which they are added. The list repeats for a larger party.
constexpr std::array PARTY_TYPES{"p1.Knight", "p1.Archer", "p1.Wizard", "p1.Knight", "p1.Archer", "p1.Knight",
                                 "p1.Knight", "p1.Archer", "p1.Knight", "p1.Knight", "p1.Archer", "p1.Knight"};

/// A strip of columns, as high as the grid, in which a party starts.
struct Camp {
    int firstCol = 0;
    int cols = 1;
    Color party;
    int facing = Location::EAST;
};

/// The first valid cell from @p cell on toward @p direction, or else the last cell of the row. A party whose camp is in
/// the sea starts on the shore.
Location landingOf(const Grid& grid, Location cell, int direction) {
    const int lastCol = direction == Location::EAST ? grid.getShape().getCols() - 1 : 0;
    while (!grid.isValid(cell) && cell.getCol() != lastCol) {
        cell = cell.getAdjacentLocation(direction);
    }
    return cell;
}

/// Adds @p count characters at random empty cells of @p camp, as far as there is room.
void addParty(World& world, const Registry& registry, const Camp& camp, int count) {
    const Grid& grid = world.getGrid();
    int attemptsLeft = count * ATTEMPTS_PER_CHARACTER;
    int placed = 0;
    // Both camps of a grid with one column are the same, so the other party may have taken the only cell.
    while (placed < count && attemptsLeft > 0 && world.getActorCount() < grid.countValidCells()) {
        --attemptsLeft;
        const int row = world.getRandom().nextInt(grid.getShape().getRows());
        const int col = camp.firstCol + world.getRandom().nextInt(camp.cols);
        const Location cell = landingOf(grid, {row, col}, camp.facing);
        if (grid.isValid(cell) && grid.get(cell) == nullptr) {
            const ActorType& type = registry.getType(QString::fromLatin1(PARTY_TYPES[placed % PARTY_TYPES.size()]));
            ++placed;
            type.place(world, cell, [&](Actor& character) {
                character.setColor(camp.party);
                character.setDirection(camp.facing);
            });
        }
    }
}

/// A wider grid gets more battlefields side by side, so the way to the enemy stays as long. The parties swap ends in
/// every second battlefield, so that neighbouring camps belong to the same party.
void setUpHeroes(World& world, const Registry& registry) {
    const GridShape& shape = world.getGrid().getShape();
    const std::int64_t fields = std::max(shape.getCols() / FIELD_COLS, 1);
    for (int field = 0; field < fields; ++field) {
        const auto west = static_cast<int>(std::int64_t{shape.getCols()} * field / fields);
        const auto east = static_cast<int>(std::int64_t{shape.getCols()} * (field + 1) / fields);
        const int campCols = std::max((east - west) / 8, 1);
        const double characters = CHARACTERS_PER_CELL * shape.getRows() * (east - west);
        const int fewest = std::clamp(shape.getRows() / 3, 1, SMALL_PARTY);
        const int each = std::max(static_cast<int>(std::lround(characters / 2)), fewest);
        addParty(world, registry, {west, campCols, getSideColor(field % 2), Location::EAST}, each);
        addParty(world, registry, {east - campCols, campCols, getSideColor(1 - (field % 2)), Location::WEST}, each);
    }
    GridGenerator{{{"Rock", ROCKS_PER_CELL}}}.fill(world, registry);
}

}  // namespace

void registerFamily(Registry& registry) {
    registry.beginFamily("Heroes");
    registry.add<Archer>("p1.Archer")
        .setDescription("A hero who moves 5 cells, and hits for 10 within a ring of 30 cells.");
    registry.add<Knight>("p1.Knight")
        .setDescription("A hero who moves 2 cells, and hits for 20 within a ring of 5 cells.");
    registry.add<Wizard>("p1.Wizard")
        .setDescription("A hero who moves any distance, and hits for 30 within a ring of 50 cells.");

    registry.addScenario(
        {.name = "heroes",
         .description = "Two parties of knights, archers and wizards meet. Watch the wizards strike from afar.",
         .rows = 28,
         .cols = 46,
         .generator = {{{"p1.Knight", 0.006}, {"p1.Archer", 0.0045}, {"p1.Wizard", 0.0015}, {"Rock", ROCKS_PER_CELL}}},
         .setUp = setUpHeroes,
         .stepsPerSecond = 1,
         .previewStep = 1});
}

}  // namespace p1
