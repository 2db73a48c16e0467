// Alliances, and the other facts about sides that a world keeps.

#include "history/history.h"
#include "in_memory.h"
#include "sides/ranking.h"
#include "sides/side_names.h"
#include "support/testing.h"

#include <gridworld/empires/foot_soldier.h>
#include <gridworld/empires/fortress.h>
#include <gridworld/realms/realm_rules.h>

using namespace gridworld;
using namespace gridworld::host;
using namespace gridworld::testing;
using empires::Fortress;

namespace {

/// Red, blue and green have a fortress each, in one row.
World threeFortresses() {
    World world(1, 20);
    world.add<Fortress>({0, 0}, Color::RED);
    world.add<Fortress>({0, 3}, Color::BLUE);
    world.add<Fortress>({0, 18}, Color::GREEN);
    return world;
}

}  // namespace

class AlliancesTest : public QObject {
    Q_OBJECT

private slots:
    void anAllysAlliesJoinTooAndOneMayLeave() {
        World world = threeFortresses();
        world.makeAlliance(Color::RED, Color::BLUE);
        world.makeAlliance(Color::GREEN, Color::BLUE);
        QVERIFY(world.areAllied(Color::RED, Color::GREEN));
        QVERIFY(!world.areAllied(Color::RED, Color::RED));
        world.leaveAlliance(Color::BLUE);
        QVERIFY(world.areAllied(Color::RED, Color::GREEN));
        QCOMPARE(world.getAlliance(Color::BLUE), std::vector{Color::BLUE});
    }

    void anAllyIsNoRival() {
        World world = threeFortresses();
        const Actor& red = *world.getGrid().get({0, 0});
        QCOMPARE(red.findNearestRival()->getColor(), Color::BLUE);
        world.makeAlliance(Color::RED, Color::BLUE);
        QCOMPARE(red.findNearestRival()->getColor(), Color::GREEN);
        world.leaveAlliance(Color::RED);
        QCOMPARE(red.findNearestRival()->getColor(), Color::BLUE);
    }

    void aWarThatIsSavedAtAnyStepRunsOnAlike() {
        World world(BoundedGrid(38, 52), Random(4));
        registry().setUpScenario(u"realms", world);
        world.makeAlliance(Color::RED, Color::BLUE);
        bool hasSavedLeague = false;
        while (world.getOutcome() == Outcome::Undecided && world.getStep() < 8000) {
            hasSavedLeague = hasSavedLeague || !world.getLeague().empty();
            World opened = worldFrom(worldBytes(world));
            for (int step = 0; step < 37; ++step) {
                world.step();
                opened.step();
            }
            QCOMPARE(worldBytes(opened), worldBytes(world));
        }
        QVERIFY(hasSavedLeague);
    }

    void aFaultyAllianceInAFileIsNamed() {
        World world = threeFortresses();
        world.makeAlliance(Color::RED, Color::BLUE);
        const auto errorWith = [&](const char* line) {
            return errorOf([&] { worldFrom(worldBytes(world).replace("#0000ff #ff0000", line)); });
        };
        VERIFY_CONTAINS(errorWith("#ff0000 #ff0000"), "the side #ff0000 is given twice");
        VERIFY_CONTAINS(errorWith("#0000ff #00ff00"), "must begin with the line '#00ff00 #00ff00'");
    }

    void sidesAreRankedByLandOnlyWhereThereAreStrongholds() {
        World world = threeFortresses();
        world.add<empires::FootSoldier>({0, 19}, Color::RED);
        const Ranking byLand = rankSides(world, registry(), 5);
        QVERIFY(byLand.isByLand);
        QCOMPARE(byLand.sides[0].value, 45);
        QCOMPARE(byLand.sides[2].side(), Color::RED);
        QCOMPARE(byLand.sides[2].value, 10);

        for (Fortress* fortress : world.getActorsOfType<Fortress>()) {
            fortress->removeSelfFromGrid();
        }
        QVERIFY(!rankSides(world, registry(), 5).isByLand);
    }

    void aRecolouredSideKeepsItsRulesAlliesAndClaims() {
        World start = threeFortresses();
        start.makeAlliance(Color::RED, Color::BLUE);
        start.getParameters().set(realms::strength, 2, Color::RED);
        start.getActorsOfType<Fortress>().back()->setFirstTakenFrom(Color::RED);
        History history(start, registry());
        history.recolorSide({"Recolour"}, Color::RED, Color::ORANGE, "Varn");
        const World& world = history.world();
        QCOMPARE(world.countOfSide(Color::ORANGE), 1);
        QVERIFY(world.areAllied(Color::ORANGE, Color::BLUE));
        QCOMPARE(world.getParameters().get(realms::strength, Color::ORANGE), 2);
        QCOMPARE(world.getParameters().get(realms::strength, Color::RED), 1);
        QCOMPARE(world.getGrid().get({0, 18})->as<Fortress>()->getFirstTakenFrom(), Color::ORANGE);

        const QByteArray before = worldBytes(world);
        QVERIFY_THROWS_EXCEPTION(Error, history.recolorSide({"Recolour"}, Color::ORANGE, Color::GREEN, "Varn"));
        QCOMPARE(worldBytes(world), before);
    }

    void aLeagueStaysInOrderWhenOneOfItsSidesIsRecoloured() {
        World start = threeFortresses();
        start.setLeague({Color::BLUE, Color::GREEN});
        History history(start, registry());
        history.recolorSide({"Recolour"}, Color::BLUE, Color::ORANGE, "Varn");
        QCOMPARE(history.world().getLeague(), (std::vector{Color::GREEN, Color::ORANGE}));
        QCOMPARE(worldFrom(worldBytes(history.world())).getLeague(), history.world().getLeague());
    }

    void rebelsAreNamedAfterTheirEmpireAndLookLikeNoSideThatHeldLand() {
        World world(BoundedGrid(38, 52), Random(2));
        registry().setUpScenario(u"realms", world);
        const std::vector<Color> founders = world.getSides();
        world.step();
        for (Actor* actor : world.getActors()) {
            actor->setColor(Color::RED);
        }
        world.step();
        registry().getSideActions().front().apply(world, Color::RED);

        QCOMPARE(sideOrigins(world).size(), 1);
        const auto& [rebels, origin] = *sideOrigins(world).begin();
        QCOMPARE(origin.parent, Color::RED);
        QVERIFY(QStringList({"North", "East", "South", "West"}).contains(origin.word));
        for (const Color founder : founders) {
            const int difference = std::abs(rebels.getRed() - founder.getRed()) +
                                   std::abs(rebels.getGreen() - founder.getGreen()) +
                                   std::abs(rebels.getBlue() - founder.getBlue());
            QVERIFY2(difference > 100, qPrintable(rebels.toString() + " is like " + founder.toString()));
        }
        QVERIFY(sideOrigins(worldFrom(worldBytes(world))) == sideOrigins(world));
    }
};

GRIDWORLD_SUITE(AlliancesTest, QCoreApplication)
#include "alliances_test.moc"
