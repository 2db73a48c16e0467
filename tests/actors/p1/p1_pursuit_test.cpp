#include "support/testing.h"

#include <gridworld/p1/archer.h>
#include <gridworld/p1/knight.h>
#include <gridworld/p1/wizard.h>
#include <gridworld/rock.h>
#include <gridworld/standard_registry.h>
#include <gridworld/world.h>

#include <set>

using namespace gridworld;
using namespace p1;

namespace {

/// A rival. These tests let only the hunter act, so it stands still.
Knight& addQuarry(World& world, Location cell) {
    auto& quarry = world.add<Knight>(cell);
    quarry.setColor(Color::RED);
    return quarry;
}

void addRocks(World& world, Location topLeft, Location bottomRight) {
    for (int row = topLeft.getRow(); row <= bottomRight.getRow(); ++row) {
        for (int col = topLeft.getCol(); col <= bottomRight.getCol(); ++col) {
            world.add<Rock>({row, col});
        }
    }
}

/// Three walls, round the square with these corners, that leave the west open.
void addTrap(World& world, Location topLeft, Location bottomRight) {
    addRocks(world, topLeft, {topLeft.getRow(), bottomRight.getCol()});
    addRocks(world, {bottomRight.getRow(), topLeft.getCol()}, bottomRight);
    addRocks(world, {topLeft.getRow(), bottomRight.getCol()}, bottomRight);
}

bool landsAHit(GameCharacter& hunter, const GameCharacter& quarry, int acts) {
    for (int act = 0; act < acts && quarry.getHealthPoints() == 100; ++act) {
        hunter.act();
    }
    return quarry.getHealthPoints() < 100;
}

/// A plain flood, to check the search against.
bool hasWay(const GameCharacter& hunter, Location target) {
    const Grid& grid = hunter.getGrid();
    std::vector<Location> cells{hunter.getLocation()};
    std::set<Location> seen;
    while (!cells.empty()) {
        const Location cell = cells.back();
        cells.pop_back();
        if (grid.getDistance(cell, target) <= hunter.getTraits().range) {
            return true;
        }
        for (const int heading : {Location::NORTH, Location::EAST, Location::SOUTH, Location::WEST}) {
            const Location next = grid.wrap(cell.getAdjacentLocation(heading));
            if (grid.isValid(next) && grid.get(next) == nullptr && seen.insert(next).second) {
                cells.push_back(next);
            }
        }
    }
    return false;
}

}  // namespace

class P1PursuitTest : public QObject {
    Q_OBJECT

private slots:
    void theTargetIsTheNearestActiveRivalByRowThenColumn() {
        World world(20, 20);
        auto& archer = world.add<Archer>({10, 10});
        const Archer& friendly = world.add<Archer>({10, 11});
        const std::array inOrder{&addQuarry(world, {12, 10}), &addQuarry(world, {7, 10}), &addQuarry(world, {10, 7}),
                                 &addQuarry(world, {10, 13})};
        for (Knight* quarry : inOrder) {
            quarry->setHealthPoints(15);
        }
        for (const Knight* quarry : inOrder) {
            archer.act();
            QCOMPARE(quarry->getHealthPoints(), 5);
        }
        archer.act();
        QCOMPARE(archer.getLocation(), Location(10, 10));
        QCOMPARE(friendly.getHealthPoints(), 100);
    }

    void aMoveIsAsLongAsAllowedButStopsInRange() {
        World world(1, 100);
        const Knight& quarry = addQuarry(world, {0, 37});
        auto& archer = world.add<Archer>({0, 0});
        for (const auto& [col, health] : {std::pair{5, 100}, {7, 100}, {7, 90}}) {
            archer.act();
            QCOMPARE(archer.getLocation(), Location(0, col));
            QCOMPARE(quarry.getHealthPoints(), health);
        }
    }

    void aWizardComesIntoRangeFromAnyDistance() {
        World world{UnboundedGrid()};
        const Knight& quarry = addQuarry(world, {-1'000'000'000, 1'000'000'000});
        auto& wizard = world.add<Wizard>({1'000'000'000, -1'000'000'000});
        QVERIFY(landsAHit(wizard, quarry, 3));
        QCOMPARE(wizard.getLocation(), Location(-999'999'950, 1'000'000'000));
    }

    void theWayRoundATorusIsTakenWhenItIsShorterOrTheOnlyOne() {
        World world(TorusGrid(1, 100));
        const Knight& quarry = addQuarry(world, {0, 80});
        auto& knight = world.add<Knight>({0, 1});
        knight.act();
        QCOMPARE(knight.getLocation(), Location(0, 99));
        world.add<Rock>({0, 95});
        QVERIFY(landsAHit(knight, quarry, 39));
    }

    void everyTypeGetsOutOfATrapOfAnyDepth() {
        for (const QString type : {"p1.Knight", "p1.Archer", "p1.Wizard"}) {
            for (const int depth : {10, 150}) {
                World world{UnboundedGrid()};
                addTrap(world, {-3, -depth}, {3, 1});
                const Knight& quarry = addQuarry(world, {0, 300});
                Actor& hunter = m_registry.getType(type).place(world, {0, 0});
                QVERIFY2(landsAHit(*hunter.as<GameCharacter>(), quarry, 320), qPrintable(type));
            }
        }
    }

    void withNoWayThereACharacterStays() {
        for (const GridKind& kind : m_registry.getGridKinds()) {
            for (const bool isHunterInside : {false, true}) {
                World world(GridShape(kind, 80, 80));
                addTrap(world, {10, 10}, {30, 30});
                addRocks(world, {10, 10}, {30, 10});
                const Location inside(20, 20);
                const Location outside(50, 60);
                const Knight& quarry = addQuarry(world, isHunterInside ? outside : inside);
                auto& knight = world.add<Knight>(isHunterInside ? inside : outside);
                knight.act();
                QCOMPARE(knight.getLocation(), isHunterInside ? inside : outside);
                world.getGrid().remove({10, 20});
                QVERIFY(landsAHit(knight, quarry, 100));
            }
        }
    }

    void inAMazeACharacterArrivesExactlyWhenThereIsAWay() {
        int ways = 0;
        for (int seed = 0; seed < 120; ++seed) {
            World world(GridShape(seed % 2 == 0 ? GridKind::bounded() : GridKind::torus(), 50, 110), Random(seed));
            GridGenerator{{{"Rock", 0.1 * (1 + (seed % 5))}}}.fill(world, m_registry);
            const Knight& quarry = addQuarry(world, {45, 56});
            const QStringList types{"p1.Knight", "p1.Archer", "p1.Wizard"};
            auto& hunter = *m_registry.getType(types[seed % 3]).place(world, {15, 3}).as<GameCharacter>();
            const bool isWay = hasWay(hunter, quarry.getLocation());
            QCOMPARE(landsAHit(hunter, quarry, isWay ? 300 : 1), isWay);
            QVERIFY(isWay || hunter.getLocation() == Location(15, 3));
            ways += isWay ? 1 : 0;
        }
        QVERIFY(ways > 40 && ways < 100);
    }

    void theHeroesScenarioIsWon() {
        for (int seed = 1; seed <= 30; ++seed) {
            World world(GridShape(m_registry.getGridKinds()[seed % 3], 60, 100), Random(seed));
            m_registry.setUpScenario(u"heroes", world);
            QCOMPARE(world.countOfSide(Color::RED), 24);
            QCOMPARE(world.countOfSide(Color::BLUE), 24);
            while (world.getOutcome() == Outcome::Undecided && world.getStep() < 200) {
                world.step();
            }
            QCOMPARE(world.getOutcome(), Outcome::Won);
        }
    }

    void aLargerFieldHasTheSameDensity() {
        World world(120, 500);
        m_registry.setUpScenario(u"heroes", world);
        QCOMPARE(world.countOfSide(Color::RED), 240);
        QCOMPARE(world.countOfSide(Color::BLUE), 240);
    }

private:
    Registry m_registry = standardRegistry();
};

GRIDWORLD_SUITE(P1PursuitTest, gridworld::testing::NoApplication)
#include "p1_pursuit_test.moc"
