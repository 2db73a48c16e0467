#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <gridworld/empires/fortress.h>
#include <gridworld/standard_registry.h>

using namespace gridworld;
using namespace empires;
using namespace fixtures;

namespace {

void runUntilDecided(World& world, int lastStep) {
    while (world.getOutcome() == Outcome::Undecided && world.getStep() < lastStep) {
        world.step();
    }
}

}  // namespace

class EmpireScenariosTest : public QObject {
    Q_OBJECT

private slots:
    void empiresBeginWithOneFortressEach() {
        int fortresses = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const World world = start(u"empires", seed);
            QCOMPARE(world.getGrid().getNumRows(), 45);
            QCOMPARE(world.getGrid().getNumCols(), 76);
            QCOMPARE(world.countOfType(typeid(Fortress)), world.getActorCount());
            QCOMPARE(std::ssize(world.getSides()), world.getActorCount());
            fortresses += world.getActorCount();
        }
        QVERIFY(fitsChance(fortresses, 40 * 45 * 76, 0.015));
    }

    void classicEmpiresDwindleAsThoseOf2008Did() {
        constexpr int RUNS = 10;
        double at200 = 0;
        double at500 = 0;
        for (int seed = 0; seed < RUNS; ++seed) {
            World world = start(u"empires", seed);
            m_registry.applyRuleSet(u"classic", world.getParameters());
            run(world, 200);
            at200 += 1.0 * std::ssize(world.getSides()) / RUNS;
            run(world, 300);
            at500 += 1.0 * std::ssize(world.getSides()) / RUNS;
        }
        QCOMPARE_LE(std::abs(at200 - 15), 4.0);
        QCOMPARE_LE(std::abs(at500 - 4), 2.0);
    }

    void theEmpiresWarEndsWithAWinner() {
        for (const auto* rules : {u"default", u"classic"}) {
            World world = start(u"empires", 1);
            m_registry.applyRuleSet(rules, world.getParameters());
            runUntilDecided(world, 20000);
            QCOMPARE(world.getOutcome(), Outcome::Won);
        }
    }

    void aDuelIsTheSameAfterAHalfTurn() {
        for (const auto& [rows, cols] : {std::pair{20, 30}, {1, 2}, {1, 3}, {7, 5}, {101, 2}, {45, 77}}) {
            for (int seed = 0; seed < 10; ++seed) {
                World world(BoundedGrid(rows, cols), Random(seed));
                m_registry.setUpScenario(u"duel", world);
                QCOMPARE(world.getSides(), std::vector({Color::BLUE, Color::RED}));
                for (const Actor* actor : world.getActors()) {
                    const Location cell = actor->getLocation();
                    const Actor* twin = world.getGrid().get({rows - 1 - cell.getRow(), cols - 1 - cell.getCol()});
                    QVERIFY(twin != nullptr && twin->is<Fortress>() && twin->getColor() != actor->getColor());
                }
            }
        }
    }

    void aDuelNeedsTwoColumns() {
        World world(5, 1);
        VERIFY_CONTAINS(errorOf([&] { m_registry.setUpScenario(u"duel", world); }), "at least 2 columns");
    }

    void aDuelIsFairAndNearlyAlwaysDecidedIn800Steps() {
        constexpr int RUNS = 400;
        for (const auto* rules : {u"default", u"classic"}) {
            int decided = 0;
            int redWins = 0;
            int northEastWins = 0;
            for (int seed = 0; seed < RUNS; ++seed) {
                World world = start(u"duel", seed);
                m_registry.applyRuleSet(rules, world.getParameters());
                const Color northEast = world.getActors().front()->getColor();
                runUntilDecided(world, 800);
                decided += world.getOutcome() == Outcome::Won ? 1 : 0;
                redWins += world.getWinner() == Color::RED ? 1 : 0;
                northEastWins += world.getWinner() == northEast ? 1 : 0;
            }
            qInfo() << QStringView(rules) << "rules:" << decided << "of" << RUNS << "decided; red won" << redWins
                    << "and the north-east" << northEastWins;
            QCOMPARE_GE(decided, RUNS * 95 / 100);
            QVERIFY(fitsChance(redWins, decided, 0.5));
            QCOMPARE_LE(std::abs((1.0 * northEastWins / decided) - 0.5), 0.15);
        }
    }

    void theScenariosRunOnOddGrids() {
        const std::vector<GridShape> shapes{BoundedGrid(1, 2), TorusGrid(1, 300), TorusGrid(150, 2), TorusGrid(2, 2),
                                            UnboundedGrid(17, 13)};
        for (const auto* name : {u"empires", u"duel"}) {
            for (const GridShape& shape : shapes) {
                World world(shape);
                m_registry.setUpScenario(name, world);
                QCOMPARE(errorOf([&] { run(world, 150); }), "(nothing thrown)");
            }
        }
    }

private:
    World start(QStringView name, int seed) const {
        const Scenario& scenario = m_registry.getScenario(name);
        World world(BoundedGrid(scenario.rows, scenario.cols), Random(seed));
        m_registry.setUpScenario(name, world);
        return world;
    }

    Registry m_registry = standardRegistry();
};

GRIDWORLD_SUITE(EmpireScenariosTest, gridworld::testing::NoApplication)
#include "empire_scenarios_test.moc"
