// The families on one map, and what the window and files need of each: methods and properties by name.

#include "reflection/reflection.h"
#include "support/testing.h"

#include <gridworld/critter.h>
#include <gridworld/empires/rules.h>
#include <gridworld/files.h>
#include <gridworld/p1/knight.h>
#include <gridworld/standard_registry.h>
#include <gridworld/westeros/lannister.h>
#include <gridworld/westeros/stark.h>
#include <gridworld/westeros/targaryan.h>

#include <QFile>
#include <QTemporaryDir>

using namespace gridworld;
using namespace gridworld::host;
using p1::GameCharacter;
using westeros::House;

namespace {

const QStringList houses{"Stark", "Tully", "Lannister", "Baratheon", "Targaryan", "Martell"};
const QStringList characters{"p1.Archer", "p1.Knight", "p1.Wizard"};
const QStringList units{"Fortress", "FootSoldier", "Horseman", "Archer", "Peasant"};

// An actor placed at SOUTH faces the one at NORTH.
constexpr Location NORTH(4, 5);
constexpr Location SOUTH(5, 5);

double healthOf(const Actor& actor) {
    return actor.is<House>() ? actor.as<House>()->getHealth() : actor.as<GameCharacter>()->getHealthPoints();
}

void setHealth(Actor& actor, int health) {
    if (auto* member = actor.as<House>()) {
        member->setHealth(health);
    } else {
        actor.as<GameCharacter>()->setHealthPoints(health);
    }
}

template <class T>
QMetaProperty propertyOf(const char* name) {
    return T::staticMetaObject.property(T::staticMetaObject.indexOfProperty(name));
}

/// Calls a method as the cell's menu does.
template <class T>
QString callFromMenu(T& actor, const char* name, const QStringList& arguments) {
    for (const QMetaMethod& method : methodsOf(T::staticMetaObject)) {
        if (method.name() == name) {
            return callMethod(actor, method, arguments).value_or("done");
        }
    }
    return "not in the menu";
}

}  // namespace

class TogetherTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_world = World(10, 10);
        m_world.getParameters().set(empires::hitChance, 1);
    }

    void empireUnitsWoundMembersAndCharacters() {
        for (const QString& type : houses + characters) {
            for (const auto& [unit, damage] : {std::pair{"FootSoldier", 20}, {"Archer", 10}, {"Peasant", 0}}) {
                init();
                const Actor& victim = place(type, NORTH);
                Actor& attacker = place(unit, SOUTH);
                attacker.act();
                QCOMPARE(healthOf(victim), 100.0 - damage);
                QVERIFY(attacker.is<Critter>() || attacker.getLocation() == SOUTH);
            }
        }
    }

    void aBlowCountsAsAnAdvance() {
        for (const QString& type : houses + characters) {
            init();
            const Actor& victim = place(type, NORTH);
            Actor& horseman = place("Horseman", SOUTH);
            horseman.act();
            // The first side of a spiral is one step long, so the second advance fails.
            QCOMPARE(healthOf(victim), 80.0);
            QCOMPARE(horseman.getDirection(), Location::EAST);
        }
    }

    void aSoldierEntersTheCellOfAMemberThatItKills() {
        for (const QString& type : houses) {
            setHealth(place(type, NORTH), 20);
            Actor& soldier = place("FootSoldier", SOUTH);
            soldier.act();
            QCOMPARE(soldier.getLocation(), NORTH);
        }
    }

    void aFallenCharacterHoldsItsCellUntilTheNextEnemyHit() {
        for (const QString& type : characters) {
            for (const QString unit : {"FootSoldier", "Archer"}) {
                init();
                Actor& hero = place(type, NORTH);
                setHealth(hero, 10);
                const auto attackAs = [&](Color side) {
                    Actor& attacker = place(unit, SOUTH);
                    attacker.setColor(side);
                    attacker.act();
                    return &attacker;
                };
                attackAs(Color::RED);
                attackAs(hero.getColor());
                QVERIFY(hero.isInGrid() && hero.getAppearance().fallen);
                const Actor* const last = attackAs(Color::RED);
                QVERIFY(!hero.isInGrid());
                QVERIFY(last->is<Critter>() || last->getLocation() == NORTH);
            }
        }
    }

    void charactersDestroyUnitsAndWoundMembers() {
        for (const auto& [type, strength] : {std::pair{"p1.Archer", 10}, {"p1.Knight", 20}, {"p1.Wizard", 30}}) {
            Actor& hero = place(type, SOUTH);
            for (const QString& other : units + houses) {
                const Actor& victim = place(other, NORTH);
                hero.act();
                QCOMPARE(victim.isInGrid(), houses.contains(other));
                QVERIFY(!victim.isInGrid() || healthOf(victim) == 100 - strength);
            }
        }
    }

    void charactersLeaveAloneWhatHoldsNoOtherSide() {
        auto& hero = *place("p1.Wizard", SOUTH).as<GameCharacter>();
        place("Bug", {0, 0});
        place("Fortress", {0, 1}).setColor(hero.getColor());
        Actor& rock = place("Rock", NORTH);
        hero.act();
        QVERIFY(hero.attack(rock));
        QCOMPARE(m_world.getActorCount(), 4);
    }

    void housesFightOnlyHouses() {
        for (const QString& house : houses) {
            for (const QString& type : units + characters) {
                const Actor& other = place(type, NORTH);
                Actor& member = place(house, SOUTH);
                member.act();
                QCOMPARE(member.getLocation(), SOUTH);
                QVERIFY(other.isInGrid() && other.getAppearance().health.value_or(1) == 1);
            }
        }
    }

    void aCritterEatsOutright() {
        for (const QString& type : houses + characters) {
            init();
            const Actor& meal = place(type, NORTH);
            place("Critter", SOUTH).act();
            QVERIFY(!meal.isInGrid() && m_world.getSides().empty());
        }
    }

    void eachTypeHasAColorAndSpriteOfItsOwn() {
        QSet<QString> seen{place("Archer", NORTH).getAppearance().sprite};
        for (int index = 0; index < 8; ++index) {
            seen << getSideColor(index).toString();
        }
        for (const QString& type : houses + characters) {
            const Actor& actor = place(type, NORTH);
            QVERIFY(QFile::exists(actor.getAppearance().sprite));
            seen << actor.getColor().toString() << actor.getAppearance().sprite;
        }
        QCOMPARE(seen.size(), 1 + 8 + (2 * 9));
    }

    void theMenuCallsMethodsOnAClickedTarget() {
        auto& knight = m_world.add<p1::Knight>({0, 0});
        auto& dragon = m_world.add<westeros::Targaryan>(NORTH);
        const House& stark = m_world.add<westeros::Stark>(SOUTH);
        QCOMPARE(callFromMenu(knight, "attack", {NORTH.toString()}), "false");
        QCOMPARE(callFromMenu(knight, "move", {"S", "2"}), "done");
        QCOMPARE(callFromMenu(knight, "move", {"e", "2"}), "done");
        QCOMPARE(callFromMenu(knight, "attack", {NORTH.toString()}), "true");
        QCOMPARE(dragon.getHealth(), 80.0);

        QCOMPARE(callFromMenu(dragon, "collidesWithHouse", {SOUTH.toString()}), "true");
        QCOMPARE(callFromMenu(dragon, "canHarmHouse", {SOUTH.toString()}), "true");
        QCOMPARE(callFromMenu(dragon, "canReproduceWithHouse", {SOUTH.toString()}), "false");
        QCOMPARE(callFromMenu(dragon, "reproduceWithHouse", {SOUTH.toString()}), "nobody");
        QCOMPARE(callFromMenu(dragon, "harmHouse", {SOUTH.toString()}), "done");
        QCOMPARE(stark.getHealth(), 90.0);
        QCOMPARE(callFromMenu(dragon, "die", {}), "done");
        QVERIFY(!dragon.isInGrid());
    }

    void hiddenStateIsWrittenByNameAndChecked() {
        using westeros::Lannister;
        auto& lion = m_world.add<Lannister>(NORTH);
        writeProperty(lion, propertyOf<Lannister>("doses"), u"[2, 0.5]");
        QCOMPARE(readProperty(lion, propertyOf<Lannister>("poison")), "2.5");
        for (const QString doses : {"[1, 1, 1, 1, 1, 1]", "[-1]", "[nan]"}) {
            VERIFY_CONTAINS(errorOf([&] { writeProperty(lion, propertyOf<Lannister>("doses"), doses); }), "up to 5");
        }
        QCOMPARE(readProperty(lion, propertyOf<Lannister>("doses")), "[2, 0.5]");
        writeProperty(lion, propertyOf<Lannister>("health"), u"0");
        QVERIFY(!lion.isInGrid());

        auto& knight = m_world.add<p1::Knight>(SOUTH);
        VERIFY_CONTAINS(errorOf([&] { writeProperty(knight, propertyOf<p1::Knight>("detour"), u"-1"); }), "from 0");
    }

    void everyScenarioAndTypeRunsOnEveryGrid() {
        GridGenerator everyType;
        for (const QString& type : houses + characters + units) {
            everyType.chances.push_back({type, 0.02});
        }
        for (const GridKind& kind : m_registry.getGridKinds()) {
            for (const auto& [rows, cols] : {std::pair{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 250}, {90, 1}, {20, 30}}) {
                for (const QString scenario : {"westeros", "heroes", "melee"}) {
                    World world(GridShape(kind, rows, cols), Random(rows + cols));
                    m_registry.setUpScenario(scenario, world);
                    QVERIFY(!world.getSides().empty());
                    m_registry.getScenario(scenario).generator.fill(world, m_registry);
                    everyType.fill(world, m_registry);
                    QCOMPARE(errorOf([&] { run(world, 40); }), "(nothing thrown)");
                }
            }
        }
    }

    void theMeleeHasAllThreeFamilies() {
        World world(45, 76);
        m_registry.setUpScenario(u"melee", world);
        QSet<QString> present;
        for (const Actor* actor : world.getActors()) {
            present << m_registry.findType(typeid(*actor))->getName();
        }
        for (const QString& type : houses + characters + QStringList{"Fortress"}) {
            QVERIFY2(present.contains(type), qPrintable(type));
        }
    }

    void aSavedOrCopiedWorldRunsOnExactly() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("world.gridworld");
        const auto savedText = [&](const World& world) {
            saveWorld(world, path, m_registry);
            QFile file(path);
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        for (const GridKind& kind : m_registry.getGridKinds()) {
            for (const QString scenario : {"westeros", "heroes", "melee"}) {
                World original(GridShape(kind, 45, 76), Random(7));
                m_registry.setUpScenario(scenario, original);
                run(original, 12);
                QVERIFY(!savedText(original).isEmpty());
                World opened = loadWorld(path, m_registry);
                World copy = original;
                for (World* world : {&original, &opened, &copy}) {
                    world->add<p1::Knight>({0, 0});
                    run(*world, 30);
                }
                QCOMPARE(savedText(opened), savedText(original));
                QCOMPARE(savedText(copy), savedText(original));
            }
        }
    }

private:
    Actor& place(const QString& type, Location cell) { return m_registry.getType(type).place(m_world, cell); }

    static void run(World& world, int steps) {
        for (int step = 0; step < steps; ++step) {
            world.step();
        }
    }

    Registry m_registry = standardRegistry();
    World m_world;
};

GRIDWORLD_SUITE(TogetherTest, gridworld::testing::NoApplication)
#include "together_test.moc"
