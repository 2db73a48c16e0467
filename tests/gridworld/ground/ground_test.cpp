// Ground, generated land, and the routes over them.

#include "core/cancellation.h"
#include "gridworld/every_kind.h"
#include "gridworld/fixtures.h"
#include "in_memory.h"
#include "support/suite.h"

#include <gridworld/gridworld.h>
#include <gridworld/land_generator.h>
#include <gridworld/path_finder.h>
#include <gridworld/routes.h>

#include <QCryptographicHash>

#include <deque>
#include <map>
#include <set>

using namespace gridworld;
using namespace fixtures;
using testing::registry;

namespace {

constexpr std::array FORMS{LandForm::Continent, LandForm::Islands, LandForm::Valleys};

QByteArray symbolsOf(const World& world) {
    const Grid& grid = world.getGrid();
    QByteArray symbols;
    for (int index = 0; index < grid.getShape().getRows() * grid.getShape().getCols(); ++index) {
        symbols += grid.getGround({index / grid.getShape().getCols(), index % grid.getShape().getCols()}).getSymbol();
    }
    return symbols;
}

World landOf(const LandGenerator& land, const GridShape& shape, std::uint64_t seed) {
    World world(shape, Random(seed));
    land.fill(world);
    return world;
}

int countConnectedCells(World& world) {
    std::set<Location> seen{world.getRandomEmptyLocation().value()};
    for (std::deque<Location> queue{*seen.begin()}; !queue.empty(); queue.pop_front()) {
        std::ranges::copy_if(world.getGrid().getValidSideLocations(queue.front()), std::back_inserter(queue),
                             [&](Location cell) { return seen.insert(cell).second; });
    }
    return static_cast<int>(seen.size());
}

/// The distance of each cell from the nearest Banner of another side than @p side, by a search outward from them.
std::map<Location, int> distancesToRivalsOf(Color side, const World& world) {
    const Grid& grid = world.getGrid();
    std::map<Location, int> distances;
    std::deque<Location> queue;
    for (const Actor* actor : world.getActors()) {
        if (actor->is<Banner>() && actor->holdsSide() && actor->getColor() != side) {
            distances[queue.emplace_back(actor->getLocation())] = 0;
        }
    }
    for (; !queue.empty(); queue.pop_front()) {
        for (const Location cell : grid.getValidAdjacentLocations(queue.front())) {
            const Actor* const actor = grid.get(cell);
            const bool isNear = std::max(std::abs(cell.getRow() - 5), std::abs(cell.getCol() - 5)) < 9;
            const bool isOpen = !instanceOf<Rock>(actor) && (actor == nullptr || !actor->holdsSide());
            if (isNear && isOpen && distances.try_emplace(cell, distances[queue.front()] + 1).second) {
                queue.push_back(cell);
            }
        }
    }
    return distances;
}

/// The directions in which the neighbours of @p seeker with the least of these @p distances lie.
std::set<int> directionsDownhill(const Actor& seeker, const std::map<Location, int>& distances) {
    const Grid& grid = seeker.getGrid();
    std::map<int, std::set<int>> byDistance;
    for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::HALF_RIGHT) {
        if (const auto found = distances.find(grid.wrap(seeker.getLocation().getAdjacentLocation(direction)));
            found != distances.end()) {
            byDistance[found->second].insert(direction);
        }
    }
    return byDistance.empty() ? std::set<int>() : byDistance.begin()->second;
}

/// One random change to the ground, the Rocks, the Banners or the Bugs.
void changeSomething(World& world) {
    Random& random = world.getRandom();
    Grid& grid = world.getGrid();
    const auto anyCell = [&] {
        return Location{random.nextInt(grid.getShape().getRows()), random.nextInt(grid.getShape().getCols())};
    };
    const Location cell = anyCell();
    const Color color = random.pick(std::array{Color::RED, Color::BLUE, Color::WHITE});
    const int choice = random.nextInt(12);
    Actor* const actor = grid.get(cell);
    if (choice < 2 || !grid.isValid(cell)) {
        grid.setGround(cell, choice == 0 ? GroundKind::WATER : GroundKind::PLAIN);
    } else if (actor == nullptr && choice == 2) {
        world.add<Banner>(cell, color);
    } else if (actor == nullptr && choice < 5) {
        world.add<Bug>(cell, color);
    } else if (actor == nullptr && choice == 5) {
        world.add<Rock>(cell);
    } else if (actor != nullptr && choice < 8) {
        actor->removeSelfFromGrid();
    } else if (const Location next = anyCell(); actor != nullptr && choice < 10 && grid.isValid(next)) {
        actor->moveTo(next);
    } else if (instanceOf<Banner>(actor)) {
        choice == 10 ? actor->setColor(color) : actor->as<Banner>()->setRaised(!actor->holdsSide());
    }
}

}  // namespace

class GroundTest : public QObject {
    Q_OBJECT

private slots:
    void aSetUpCanBeCancelled() {
        const FileObserver observer{[](double /*done*/) { return false; }};
        for (const char* name : {"realms", "empires"}) {
            World world(100, 100);
            {
                const host::CancellationScope cancellation(observer);
                QVERIFY_THROWS_EXCEPTION(Cancelled, registry().setUpScenario(name, world));
            }
            QVERIFY(!world.getGrid().hasGround());
            registry().setUpScenario(name, world);
        }
    }

    void blockedGroundIsLikeAnEdge() {
        for (const GridShape& shape : everyKind(5, 5)) {
            World world(shape);
            Grid& grid = world.getGrid();
            Bug& bug = world.add<Bug>({2, 2});
            world.add<Rock>({1, 2});
            QVERIFY(!grid.hasGround() && grid.getGround({1, 2}) == GroundKind::PLAIN);
            grid.setGround({1, 2}, GroundKind::WATER);
            grid.setGround({2, 3}, GroundKind::MOUNTAIN);
            grid.setGround({2, 2}, GroundKind::FOREST);

            QCOMPARE(world.getActorCount(), 1);
            QVERIFY(!grid.isValid({1, 2}) && grid.get({1, 2}) == nullptr && !bug.canMove());
            QCOMPARE(grid.countValidCells(), 23);
            QCOMPARE(cellsOf(grid.getEmptyAdjacentLocations({2, 2})), "(1, 3) (3, 3) (3, 2) (3, 1) (2, 1) (1, 1)");
            QCOMPARE(grid.getValidAdjacentLocations({2, 2}), grid.getEmptyAdjacentLocations({2, 2}));
            QCOMPARE(cellsOf(grid.getValidSideLocations({2, 2})), "(3, 2) (2, 1)");
            QCOMPARE(findEndOfLeg(grid, {1, 0}, {Location::EAST, 4}), Location(1, 1));
            QCOMPARE(errorOf([&] { bug.moveTo({1, 2}); }), "location (1, 2) is water, where nobody can stand");
            QCOMPARE(errorOf([&] { world.add<Rock>({2, 3}); }), "location (2, 3) is mountain, where nobody can stand");
        }
    }

    void groundOutsideTheAreaOfAnUnboundedGridCountsToo() {
        World world{UnboundedGrid(3, 3)};
        world.getGrid().setGround({-9000, 1}, GroundKind::WATER);
        QCOMPARE(findEndOfLeg(world.getGrid(), {0, 1}, {Location::NORTH, 20'000}), Location(-8999, 1));
        world.add<Bug>({-8995, 1});
        run(world, 5);
        QCOMPARE(world.getGrid().get({-8999, 1})->getDirection(), Location::NORTHEAST);
        QVERIFY(!World(world).getGrid().isValid({-9000, 1}));
    }

    void randomEmptyCellsFollowTheGround() {
        World world(1, 3);
        world.getGrid().setGround({0, 0}, GroundKind::WATER);
        world.getRandomEmptyLocation();
        world.add<Rock>({0, 1});
        world.getGrid().setGround({0, 1}, GroundKind::WATER);
        world.getGrid().setGround({0, 2}, GroundKind::WATER);
        QVERIFY(!world.getRandomEmptyLocation());
        world.getGrid().setGround({0, 0}, GroundKind::FORD);
        QCOMPARE(world.getRandomEmptyLocation(), Location(0, 0));
    }

    void everyScenarioRunsOnLandAndSurvivesASave() {
        std::uint64_t seed = 0;
        for (const Scenario& scenario : registry().getScenarios()) {
            for (const GridShape& shape :
                 std::vector<GridShape>{BoundedGrid(24, 40), TorusGrid(24, 40), UnboundedGrid(24, 40)}) {
                ++seed;
                World world = landOf(LandGenerator(FORMS.at(seed / 2 % 3)), shape, seed);
                registry().setUpScenario(scenario.name, world);
                run(world, 20);
                World opened = testing::worldFrom(testing::worldBytes(world));
                run(world, 20);
                run(opened, 20);
                QCOMPARE(testing::worldBytes(opened), testing::worldBytes(world));
                QVERIFY(std::ranges::all_of(world.getActors(), [](const Actor* actor) {
                    return actor->getGrid().isValid(actor->getLocation());
                }));
            }
        }
    }

    void aUsersOwnKindIsSavedByName() {
        const GroundKind lava{"lava", '!', Color::ORANGE, GroundKind::Blocked, "Hot."};
        const GroundKind shallow{"water", 'w', Color::CYAN, GroundKind::Walkable, "It takes a built-in name."};
        World world(1, 3);
        world.getGrid().setGround({0, 0}, lava);
        world.getGrid().setGround({0, 1}, shallow);
        world.getGrid().setGround({0, 2}, GroundKind::WATER);
        VERIFY_CONTAINS(errorOf([&] { testing::worldBytes(world); }), "addGroundKind()");
        Registry own;
        own.addGroundKind(lava);
        own.addGroundKind(shallow);
        const QByteArray saved = testing::worldBytes(world, own);
        VERIFY_CONTAINS(saved, "layer @ground 0 \"plain\" \"lava\" \"water\" \"builtin.water\"\n0 0: 1 2 3\n");
        QCOMPARE(symbolsOf(testing::worldFrom(saved, own)), "!w~");
        VERIFY_CONTAINS(errorOf([&] { testing::worldFrom(saved); }), "kind of ground 'lava'");
        VERIFY_CONTAINS(errorOf([&] {
                            own.addGroundKind({"tar", '!', {}, GroundKind::Blocked, ""});
                        }),
                        "no other kind has");
    }

    void aFileWithAnActorInTheWaterIsRefused() {
        World world(1, 2);
        world.add<Rock>({0, 1});
        world.getGrid().setGround({0, 0}, GroundKind::WATER);
        VERIFY_CONTAINS(errorOf([&] { testing::worldFrom(testing::worldBytes(world).replace("0 0: 1", "0 0: 1*2")); }),
                        "the cell (0, 1) holds an actor, so it can't be water");
    }

    void allGeneratedLandIsConnected() {
        for (std::uint64_t seed = 0; seed < 240; ++seed) {
            Random random(seed);
            LandGenerator land(FORMS.at(seed % 3));
            if (seed % 4 != 0) {
                land.water = random.nextDouble() * LandGenerator::MAX_WATER;
                land.mountains = random.nextDouble() * LandGenerator::MAX_MOUNTAINS;
            }
            const int greatest = seed % 5 == 0 ? 4 : 60;
            const int rows = 1 + random.nextInt(greatest);
            const int cols = 1 + random.nextInt(greatest);
            World world =
                landOf(land, {random.chance(0.5) ? GridKind::bounded() : GridKind::torus(), rows, cols}, seed);
            QCOMPARE(drawsOf(world), 0);
            QCOMPARE(countConnectedCells(world), world.getGrid().countValidCells());
        }
    }

    void landHasAboutTheSharesThatWereAskedFor() {
        for (const LandForm form : FORMS) {
            LandGenerator land(form);
            land.water = 0.5;
            land.forest = 0.4;
            land.mountains = 0.1;
            const QByteArray symbols = symbolsOf(landOf(land, BoundedGrid(100, 100), 1));
            // Fords are laid over water, and passes are cut through the mountains.
            QVERIFY(std::abs(symbols.count('~') + symbols.count('=') - 5000) < 300);
            QVERIFY(std::abs(symbols.count('f') - ((10'000 - symbols.count('~')) * 2 / 5)) <= 1);
            QVERIFY(symbols.count('^') > 150 && symbols.count('^') < 550);
            land.water = 0.9;
            VERIFY_CONTAINS(errorOf([&] { landOf(land, BoundedGrid(5, 5), 1); }), "water must be from 0 to 0.8");
        }
    }

    void landWrapsRoundATorus() {
        for (const LandForm form : FORMS) {
            int acrossEdge = 0;
            int inside = 0;
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const World world = landOf(LandGenerator(form), TorusGrid(50, 50), seed);
                const Grid& grid = world.getGrid();
                for (int along = 0; along < 50; ++along) {
                    for (const int line : {0, 25}) {
                        int& changes = line == 0 ? acrossEdge : inside;
                        changes += grid.getGround({line - 1, along}) != grid.getGround({line, along}) ? 1 : 0;
                        changes += grid.getGround({along, line - 1}) != grid.getGround({along, line}) ? 1 : 0;
                    }
                }
            }
            QVERIFY2(acrossEdge < inside * 3 / 2,
                     qPrintable(QStringLiteral("%1 against %2").arg(acrossEdge).arg(inside)));
        }
    }

    /// Users' seeds rely on the land, so it must be the same on any compiler. This is the land of release 1.1.
    void aSeedAlwaysGivesTheSameLand() {
        QCryptographicHash hash(QCryptographicHash::Md5);
        for (const LandForm form : FORMS) {
            LandGenerator land(form);
            if (form == LandForm::Continent) {
                land.hasBays = false;
                land.water = 0.32;
                land.mountains = 0.08;
            }
            hash.addData(symbolsOf(landOf(land, BoundedGrid(38, 52), 1)));
            hash.addData(symbolsOf(landOf(land, TorusGrid(90, 70), 2)));
        }
        QCOMPARE(hash.result().toHex(), "715cf0c96c7c3d4f5ca5bd8c9b2cbe83");
    }

    void aSeedAlwaysGivesTheSameBays() {
        const QByteArray symbols = symbolsOf(landOf(LandGenerator(LandForm::Continent), BoundedGrid(38, 52), 1));
        QCOMPARE(QCryptographicHash::hash(symbols, QCryptographicHash::Md5).toHex(),
                 "fe39f7da9afec56259fd9a2a8ef99b38");
    }

    void routesAreThoseThatASearchFinds() {
        std::vector<GridShape> shapes = everyKind(10, 11);
        shapes.emplace_back(TorusGrid(2, 9));
        for (const GridShape& shape : shapes) {
            World world(shape, Random(7));
            for (int round = 0; round < 600; ++round) {
                for (int count = 0; count <= round % 4; ++count) {
                    changeSomething(world);
                }
                const std::vector<Bug*> bugs = world.getActorsOfType<Bug>();
                std::map<Color, std::map<Location, int>> distances;
                for (std::size_t index = round % 3; index < bugs.size(); index += 3) {
                    const Color side = bugs[index]->getColor();
                    if (!distances.contains(side)) {
                        distances[side] = distancesToRivalsOf(side, world);
                    }
                    const DirectionList found = findDirectionsToRival<Banner>(*bugs[index]);
                    QVERIFY(std::ranges::is_permutation(found, directionsDownhill(*bugs[index], distances[side])));
                }
                const auto isRedBanner = [](const Banner* banner) {
                    return banner->holdsSide() && banner->getColor() == Color::RED;
                };
                QCOMPARE(world.countOnSide<Banner>(Color::RED),
                         std::ranges::count_if(world.getActorsOfType<Banner>(), isRedBanner));
            }
        }
    }

    void theMostDirectWayComesFirst() {
        World world(9, 9);
        world.add<Banner>({4, 8}, Color::BLUE);
        QVERIFY(findDirectionsToRival<Banner>(world.add<Bug>({4, 0})) ==
                DirectionList({Location::EAST, Location::NORTHEAST, Location::SOUTHEAST}));
    }
};

GRIDWORLD_SUITE(GroundTest, QCoreApplication)
#include "ground_test.moc"
