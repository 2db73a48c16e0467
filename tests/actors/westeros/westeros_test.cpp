#include "chronicle.h"
#include "support/testing.h"

#include <gridworld/rock.h>
#include <gridworld/standard_registry.h>
#include <gridworld/westeros/baratheon.h>
#include <gridworld/westeros/lannister.h>
#include <gridworld/westeros/martell.h>
#include <gridworld/westeros/stark.h>
#include <gridworld/westeros/targaryan.h>
#include <gridworld/westeros/tully.h>

#include <cmath>
#include <limits>

using namespace gridworld;
using namespace westeros;

static_assert(std::is_abstract_v<House> && std::is_abstract_v<NorthHouse> && std::is_abstract_v<SouthHouse>);
static_assert(std::derived_from<Stark, NorthHouse> && std::derived_from<Tully, NorthHouse>);
static_assert(std::derived_from<Lannister, SouthHouse> && std::derived_from<Baratheon, SouthHouse> &&
              std::derived_from<Martell, SouthHouse>);
static_assert(!std::derived_from<Targaryan, NorthHouse> && !std::derived_from<Targaryan, SouthHouse>);

namespace {

constexpr int ADULT = 11;
constexpr int MEETINGS = 4000;

// In the tables, a row is the house that acts and a column the other, both in this order.
constexpr std::array HOUSES{"Stark", "Tully", "Lannister", "Baratheon", "Targaryan", "Martell"};
constexpr int MARRIES[6][6] = {{0, 1, 0, 0, 0, 0}, {1, 0, 0, 0, 0, 0}, {0, 0, 1, 1, 0, 0},
                               {0, 0, 1, 0, 0, 0}, {0, 0, 0, 0, 1, 0}, {0, 0, 0, 0, 0, 1}};
constexpr double WOUNDS[6][6] = {{0, 0, 0.4, 0, 0, 0}, {0, 0, 0.2, 0, 0, 0}, {0.6, 0.8, 0, 0, 0, 0},
                                 {0, 0, 0, 0, 1, 0},   {1, 1, 1, 0, 0, 1},   {0, 0, 0.5, 0, 0.5, 0}};

House& place(World& world, const QString& house, Location cell) {
    return *standardRegistry().getType(house).place(world, cell).as<House>();
}

/// Within four standard deviations of MEETINGS draws, so exactly for a chance of 0 or 1.
bool fits(int successes, double chance) {
    return std::abs(successes - (MEETINGS * chance)) <= 4 * std::sqrt(MEETINGS * chance * (1 - chance));
}

/// How many of MEETINGS attempts give a child, which is taken away each time.
int countBirths(House& parent, const House& partner) {
    int births = 0;
    for (int trial = 0; trial < MEETINGS; ++trial) {
        if (House* child = parent.reproduceWithHouse(partner)) {
            child->die();
            ++births;
        }
    }
    return births;
}

}  // namespace

class WesterosTest : public QObject {
    Q_OBJECT

private slots:
    void everyPairFollowsTheTables_data() {
        QTest::addColumn<int>("row");
        QTest::addColumn<int>("col");
        for (int pair = 0; pair < 36; ++pair) {
            QTest::addRow("%s, %s", HOUSES[pair / 6], HOUSES[pair % 6]) << pair / 6 << pair % 6;
        }
    }

    void everyPairFollowsTheTables() {
        QFETCH(int, row);
        QFETCH(int, col);
        World world(BoundedGrid(50, 50), Random((6 * row) + col));
        House& one = place(world, HOUSES[row], {5, 5});
        House& other = place(world, HOUSES[col], {5, 6});
        const Random before = world.getRandom();
        QCOMPARE(one.canReproduceWithHouse(other), MARRIES[row][col] == 1);
        QCOMPARE(one.canHarmHouse(other), WOUNDS[row][col] > 0);
        QVERIFY(world.getRandom() == before);

        int wounds = 0;
        for (int trial = 0; trial < MEETINGS; ++trial) {
            one.harmHouse(other);
            wounds += other.getHealth() < 100 ? 1 : 0;
            other.setHealth(100);
        }
        QVERIFY2(fits(wounds, WOUNDS[row][col]), qPrintable(QString::number(wounds)));

        one.setAge(ADULT);
        const double members = row == col ? 2 : 1;
        QVERIFY(fits(countBirths(one, other), MARRIES[row][col] * 0.4 * (1 - (members / 100))));
    }

    void eachHouseHasItsWordsSigilAndColor() {
        const QStringList words{"Winter is Coming", "Family, Duty, Honor", "Hear me roar!",
                                "Ours is the fury", "Fire and blood",      "Unbowed, Unbent, Unbroken"};
        const QStringList sigils{"direwolf", "trout", "lion", "stag", "dragon", "sun"};
        World world;
        for (int index = 0; index < 6; ++index) {
            House& member = place(world, HOUSES[index], {0, index});
            member.setColor(Color::PINK);
            member.setHealth(25);
            QCOMPARE(member.getWords(), words[index]);
            QCOMPARE(member.getAppearance().sprite, ":/gridworld/sprites/" + sigils[index] + ".svg");
            QCOMPARE(member.getAppearance().health.value(), 0.25);
        }
        QCOMPARE(world.countOfSide(Color::PINK), 0);
        QCOMPARE(world.getSides().size(), 6U);
        QVERIFY(place(world, "Targaryen", {1, 0}).is<Targaryan>());
    }

    void housesDieOfAgeInOrder() {
        World world(1, 1);
        Chronicle chronicle;
        world.setListener(&chronicle);
        for (const auto& [house, maxAge] :
             {std::pair{"Lannister", 160}, {"Baratheon", 200}, {"Martell", 230}, {"Stark", 260}, {"Tully", 300}}) {
            House& member = place(world, house, {0, 0});
            for (int move = 0; move < maxAge; ++move) {
                member.act();
            }
            QVERIFY(!member.isOld() && !member.isDead());
            member.act();
            QVERIFY(member.isOld() && member.isDead() && !member.isInGrid());
        }
        QCOMPARE(chronicle.deaths, QList<Cause>(5, Cause::OldAge));
    }

    void aTargaryanDiesOnlyInCombat() {
        World world;
        House& dragon = world.add<Targaryan>({5, 5});
        dragon.setAge(std::numeric_limits<int>::max() - 10);
        for (int step = 0; step < 1000; ++step) {
            world.step();
        }
        QCOMPARE(dragon.getHealth(), 1.0);
        QVERIFY(!dragon.isOld());
        dragon.setHealth(0.5);
        dragon.move();
        QCOMPARE(dragon.getHealth(), 0.5);
        dragon.addPoison(5);
        dragon.move();
        QVERIFY(dragon.isDead());
    }

    void homelandsAreJudgedWhereAMoveStarts_data() {
        QTest::addColumn<bool>("isUnbounded");
        QTest::addColumn<int>("border");
        QTest::newRow("11 rows") << false << 5;
        QTest::newRow("unbounded") << true << 0;
    }

    void homelandsAreJudgedWhereAMoveStarts() {
        QFETCH(bool, isUnbounded);
        QFETCH(int, border);
        World world(GridShape(isUnbounded ? GridKind::unbounded() : GridKind::bounded(), 11, 11));
        for (const QString house : HOUSES) {
            House& leavingNorth = place(world, house, {border - 1, 2});
            House& leavingSouth = place(world, house, {border, 4});
            leavingNorth.setDirection(Location::SOUTH);
            for (House* member : {&leavingNorth, &leavingSouth}) {
                member->setHealth(50);
                member->move();
                QCOMPARE(member->getAge(), 1);
            }
            QCOMPARE(leavingNorth.getHealth(), leavingNorth.is<NorthHouse>() ? 50.25 : 49.75);
            QCOMPARE(leavingSouth.getHealth(), 49.75);
            QCOMPARE(leavingNorth.getLocation(), Location(border, 2));
            QCOMPARE(leavingSouth.getLocation(), Location(border - (leavingSouth.is<SouthHouse>() ? 2 : 1), 4));
            leavingNorth.die();
            leavingSouth.die();
        }
    }

    void theNorthHealsOnlyToFullHealth() {
        World world;
        House& stark = world.add<Stark>({3, 3});
        stark.setHealth(99.9);
        stark.move();
        QCOMPARE(stark.getHealth(), 100.0);
    }

    void aBlockedMemberTurnsAndPaysAndNeverJumps() {
        World world;
        world.add<Rock>({7, 3});
        House& lion = world.add<Lannister>({9, 3});
        lion.move();
        QCOMPARE(lion.getLocation(), Location(8, 3));
        lion.setDirection(Location::NORTH);
        lion.move();
        QCOMPARE(lion.getLocation(), Location(8, 3));
        QVERIFY(lion.getDirection() != Location::NORTH);
        QCOMPARE(lion.getAge(), 2);
        QCOMPARE(lion.getHealth(), 99.5);
    }

    void theWalkVeersEvenlyAndHeadsHome() {
        World world(TorusGrid(40, 40));
        const auto countTurns = [&](const QString& house, int row, int direction) {
            House& member = place(world, house, {row, 5});
            int count = 0;
            for (int trial = 0; trial < MEETINGS; ++trial) {
                member.moveTo({row, 5});
                member.setDirection(Location::EAST);
                member.setAge(0);
                member.setHealth(100);
                member.move();
                count += member.getDirection() == direction ? 1 : 0;
            }
            member.die();
            return count;
        };
        QVERIFY(fits(countTurns("Targaryan", 25, Location::NORTHEAST), 0.15));
        QVERIFY(fits(countTurns("Targaryan", 25, Location::SOUTHEAST), 0.15));
        QVERIFY(fits(countTurns("Stark", 15, Location::NORTH), 0));
        QVERIFY(fits(countTurns("Stark", 22, Location::NORTH), 0.1));
        QVERIFY(fits(countTurns("Stark", 38, Location::SOUTH), 0.1));
        QVERIFY(fits(countTurns("Martell", 17, Location::SOUTH), 0.1));
    }

    void membersCollideWhenTheirCellsTouch() {
        World world(TorusGrid(10, 10));
        House& corner = world.add<Stark>({0, 0});
        QVERIFY(corner.collidesWithHouse(world.add<Tully>({1, 1})));
        QVERIFY(corner.collidesWithHouse(world.add<Tully>({9, 0})));
        QVERIFY(!corner.collidesWithHouse(world.add<Tully>({0, 2})));
        QVERIFY(!corner.collidesWithHouse(corner));
        QVERIFY(!corner.collidesWithHouse(Tully()));
    }

    void poisonWorksOverFiveMovesAndDosesAddUp() {
        World world;
        world.getParameters().set(martellWoundChance, 1);
        world.getParameters().set(moveCost, 0);
        House& viper = world.add<Martell>({0, 0});
        House& victim = world.add<Lannister>({5, 5});
        viper.harmHouse(victim);
        QCOMPARE(victim.getHealth(), 95.0);
        QCOMPARE(victim.getPoison(), 5.0);
        victim.move();
        victim.move();
        viper.harmHouse(victim);
        QCOMPARE(victim.getPoison(), 8.0);
        for (const double health : {86, 84, 82, 81, 80, 80}) {
            victim.move();
            QCOMPARE(victim.getHealth(), health);
        }

        Chronicle chronicle;
        world.setListener(&chronicle);
        victim.setHealth(5.5);
        viper.harmHouse(victim);
        QVERIFY(!victim.isDead());
        victim.move();
        QCOMPARE(victim.getHealth(), 0.0);
        QCOMPARE(chronicle.deaths, QList{POISON});
    }

    void aChildIsANewbornOfTheCallersHouseAtItsSide() {
        World world(50, 50);
        world.getParameters().set(birthChance, 1);
        House& tully = world.add<Tully>({5, 5});
        tully.setAge(ADULT);
        tully.setHealth(30);
        const House* child = tully.reproduceWithHouse(world.add<Stark>({5, 6}));
        QVERIFY(child != nullptr && child->is<Tully>() && child->collidesWithHouse(tully));
        QCOMPARE(child->getAge(), 0);
        QCOMPARE(child->getHealth(), 100.0);
    }

    void birthsNeedAnAdultWithRoomInAHouseBelowItsCapacity() {
        World world(5, 5);
        House& parent = world.add<Martell>({2, 2});
        const House& partner = world.add<Martell>({2, 3});
        parent.setAge(ADULT - 1);
        QCOMPARE(countBirths(parent, partner), 0);
        parent.setAge(ADULT);
        QCOMPARE(countBirths(parent, parent), 0);

        world.add<Rock>({1, 1});
        world.add<Rock>({1, 2});
        QVERIFY(fits(countBirths(parent, partner), 0.4 * (1 - (2.0 / 12))));
        world.getParameters().set(minCapacity, 2);
        QCOMPARE(countBirths(parent, partner), 0);
        world.getParameters().reset(minCapacity);
        world.add<Rock>({1, 3});
        QCOMPARE(countBirths(parent, partner), 0);

        World full(1, 2);
        House& cramped = full.add<Martell>({0, 0});
        cramped.setAge(ADULT);
        QCOMPARE(countBirths(cramped, full.add<Martell>({0, 1})), 0);
    }

    void anActWoundsClockwiseAfterTheMove() {
        World world;
        House& dragon = world.add<Targaryan>({6, 5});
        const QList<Location> victims{{4, 5}, {5, 6}, {6, 4}, {4, 4}};
        for (const Location cell : victims) {
            world.add<Stark>(cell).setHealth(cell == victims.last() ? 3 : 100);
        }
        world.add<Stark>({7, 5});
        Chronicle chronicle;
        world.setListener(&chronicle);
        dragon.act();
        QCOMPARE(chronicle.wounded, victims);
        QCOMPARE(chronicle.deaths, QList{Cause::Blow});
    }

    void anActRollsForOneChildAndTheDeadMeetNobody() {
        World world(200, 200);
        world.getParameters().set(birthChance, 1);
        world.add<Lannister>({4, 4});
        world.add<Lannister>({4, 6});
        world.add<Targaryan>({4, 5});
        Chronicle chronicle;
        world.setListener(&chronicle);
        for (const int age : {200, ADULT}) {
            House& stag = world.add<Baratheon>({6, 5});
            stag.setAge(age);
            stag.act();
            QCOMPARE(chronicle.wounded.size(), age == ADULT ? 1 : 0);
        }
        QCOMPARE(chronicle.births, 3);  // The two that were added, and a child.
    }

    void aSubclassSharesItsHousesCapacity() {
        class Dragon : public Targaryan {};
        World world(20, 20);
        world.getParameters().set(birthChance, 1);
        for (int col = 0; col < 20; ++col) {
            world.add<Targaryan>({0, col});
            world.add<Targaryan>({1, col});
        }
        House& dragon = world.add<Dragon>({10, 10});
        dragon.setAge(ADULT);
        const House& partner = world.add<Targaryan>({10, 11});
        for (int attempt = 0; attempt < 20; ++attempt) {
            QCOMPARE(dragon.reproduceWithHouse(partner), nullptr);
        }
    }

    void aRepaintedMemberStaysInItsHouse() {
        Stark stark;
        stark.Actor::setColor(Lannister::COLOR);
        QVERIFY(stark.is<Stark>());
        QVERIFY(!Tully().canHarmHouse(stark));
    }

    void membershipGoesByClass() {
        class Karstark : public Stark {};
        QVERIFY(!Stark().is<Karstark>());
        QVERIFY(Karstark().is<Stark>());
        QVERIFY(Lannister().canHarmHouse(Karstark()));
    }

    void impossibleValuesAreRefused() {
        Stark stark;
        for (const double health : {-0.1, 100.1, std::nan("")}) {
            VERIFY_CONTAINS(errorOf([&] { stark.setHealth(health); }), "from 0 to 100");
        }
        VERIFY_CONTAINS(errorOf([&] { stark.setAge(-1); }), "0 or more");
        VERIFY_CONTAINS(errorOf([&] { stark.addPoison(std::nan("")); }), "0 or more");
        QCOMPARE(stark.getHealth(), 100.0);
    }
};

GRIDWORLD_SUITE(WesterosTest, gridworld::testing::NoApplication)
#include "westeros_test.moc"
