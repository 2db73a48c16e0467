#include "support/testing.h"

#include <gridworld/limits.h>
#include <gridworld/p1/archer.h>
#include <gridworld/p1/knight.h>
#include <gridworld/p1/wizard.h>
#include <gridworld/rock.h>
#include <gridworld/world.h>

#include <limits>

using namespace gridworld;
using namespace p1;

static_assert(std::is_abstract_v<GameCharacter>);

namespace {

constexpr int MOST = std::numeric_limits<int>::max();
constexpr int LEAST = std::numeric_limits<int>::min();

QPoint positionOf(const GameCharacter& character) {
    return {character.getX(), character.getY()};
}

template <class Character>
QPoint afterMove(QPoint start, char direction, int distance) {
    Character character("Walker", start.x(), start.y());
    character.move(direction, distance);
    return positionOf(character);
}

/// The health points that one attack takes, or -1 if it is false and takes none.
template <class Character>
int damage(QPoint from, QPoint to) {
    Knight target("Target", to.x(), to.y());
    const bool landed = Character("Attacker", from.x(), from.y()).attack(target);
    return 100 - target.getHealthPoints() - (landed ? 0 : 1);
}

}  // namespace

class P1CharacterTest : public QObject {
    Q_OBJECT

private slots:
    void aCharacterDescribesItself() {
        const Archer archer("Robin %2", 3, -4);
        QCOMPARE(archer.getName(), "Robin %2");
        QCOMPARE(archer.toString(), "Name: Robin %2, Type: Archer, Health points: 100, Position: (3, -4)");
    }

    void movesFollowTheLetterInEitherCase() {
        for (const auto& [letters, end] : {std::pair{"Nn", QPoint(0, 3)},
                                           {"Ss", QPoint(0, -3)},
                                           {"Ee", QPoint(3, 0)},
                                           {"Ww", QPoint(-3, 0)},
                                           {"X ", QPoint(0, 0)},
                                           {"\0\xce", QPoint(0, 0)}}) {
            QCOMPARE(afterMove<Archer>({}, letters[0], 3), end);
            QCOMPARE(afterMove<Archer>({}, letters[1], 3), end);
        }
    }

    void movesAreLimited() {
        for (const auto& [distance, archer, knight] : {std::tuple{LEAST, 0, 0},
                                                       {-1, 0, 0},
                                                       {0, 0, 0},
                                                       {1, 1, 1},
                                                       {2, 2, 2},
                                                       {3, 3, 2},
                                                       {5, 5, 2},
                                                       {6, 5, 2},
                                                       {MOST, 5, 2}}) {
            QCOMPARE(afterMove<Archer>({}, 'E', distance).x(), archer);
            QCOMPARE(afterMove<Knight>({}, 'E', distance).x(), knight);
            QCOMPARE(afterMove<Wizard>({}, 'E', distance).x(), std::max(distance, 0));
        }
    }

    void coordinatesStopAtTheLimitsOfInt() {
        QCOMPARE(afterMove<Knight>({MOST - 1, 0}, 'E', 2).x(), MOST);
        QCOMPARE(afterMove<Knight>({LEAST + 1, 0}, 'W', 2).x(), LEAST);
        QCOMPARE(afterMove<Wizard>({0, MOST}, 'N', MOST).y(), MOST);
        QCOMPARE(afterMove<Wizard>({0, -5}, 'S', MOST).y(), LEAST);
        QCOMPARE(afterMove<Wizard>({0, LEAST}, 'N', MOST).y(), -1);
    }

    void attacksReachExactlyTheRange() {
        QCOMPARE(damage<Archer>({}, {30, 0}), 10);
        QCOMPARE(damage<Archer>({}, {-18, 24}), 10);
        QCOMPARE(damage<Archer>({}, {30, 1}), -1);
        QCOMPARE(damage<Knight>({}, {0, -5}), 20);
        QCOMPARE(damage<Knight>({}, {3, 4}), 20);
        QCOMPARE(damage<Knight>({}, {1, 5}), -1);
        QCOMPARE(damage<Knight>({}, {0, 0}), 20);
        QCOMPARE(damage<Wizard>({}, {30, -40}), 30);
        QCOMPARE(damage<Wizard>({}, {-50, 1}), -1);
    }

    void distancesDoNotOverflow() {
        QCOMPARE(damage<Wizard>({MOST, MOST}, {LEAST, LEAST}), -1);
        QCOMPARE(damage<Wizard>({LEAST, 0}, {MOST, 0}), -1);
        QCOMPARE(damage<Wizard>({}, {65536, 0}), -1);
        QCOMPARE(damage<Wizard>({}, {LEAST, LEAST}), -1);
        QCOMPARE(damage<Knight>({MOST, LEAST}, {MOST - 3, LEAST + 4}), 20);
    }

    void healthStopsAtZero() {
        Wizard wizard("Merlin", 0, 0);
        Wizard target("Morgana", 1, 0);
        for (const int left : {70, 40, 10, 0, 0}) {
            QVERIFY(wizard.attack(target));
            QCOMPARE(target.getHealthPoints(), left);
        }
        VERIFY_CONTAINS(errorOf([&] { target.setHealthPoints(-1); }), "0 or more");
    }

    void tenHealthPointsAreActiveAndNineAreNot() {
        for (const int health : {10, 9}) {
            const bool isActive = health == 10;
            Knight knight("Kay", 0, 0);
            Archer target("Robin", 1, 0);
            knight.setHealthPoints(health);
            knight.move('N', 1);
            QCOMPARE(knight.getY(), isActive ? 1 : 0);
            QCOMPARE(knight.attack(target), isActive);
            QCOMPARE(target.getHealthPoints(), isActive ? 80 : 100);
            QCOMPARE(knight.getAppearance().fallen, !isActive);
            QCOMPARE(knight.getAppearance().range, isActive ? 5.0 : 0.0);
        }
    }

    void inAGridThePositionFollowsTheLocation() {
        World world(10, 20);
        auto& archer = world.add<Archer>({7, 4}, "Robin", 99, 99);
        QCOMPARE(positionOf(archer), QPoint(4, 2));
        archer.move('N', 3);
        QCOMPARE(archer.getLocation(), Location(4, 4));
        archer.moveTo({0, 19});
        archer.removeSelfFromGrid();
        QCOMPARE(positionOf(archer), QPoint(19, 9));
        archer.move('E', 2);
        QCOMPARE(positionOf(archer), QPoint(21, 9));

        World unbounded{UnboundedGrid()};
        QCOMPARE(positionOf(unbounded.add<Knight>({7, -4})), QPoint(-4, -7));
    }

    void movesStopBeforeEdgesAndOccupiedCells() {
        World world(10, 20);
        auto& wizard = world.add<Wizard>({5, 5});
        world.add<Rock>({5, 9});
        wizard.move('E', MOST);
        QCOMPARE(wizard.getLocation(), Location(5, 8));
        wizard.move('S', MOST);
        QCOMPARE(wizard.getLocation(), Location(9, 8));
    }

    void movesAndAttacksGoRoundATorus() {
        World world(TorusGrid(10, 20));
        auto& wizard = world.add<Wizard>({5, 5});
        wizard.move('E', MOST);
        QCOMPARE(wizard.getLocation(), Location(5, 12));
        auto& knight = world.add<Knight>({4, 12});
        wizard.move('S', MOST);
        QCOMPARE(wizard.getLocation(), Location(3, 12));
        knight.moveTo({0, 0});
        QVERIFY(knight.attack(world.add<Archer>({7, 16})));
        QVERIFY(!knight.attack(world.add<Archer>({6, 16})));
    }

    void aWizardCrossesAnUnboundedGridInOneMove() {
        World world{UnboundedGrid()};
        auto& wizard = world.add<Wizard>({0, 0});
        world.add<Rock>({0, -900'000'000});
        world.add<Rock>({1, -800'000'000});
        world.add<Rock>({0, 5});
        wizard.move('W', MOST);
        QCOMPARE(wizard.getLocation(), Location(0, -899'999'999));
        wizard.move('N', MOST);
        QCOMPARE(wizard.getY(), limits::MAX_COORDINATE);
        wizard.move('S', MOST);
        QCOMPARE(wizard.getY(), -limits::MAX_COORDINATE);
    }

    void aCharacterInAGridAndOneOutsideMeetByPosition() {
        World world(10, 20);
        auto& inside = world.add<Knight>({9, 0});
        Knight near("Near", 3, 4);
        Knight far("Far", 4, 4);
        Rock nowhere;
        QVERIFY(inside.attack(near) && near.attack(inside));
        QVERIFY(!inside.attack(far) && !far.attack(inside) && !inside.attack(nowhere));
    }

    void theNamelessGetDistinctNames() {
        World world;
        QCOMPARE(world.add<Knight>({0, 0}).getName(), "Knight 1");
        QCOMPARE(world.add<Knight>({0, 0}).getName(), "Knight 2");
        QCOMPARE(world.add<Knight>({0, 1}, "Kay").getName(), "Kay");
        QCOMPARE(World(world).add<Archer>({0, 2}).getName(), "Archer 4");
    }

    void theFallenStayButHoldNoSide() {
        World world;
        auto& wizard = world.add<Wizard>({0, 0});
        auto& knight = world.add<Knight>({9, 9});
        knight.setHealthPoints(39);
        world.step();
        QCOMPARE(knight.getHealthPoints(), 9);
        QCOMPARE(world.getWinner().value(), wizard.getColor());
        QVERIFY(wizard.attack(knight));
        QCOMPARE(knight.getHealthPoints(), 0);
        QCOMPARE(knight.getLocation(), Location(9, 9));
        knight.setHealthPoints(10);
        QCOMPARE(world.countOfSide(knight.getColor()), 1);
    }
};

GRIDWORLD_SUITE(P1CharacterTest, gridworld::testing::NoApplication)
#include "p1_character_test.moc"
