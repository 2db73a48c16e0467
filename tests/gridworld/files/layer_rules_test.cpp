// Layers with blocked ground, changes during an update and rounding, in new worlds and in those of release 1.1.

#include "core/legacy_rules.h"
#include "core/measures.h"
#include "gridworld/exercises/sparse_grid.h"
#include "history/saved_past.h"
#include "in_memory.h"
#include "support/testing.h"

#include <gridworld/gridworld.h>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

const CellLayer<int> grains{"test.grains", 0, {0, 99}, "", Color::WHITE, Color::BLACK};
const CellLayer<int> marks{"test.marks", 0, {0, 99}, "", Color::WHITE, Color::BLACK};
const CellLayer<double> scent{"test.scent", 1, {0, 1}, "", Color::WHITE, Color::BLACK};

double measureOf(const World& world, const QString& name) {
    return host::findMeasure(name, registry()).read(world);
}

World emptyWorldOfRelease11() {
    return worldFrom(worldBytes(World(3, 3)).replace("gridworld 3", "gridworld 1"));
}

void setInsideUpdate(World& world) {
    world.updateCells(grains, [&](Location /*cell*/, int own) {
        world.set(grains, {1, 1}, 7);
        return own;
    });
}

}  // namespace

class LayerRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeInsideAnUpdateIsRefused() {
        World world(3, 3);
        const QString refusal = "test.grains can't be changed inside its own updateCells()";
        VERIFY_CONTAINS(errorOf([&] { setInsideUpdate(world); }), refusal);
        const auto nested = [&](int own) {
            world.updateCells(grains, [](int /*old*/) { return 1; });
            return own;
        };
        VERIFY_CONTAINS(errorOf([&] { world.updateCells(grains, nested); }), refusal);
        QCOMPARE(world.countCells(grains, 0), 9);

        world.set(grains, {0, 0}, 5);
        world.updateCells(grains, [&](Location cell, int own) {
            world.set(marks, cell, own);
            return 0;
        });
        QCOMPARE(world.get(marks, {0, 0}), 5);
    }

    void aSandpileKeepsItsGrainsWithForEachCell() {
        World world(9, 9);
        world.set(grains, {4, 4}, 32);
        for (int round = 0; round < 50; ++round) {
            world.forEachCell(grains, [&](Location cell, int old) {
                if (old >= 4) {
                    world.set(grains, cell, world.get(grains, cell) - 4);
                    for (const Location side : world.getGrid().getValidSideLocations(cell)) {
                        world.set(grains, side, world.get(grains, side) + 1);
                    }
                }
            });
        }
        QCOMPARE(world.countCells(grains, 1) + (2 * world.countCells(grains, 2)) + (3 * world.countCells(grains, 3)),
                 32);
    }

    void roundingPastTheRangeGivesItsEnd() {
        World world{UnboundedGrid(2, 2)};
        const double aboveOne = std::nextafter(1.0, 2.0);
        world.set(scent, {9, 9}, -1e-17);
        QCOMPARE(world.countCells(scent, 0), 1);
        world.set(scent, {0, 0}, aboveOne);
        QCOMPARE(world.countCells(scent, 1), 4);
        world.updateCells(scent, [](double /*old*/) { return 0.3 - 0.1 - 0.2; });
        QCOMPARE(world.countCells(scent, 0), 5);
        world.updateCells(scent, [&](Location /*cell*/, double /*old*/) { return aboveOne; });
        QCOMPARE(world.countCells(scent, 1), 4);
        VERIFY_CONTAINS(errorOf([&] { world.set(scent, {0, 0}, 1.000001); }), "can't be 1.000001");
        VERIFY_CONTAINS(errorOf([&] { world.updateCells(scent, [](double /*old*/) { return -0.001; }); }), "can't be");
    }

    void everyCellMeansEveryValidCell() {
        std::vector<GridKind> kinds(registry().getGridKinds().begin(), registry().getGridKinds().end());
        kinds.push_back(sparseGrid(Edges::Open));
        for (const GridKind& kind : kinds) {
            World world(GridShape(kind, 70, 67));
            Random random(1);
            for (int count = 0; count < 2000; ++count) {
                world.getGrid().setGround({random.nextInt(70), random.nextInt(67)},
                                          count % 2 == 0 ? GroundKind::WATER : GroundKind::FOREST);
            }
            const int valid = world.getGrid().countValidCells();
            QCOMPARE(world.countCells(grains, 0), valid);
            int calls = 0;
            world.updateCells(grains, [&](int /*old*/) { return ++calls % 9; });
            world.updateCells(grains, [&](Location /*cell*/, int /*old*/) { return ++calls % 9; });
            world.forEachCell(grains,
                              [&](Location cell, int /*value*/) { calls += world.getGrid().isValid(cell) ? 1 : 99; });
            QCOMPARE(calls, 3 * valid);
        }
    }

    void grassGrowsOnlyOnLand() {
        World world(8, 10);
        for (int col = 0; col < 60; ++col) {
            world.getGrid().setGround({col / 10, col % 10}, GroundKind::WATER);
        }
        registry().setUpScenario(u"pasture", world);
        for (Actor* animal : world.getActors()) {
            animal->removeSelfFromGrid();
        }
        while (world.getStep() < 60) {
            world.step();
        }
        QCOMPARE(measureOf(world, "pasture.grass"), 20);
    }

    void floodedTreesNeitherBurnNorCount() {
        World world(1, 6);
        world.getParameters().setNumber(registry().getParameter(u"fire.density"), 1);
        registry().setUpScenario(u"fire", world);
        world.getGrid().setGround({0, 2}, GroundKind::WATER);
        while (!world.getFinishReason()) {
            world.step();
        }
        QCOMPARE(world.getStep(), 2);
        QCOMPARE(measureOf(world, "fire.burned"), 0.4);
    }

    void legacyRulesLastThroughCopiesAndFiles() {
        World world = emptyWorldOfRelease11();
        world.getGrid().setGround({0, 0}, GroundKind::WATER);
        QVERIFY(worldBytes(world).startsWith("gridworld 3\n"));
        world = worldFrom(worldBytes(World(world)));
        QCOMPARE(world.countCells(grains, 0), 9);

        host::dropLegacyRule(world, host::LegacyRule::LayersOnBlockedGround);
        const QByteArray file = worldBytes(world);
        world = worldFrom(file);
        setInsideUpdate(world);
        QCOMPARE(world.countCells(grains, 0), 8);
        VERIFY_CONTAINS(errorOf([&] { worldFrom(QByteArray(file).replace("set-inside", "sit-inside")); }),
                        "unknown legacy rule");
    }

    void aWorldOfRelease11RunsOnAsItDid_data() {
        QTest::addColumn<QString>("stem");
        for (const char* name : {"flooded-fire", "islet-pasture"}) {
            QTest::newRow(name) << QString(TEST_DATA_DIR "/release-1.1/") + name;
        }
    }

    void aWorldOfRelease11RunsOnAsItDid() {
        QFETCH(const QString, stem);
        QStringList warnings;
        const auto history = host::loadWorldWithPast(stem + ".gridworld", registry(), collecting(warnings));
        QCOMPARE(warnings, QStringList());
        QCOMPARE(history->timeline().firstStep(), 0);

        World world = history->world();
        for (const QByteArray& line : contentsOf(stem + "-measures.csv").trimmed().split('\n').sliced(1)) {
            const QByteArrayList cells = line.split(',');
            while (world.getStep() < cells[0].toInt()) {
                world.step();
            }
            if (!cells[2].isEmpty()) {
                QCOMPARE(measureOf(world, cells[1]), cells[2].toDouble());
            }
        }
        QCOMPARE(world.getStep(), 21);
    }
};

GRIDWORLD_SUITE(LayerRulesTest, QCoreApplication)
#include "layer_rules_test.moc"
