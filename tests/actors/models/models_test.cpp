// The example models, against published results where there are any.

#include "core/measures.h"
#include "support/testing.h"

#include <gridworld/gridworld.h>
#include <gridworld/standard_registry.h>

#include <algorithm>

using namespace gridworld;

class ModelsTest : public QObject {
    Q_OBJECT

    const Registry m_registry = standardRegistry();

    World scenario(const QString& name, std::uint64_t seed, const std::map<QString, double>& settings = {}) const {
        const Scenario& sizes = m_registry.getScenario(name);
        World world(GridShape(m_registry.getGridKind(sizes.gridKind), sizes.rows, sizes.cols), Random(seed));
        for (const auto& [parameter, number] : settings) {
            world.getParameters().setNumber(m_registry.getParameter(parameter), number);
        }
        m_registry.setUpScenario(name, world);
        return world;
    }

    double measure(const World& world, const QString& name) const {
        return host::findMeasure(name, m_registry).read(world);
    }

    World life(const GridShape& shape, const LocationList& cells, int steps) const {
        World world(shape);
        for (const Location cell : cells) {
            m_registry.getType("life.Cell").place(world, cell);
        }
        while (world.getStep() < steps) {
            world.step();
        }
        return world;
    }

private slots:
    void aGliderMovesOneCellDiagonallyInFourSteps() {
        const LocationList glider{{0, 1}, {1, 2}, {2, 0}, {2, 1}, {2, 2}};
        const LocationList moved{{1, 2}, {2, 3}, {3, 1}, {3, 2}, {3, 3}};
        for (const GridKind& kind : m_registry.getGridKinds()) {
            QCOMPARE(life({kind, 8, 8}, glider, 4).getGrid().getOccupiedLocations(), moved);
        }
        QCOMPARE(life(TorusGrid(8, 8), glider, 32).getGrid().getOccupiedLocations(), glider);
    }

    void theRPentominoSettlesAt116CellsInGeneration1103() {
        const World world = life(UnboundedGrid(), {{0, 1}, {0, 2}, {1, 0}, {1, 1}, {2, 1}}, 1103);
        QCOMPARE(measure(world, "life.alive"), 116);
    }

    void mildWishesSegregate() {
        World world = scenario("segregation", 1);
        QCOMPARE(world.getActorCount(), 992);
        QCOMPARE(world.getParameters().get(actingOrder), Order::Shuffled);
        const auto likeShare = [&] {
            double alike = 0;
            double all = 0;
            for (const Actor* actor : world.getActors()) {
                for (const Actor* neighbor : world.getGrid().getNeighbors(actor->getLocation())) {
                    alike += neighbor->getColor() == actor->getColor() ? 1 : 0;
                    ++all;
                }
            }
            return alike / all;
        };
        QVERIFY(std::abs(likeShare() - 0.5) < 0.04 && measure(world, "segregation.happy") < 0.55);
        while (!world.getFinishReason() && world.getStep() < 500) {
            world.step();
        }
        QCOMPARE(measure(world, "segregation.happy"), 1);
        QVERIFY(likeShare() > 0.8);
        QCOMPARE(scenario("segregation", 1, {{"order", 0}}).getParameters().get(actingOrder), Order::Rows);
    }

    void wolvesAndSheepSurviveAndCycle() {
        int survived = 0;
        int cycled = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            World world = scenario("pasture", seed);
            int swings = 0;
            bool isHigh = false;
            while (world.getStep() < 1000) {
                world.step();
                const int sheep = world.countOfType(m_registry.getType("pasture.Sheep").getClass());
                const double share = 1.0 * sheep / world.getGrid().countValidCells();
                if (isHigh ? share < 0.082 : share > 0.123) {
                    isHigh = !isHigh;
                    ++swings;
                }
            }
            survived += measure(world, "pasture.sheep") > 0 && measure(world, "pasture.wolves") > 0 ? 1 : 0;
            cycled += swings >= 6 ? 1 : 0;
        }
        qInfo("both kinds survived with %d seeds, and the sheep had three cycles or more with %d", survived, cycled);
        QVERIFY(survived >= 95 && cycled >= 95);
    }

    void fireCrossesAFullForestAtOneCellAStep() {
        World world = scenario("fire", 1, {{"fire.density", 1}});
        while (!world.getFinishReason()) {
            QCOMPARE(measure(world, "fire.burned"), static_cast<double>(world.getStep() + 1) / 150);
            world.step();
        }
        QCOMPARE(world.getStep(), 150);
    }

    /// The threshold of site percolation on a square lattice is 0.5927.
    void fireGetsThroughOnlyAboveThePercolationThreshold() {
        const auto meanBurned = [this](double density) {
            double sum = 0;
            for (std::uint64_t seed = 0; seed < 12; ++seed) {
                World world = scenario("fire", seed, {{"fire.density", density}});
                while (!world.getFinishReason()) {
                    world.step();
                }
                sum += measure(world, "fire.burned");
            }
            return sum / 12;
        };
        QVERIFY(meanBurned(0.56) < 0.2);
        QVERIFY(meanBurned(0.625) > 0.7);
    }

    void wealthOnTheSugarscapeBecomesUnequal() {
        World world = scenario("sugarscape", 1);
        QCOMPARE(world.getGrid().getShape().getKind().edges, Edges::Wrapped);
        QVERIFY(std::abs(measure(world, "sugarscape.gini") - 0.23) < 0.03);
        while (world.getStep() < 300) {
            world.step();
        }
        QCOMPARE(world.getActorCount(), 250);
        QVERIFY(std::abs(measure(world, "sugarscape.gini") - 0.5) < 0.06);
    }

    void antsUsuallyEmptyTheNearestPileFirst() {
        int nearestFirst = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            World world = scenario("ants", seed);
            const auto isLeft = [&](const QString& pile) { return measure(world, pile) > 0; };
            while (isLeft("ants.nearPile") && isLeft("ants.middlePile") && isLeft("ants.farPile") &&
                   world.getStep() < 3000) {
                for (int step = 0; step < 10; ++step) {
                    world.step();
                }
            }
            QCOMPARE(world.getActorCount(), 125);
            if (!isLeft("ants.nearPile") && isLeft("ants.middlePile") && isLeft("ants.farPile")) {
                ++nearestFirst;
            }
        }
        QVERIFY(nearestFirst >= 7);
    }

    void aboutAThirdOfCellsGoOnCooperating() {
        for (const double temptation : {1.81, 1.99}) {
            World world = scenario("cooperation", 1, {{"cooperation.temptation", temptation}});
            double sum = 0;
            while (world.getStep() < 300) {
                world.step();
                if (world.getStep() > 100) {
                    sum += measure(world, "cooperation.cooperators");
                }
            }
            QVERIFY(std::abs((sum / 200) - 0.318) < 0.02);
        }
    }
};

GRIDWORLD_SUITE(ModelsTest, QCoreApplication)
#include "models_test.moc"
