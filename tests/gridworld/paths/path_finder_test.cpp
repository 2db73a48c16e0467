#include "support/testing.h"

#include <gridworld/path_finder.h>
#include <gridworld/rock.h>
#include <gridworld/world.h>

#include <set>

using namespace gridworld;

namespace {

constexpr int ROWS = 14;
constexpr int COLS = 22;

/// A plain flood fill. On an unbounded grid it keeps to a ring of cells round the rocks.
bool hasWay(const Grid& grid, Location start, Location target, int range) {
    std::set<Location> seen{start};
    for (std::vector<Location> pending{start}; !pending.empty();) {
        const Location here = pending.back();
        pending.pop_back();
        if (grid.getDistance(here, target) <= range) {
            return true;
        }
        for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::RIGHT) {
            const Location next = grid.wrap(here.getAdjacentLocation(direction));
            const bool isNear =
                next.getRow() >= -1 && next.getRow() <= ROWS && next.getCol() >= -1 && next.getCol() <= COLS;
            if (isNear && grid.isValid(next) && grid.get(next) == nullptr && seen.insert(next).second) {
                pending.push_back(next);
            }
        }
    }
    return false;
}

Location randomCell(Random& random) {
    const int row = random.nextInt(ROWS);
    return {row, random.nextInt(COLS)};
}

/// Adds, moves or removes one rock.
void disturb(World& world, Random& random) {
    const Location cell = randomCell(random);
    Actor* const rock = world.getGrid().get(cell);
    if (rock == nullptr) {
        world.add<Rock>(cell);
    } else if (random.chance(0.2)) {
        rock->moveTo(randomCell(random));
    } else {
        rock->removeSelfFromGrid();
    }
}

}  // namespace

class PathFinderTest : public QObject {
    Q_OBJECT

private slots:
    /// The same questions come again and again, so that remembered answers are put to the test.
    void aWayIsFoundExactlyWhileThereIsOne() {
        int found = 0;
        int asked = 0;
        for (const GridKind& kind : {GridKind::bounded(), GridKind::torus(), GridKind::unbounded()}) {
            World world({kind, ROWS, COLS});
            for (Random random(5); world.getStep() < 1500; world.step()) {
                disturb(world, random);
                for (Random questions(9); questions.nextInt(16) != 0; ++asked) {
                    const Location start = randomCell(questions);
                    const Location target = randomCell(questions);
                    const int range = questions.nextInt(4);
                    const PathFinder finder(world.getGrid(), target, range);
                    const bool isExpected = finder.getGap(start) > 0 && hasWay(world.getGrid(), start, target, range);
                    QCOMPARE(finder.findFirstLeg(start, 1000).has_value(), isExpected);
                    found += isExpected ? 1 : 0;
                }
            }
        }
        QVERIFY(found > 1000 && asked - found > 1000);
    }

    void aLegEndsBeforeWhatIsInTheWay() {
        World world{UnboundedGrid()};
        world.add<Rock>({0, -70'000});
        world.add<Rock>({1, -50'000});
        QCOMPARE(findEndOfLeg(world.getGrid(), {0, 0}, {Location::WEST, 900'000}), Location(0, -69'999));
        QCOMPARE(findEndOfLeg(world.getGrid(), {0, 0}, {Location::SOUTH, 3}), Location(3, 0));
    }

    void impossibleQuestionsAreRefused() {
        const World world;
        const Grid& grid = world.getGrid();
        VERIFY_CONTAINS(errorOf([&] {
                            findEndOfLeg(grid, {}, {Location::NORTHEAST, 1});
                        }),
                        "north, east, south or west");
        VERIFY_CONTAINS(errorOf([&] { PathFinder(grid, {}, -1).getGap({}); }), "0 or more");
        VERIFY_CONTAINS(errorOf([&] { PathFinder(grid, {}, 1).findFirstLeg({5, 5}, 0); }), "1 or more");
        VERIFY_CONTAINS(errorOf([&] { PathFinder(grid, {}, 1).findFirstLeg({50, 5}, 9); }), "(50, 5)");
    }
};

GRIDWORLD_SUITE(PathFinderTest, gridworld::testing::NoApplication)
#include "path_finder_test.moc"
