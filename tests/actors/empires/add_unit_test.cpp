// A sixth unit, added with empires::addUnit().

#include "files/formats.h"
#include "support/testing.h"

#include <gridworld/empires/add_unit.h>
#include <gridworld/empires/foot_soldier.h>
#include <gridworld/empires/fortress.h>
#include <gridworld/empires/rules.h>
#include <gridworld/realms/realm_rules.h>
#include <gridworld/standard_registry.h>

using namespace gridworld;

class Catapult : public empires::FootSoldier {
    Q_GADGET

public:
    using FootSoldier::FootSoldier;
};

/// A fortress with an act of its own.
class IdleKeep : public empires::Fortress {
public:
    using Fortress::Fortress;
    void act() override {}
};

class AddUnitTest : public QObject {
    Q_OBJECT

    static Registry withCatapults(double chance) {
        Registry registry = standardRegistry();
        empires::addUnit<Catapult>(registry, "Catapult", chance);
        return registry;
    }

    static World worldOf(const Registry& registry, QStringView scenario) {
        World world(BoundedGrid(20, 30), Random(3));
        registry.setUpScenario(scenario, world);
        return world;
    }

    static void takeSteps(World& world, int steps) {
        for (; steps > 0; --steps) {
            world.step();
        }
    }

private slots:
    void everyFortressRaisesItWithItsChanceAndColour() {
        const Registry registry = withCatapults(0.25);
        World world(BoundedGrid(300, 300), Random(1));
        for (int index = 0; index < 10'000; ++index) {
            world.add<IdleKeep>({(index / 100 * 3) + 1, (index % 100 * 3) + 1},
                                index % 2 == 0 ? Color::CYAN : Color::BLUE);
        }
        registry.prepareWorld(world);
        world.getParameters().setNumber(registry.getParameter(u"fortress.catapult"), 0, Color::BLUE);
        world.step();
        QCOMPARE(world.countOnSide<Catapult>(Color::CYAN), world.countOfType<Catapult>());
        QVERIFY(std::abs(world.countOfType<Catapult>() - 1250) < 120);
    }

    void itCountsAgainstTheSupply() {
        World world(20, 20);
        world.add<empires::Fortress>({10, 10});
        world.getParameters().set(realms::supply, 4);
        world.getParameters().set(empires::peasantChance, 0);
        withCatapults(1).prepareWorld(world);
        takeSteps(world, 50);
        QCOMPARE(world.getActorCount(), 5);
        QVERIFY(world.countOfType<Catapult>() > 0);
    }

    void scenariosAndTheGeneratorStartWithIt() {
        const Registry registry = withCatapults(0.02);
        const AnyParameter& chance = registry.getParameter(u"fortress.catapult");
        for (const QStringView name : {u"empires", u"duel", u"realms", u"melee"}) {
            QCOMPARE(worldOf(registry, name).getParameters().getNumber(chance), 0.02);
        }
        QCOMPARE(worldOf(registry, u"life").getParameters().getNumber(chance), 0);

        World generated(10, 10);
        GridGenerator{{{"Fortress", 0.5}}}.fill(generated, registry);
        QCOMPARE(generated.getParameters().getNumber(chance), 0.02);
    }

    void withAChanceOfZeroTheRunIsAsItWas() {
        const Registry plain = standardRegistry();
        const Registry extended = withCatapults(0.5);
        World expected = worldOf(plain, u"duel");
        World opened = host::worldFromBytes(host::bytesOfWorld(expected, plain), "saved", extended);
        World turnedOff(BoundedGrid(20, 30), Random(3));
        turnedOff.getParameters().setNumber(extended.getParameter(u"fortress.catapult"), 0);
        extended.setUpScenario(u"duel", turnedOff);
        for (World* world : {&expected, &opened, &turnedOff}) {
            takeSteps(*world, 100);
            QCOMPARE(world->getRandom(), expected.getRandom());
            QCOMPARE(world->getActorCount(), expected.getActorCount());
        }
    }

    void aSavedWorldGoesOnRaisingIt() {
        const Registry registry = withCatapults(0.1);
        World world = worldOf(registry, u"duel");
        takeSteps(world, 20);
        World opened = host::worldFromBytes(host::bytesOfWorld(world, registry), "saved", registry);
        takeSteps(world, 50);
        takeSteps(opened, 50);
        QVERIFY(opened.countOfType<Catapult>() > 0);
        QCOMPARE(host::bytesOfWorld(opened, registry), host::bytesOfWorld(world, registry));
    }

    void anImpossibleChanceIsRefused() {
        VERIFY_CONTAINS(errorOf([] { withCatapults(2); }), "from 0 to 1, not 2");
    }
};

GRIDWORLD_SUITE(AddUnitTest, QCoreApplication)
#include "add_unit_test.moc"
