// Layers, variables, phases and measures: what they do, and that they stay exact through copies, files and history.

#include "core/layers.h"
#include "core/measures.h"
#include "core/snapshot.h"
#include "gridworld/exercises/sparse_grid.h"
#include "history/history.h"
#include "history/saved_past.h"
#include "in_memory.h"
#include "support/testing.h"

#include <gridworld/gridworld.h>
#include <gridworld/limits.h>
#include <gridworld/standard_registry.h>

#include <QBuffer>

#include <map>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

enum class Soil : std::uint8_t { Sand, Clay, Rock };

const CellLayer<int> depth{"test.depth", 2, {-5, 50}, "", Color::BLACK, Color::WHITE};
const CellLayer<double> heat{"test.heat", 0, {0, 1}, "", Color::BLACK, Color::RED};
const CellLayer<Soil> soil{"test.soil", Soil::Sand, {{"sand", {}}, {"wet clay", {}}, {"rock", {}}}, ""};
const CellLayer<bool> lit{"test.lit", false, {{"dark", {}}, {"lit", {}}}, ""};
const WorldVariable<int> digs{"test.digs", 0, ""};
const WorldVariable<double> luck{"test.luck", 0.5, ""};

void spreadHeat(World& world) {
    world.updateCells(heat, [&](Location cell, double own) {
        for (const Location side : world.getGrid().getValidSideLocations(cell)) {
            own = std::max(own, world.get(heat, side) / 3);
        }
        return own * 0.9;
    });
    if (world.get(digs) > 150) {
        world.finish("Dug \"out\"");
    }
}

const StepPhase dawn{"test.dawn", StepPhase::BeforeActors, "",
                     [](World& world) { world.set(luck, world.getRandom().nextDouble()); }};
const StepPhase dusk{"test.dusk", StepPhase::AfterActors, "", spreadHeat};

/// Wanders, and changes every layer as it goes.
class Digger : public Actor {
public:
    void act() override {
        World& world = getWorld();
        world.set(depth, getLocation(), random().nextInt(56) - 5);
        world.set(heat, getLocation(), world.get(luck));
        world.set(soil, getLocation(), static_cast<Soil>(random().nextInt(3)));
        world.set(lit, getLocation(), !world.get(lit, getLocation()));
        world.set(digs, world.get(digs) + 1);
        const LocationList cells = getGrid().getValidLocationsWithin(getLocation(), 3);
        if (const Location cell = cells.empty() ? getLocation() : random().pick(cells);
            getGrid().get(cell) == nullptr) {
            moveTo(cell);
        }
    }
    std::vector<StepPhase> getRequiredPhases() const override { return {dusk, dawn}; }
};

Registry diggingRegistry() {
    Registry types = standardRegistry();
    types.add<Digger>("Digger");
    for (const AnyCellLayer& layer : std::initializer_list<AnyCellLayer>{depth, heat, soil, lit}) {
        types.addLayer(layer);
    }
    types.addVariable(digs);
    types.addVariable(luck);
    types.addPhase(dawn);
    types.addPhase(dusk);
    types.addGridKind(sparseGrid(Edges::Open));
    return types;
}

std::vector<World> diggingWorlds(const Registry& types) {
    std::vector<World> worlds;
    for (const auto& [rows, cols] : {std::pair{1, 1}, {2, 2}, {1, 40}, {9, 7}}) {
        for (const GridKind& kind : types.getGridKinds()) {
            World& world = worlds.emplace_back(GridShape(kind, rows, cols), Random(worlds.size()));
            for (int count = 0; count < std::min(rows * cols, 6); ++count) {
                world.add<Digger>(*world.getRandomEmptyLocation());
            }
        }
    }
    return worlds;
}

QByteArray smallFile(const QByteArray& sections, const QByteArray& layers) {
    QByteArray file = worldBytes(World(2, 4), Registry());
    return file.replace("actors 0\n", sections + "actors 0\n" + layers);
}

}  // namespace

class RulesTest : public QObject {
    Q_OBJECT

    const Registry m_types = diggingRegistry();

private slots:
    void aLayerHoldsWhatAMapWould() {
        for (const GridKind& kind : m_types.getGridKinds()) {
            World world(GridShape(kind, 70, 131));
            std::map<Location, int> expected;
            Random random(1);
            for (int change = 0; change < 3000; ++change) {
                const Location cell(random.nextInt(300) - 100, random.nextInt(300) - 100);
                if (world.getGrid().isValid(cell)) {
                    world.set(depth, cell, expected[world.getGrid().wrap(cell)] = random.nextInt(6));
                }
            }
            world.updateCells(depth, [](int value) { return value == 2 ? 2 : value + 10; });
            const World reopened = worldFrom(worldBytes(world, m_types), m_types);
            for (const auto& [cell, value] : expected) {
                QCOMPARE(reopened.get(depth, cell), value == 2 ? 2 : value + 10);
            }
            QCOMPARE(world.countCells(depth, 13),
                     std::ranges::count(expected, 3, [](auto& entry) { return entry.second; }));
        }
    }

    void wrongValuesAndCellsAreRefused() {
        World world(3, 3);
        VERIFY_CONTAINS(errorOf([&] {
                            world.set(depth, {0, 1}, 51);
                        }),
                        "test.depth holds values from -5 to 50, so the cell (0, 1) can't be 51");
        VERIFY_CONTAINS(errorOf([&] { world.set(depth, {0, 1}, -6); }), "can't be -6");
        VERIFY_CONTAINS(errorOf([&] { world.set(heat, {0, 0}, std::nan("")); }), "can't be nan");
        VERIFY_CONTAINS(errorOf([&] { world.get(depth, {3, 0}); }), "outside the grid");
        VERIFY_CONTAINS(errorOf([&] { world.updateCells(depth, [](int value) { return value + 60; }); }),
                        "(0, 0) can't be 62");
        VERIFY_CONTAINS(errorOf([&] { world.updateCells(heat, [](double /*value*/) { return 1.5; }); }),
                        "can't be 1.5");
        QCOMPARE(world.countCells(depth, 2), 9);
        VERIFY_CONTAINS(errorOf([&] { world.set(luck, HUGE_VAL); }), "test.luck must be");
        VERIFY_CONTAINS(errorOf([] {
                            Registry().addLayer(CellLayer<int>{"odd", 9, {0, 1}, "", {}, {}});
                        }),
                        "odd must be");
        for (int index = static_cast<int>(host::layersOf(world).size()); index < limits::MAX_LAYERS; ++index) {
            world.set(CellLayer<int>{QString::number(index), 0, {0, 1}, "", {}, {}}, {0, 0}, 1);
        }
        VERIFY_CONTAINS(errorOf([&] { world.set(lit, {0, 0}, true); }), "limit of 32 layers");
    }

    void cellsThatReadEachOtherChangeAtOnce() {
        World world(1, 5);
        world.set(lit, {0, 0}, true);
        world.updateCells(lit, [&](Location cell, bool /*own*/) {
            return cell.getCol() > 0 && world.get(lit, {0, cell.getCol() - 1});
        });
        QCOMPARE(world.countCells(lit, true), 1);
        QVERIFY(world.get(lit, {0, 1}));
    }

    void phasesRunRoundTheActorsInTheOrderAdded() {
        QString log;
        World world;
        const auto logging = [&](const QString& name, StepPhase::Timing timing) {
            return StepPhase(name, timing, "",
                             [&log, name](World& own) { log += name + QString::number(own.get(digs)); });
        };
        world.add<Digger>({0, 0});
        for (const StepPhase& phase : {logging("c", StepPhase::AfterActors), logging("b", StepPhase::BeforeActors),
                                       logging("a", StepPhase::AfterActors), logging("b", StepPhase::BeforeActors)}) {
            world.addPhase(phase);
        }
        world.step();
        QCOMPARE(log, "b0c1a1");
        QVERIFY(world.hasPhase(dusk));
        VERIFY_CONTAINS(errorOf([&] { worldBytes(world, m_types); }), "c isn't registered, so it can't be saved");
    }

    void aWorldRunsOnExactlyAfterACopyOrAFile() {
        for (World& world : diggingWorlds(m_types)) {
            World copy = world;
            for (int round = 0; round < 6; ++round) {
                const QByteArray before = worldBytes(world, m_types);
                const World untouched = world;
                for (int step = 0; step < 6; ++step) {
                    world.step();
                    copy.step();
                }
                QCOMPARE(worldBytes(untouched, m_types), before);
                QCOMPARE(worldBytes(copy, m_types), worldBytes(world, m_types));
                copy = round % 2 == 0 ? World(copy) : worldFrom(worldBytes(copy, m_types), m_types);
            }
            QCOMPARE(copy.getFinishReason().has_value(), copy.get(digs) > 150);
        }
    }

    void rewindUndoAndASavedPastAreExact() {
        for (const World& start : diggingWorlds(m_types)) {
            host::History history(start, m_types);
            std::vector<QByteArray> states;
            for (int step = 0; step < 30; ++step) {
                states.push_back(worldBytes(history.world(), m_types));
                history.step();
            }
            history.seek(12);
            history.edit({"Paint"}, [](World& world) { return host::setLayerNumber(world, heat, {0, 0}, 1); });
            history.step();
            QBuffer file;
            QVERIFY(file.open(QIODevice::ReadWrite));
            host::writeWorldWithPast(history.world(), host::SavedPast::of(history), file, m_types);
            file.seek(0);
            const auto reopened = host::readWorldWithPast(file, "w", m_types, host::History::DEFAULT_BUDGET);
            reopened->seek(5);
            QCOMPARE(worldBytes(reopened->world(), m_types), states[5]);
            history.undo();
            for (const int step : {29, 0, 13, 12, 28}) {
                history.seek(step);
                QCOMPARE(worldBytes(history.world(), m_types), states[step]);
            }
        }
    }

    void snapshotsShareALayerAndTheBudgetCountsWhatTheyDoNot() {
        World world(1000, 1000);
        world.updateCells(depth, [&](int /*old*/) { return world.getRandom().nextInt(50); });
        QVERIFY(host::Snapshot(world).bytes() < 40'000);
        host::History history(world, m_types);
        const auto addToAll = [&](int amount) {
            history.edit({"Edit"}, [&](World& own) {
                own.updateCells(depth, [&](int value) { return (value + amount) % 50; });
                return true;
            });
        };
        for (int edit = 0; edit < 4; ++edit) {
            addToAll(0);
        }
        QVERIFY(history.timeline().bytes() < 100'000);
        for (int edit = 0; edit < 4; ++edit) {
            addToAll(1);
        }
        // There are five different layers now. The last is both the origin and the latest, and doesn't count.
        QCOMPARE(history.timeline().bytes() / 4'000'000, 4U);
        history.setBudget(5'000'000);
        QVERIFY(history.timeline().hasForgotten() && history.timeline().bytes() <= 5'000'000);
    }

    void aPhaseOrAMeasureThatThrowsTakesTheStepBack() {
        const auto failAtThree = [](const World& world) { return world.get(digs) == 3 ? throw Error("three") : 0.0; };
        for (const bool isPhase : {true, false}) {
            Registry types = m_types;
            World world;
            world.add<Digger>({0, 0});
            if (isPhase) {
                world.addPhase({"bad", StepPhase::AfterActors, "", failAtThree});
            } else {
                types.addMeasure({"bad", "", failAtThree});
            }
            host::History history(world, types);
            history.step();
            history.step();
            QCOMPARE(errorOf([&] { history.step(); }), isPhase ? "the phase bad: three" : "the measure bad: three");
            QCOMPARE(history.world().get(digs), 2);
            QCOMPARE(history.timeline().lastStep(), 2);
        }
    }

    void finishingAndNotesReachTheChronicleAndAnEditReopensTheRun() {
        World world;
        world.addPhase({"end", StepPhase::AfterActors, "", [](World& own) {
                            own.addToChronicle({"Rain"});
                            own.finish("Wet");
                            own.finish("Ignored");
                        }});
        host::History history(world, m_types);
        history.step();
        history.step();
        QStringList texts;
        for (const host::ChronicleEntry& entry : history.runLog().entries) {
            texts << entry.subject.name;
        }
        QCOMPARE(texts, QStringList({"Rain", "Wet", "Rain"}));
        history.edit({"Nothing"}, [](World& /*own*/) { return false; });
        QCOMPARE(history.world().getFinishReason(), "Wet");
        history.edit({"Something"}, [](World& /*own*/) { return true; });
        QVERIFY(!history.world().getFinishReason());
    }

    void aLayerIsSavedAsRunsAndSurvivesANewDeclaration() {
        World world(2, 4);
        for (const int col : {0, 1, 3}) {
            world.set(soil, {1, col}, Soil::Clay);
        }
        const QByteArray file = worldBytes(world, m_types);
        QVERIFY(file.endsWith(
            "layers 1\nactors 0\nlayer test.soil 0 \"sand\" \"wet clay\" \"rock\"\n1 0: 1*2 0 1\nend layer\nend\n"));
        const CellLayer<Soil> reordered{"test.soil", Soil::Sand, {{"wet clay", {}}, {"sand", {}}}, ""};
        Registry types;
        types.addLayer(reordered);
        const World reopened = worldFrom(file, types);
        QCOMPARE(reopened.countCells(reordered, static_cast<Soil>(0)), 3);
        QCOMPARE(reopened.countCells(reordered, static_cast<Soil>(1)), 5);
    }

    void aDamagedFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto addRow = [](const QByteArray& sections, const QByteArray& layers, const char* cause) {
            QTest::newRow(cause) << smallFile(sections, layers) << QString(cause);
        };
        const auto addRuns = [&](const QByteArray& runs, const char* cause) {
            addRow("layers 1\n", "layer test.depth 2\n" + runs + "\nend layer\n", cause);
        };
        addRuns("0 0: 1*5", "(0, 4) is outside the grid");
        addRuns("0 0: 99", "test.depth must be a whole number from -5 to 50");
        addRuns("0 0: 1*0", "the number of cells after '*'");
        addRuns("0 0 1", "a column and a colon");
        addRuns("1 0: 1\n0 0: 1", "must be in order");
        addRow("layers 34\n", "", "layers must be a whole number from 0 to 33");
        addRow("layers 1\n", "", "expected the line 'layer'");
        addRow("layers 1\n", "layer test.depth 2\n", "expected the line 'end layer'");
        addRow("layers 1\n", "layer test.soil 0 \"mud\"\nend layer\n", "test.soil must be sand");
        addRow("phases 1\nfog\nlayers 1\n", "layer mist 0\n0 0: 1\nend layer\n",
               "unknown phase 'fog' and layer 'mist'");
        addRow("phases 2\ntest.dawn\ntest.dawn\n", "", "the phase test.dawn is given twice");
        addRow("variables 1\ntest.digs=0.5\n", "", "test.digs must be a whole number");
    }

    void aDamagedFileIsRefusedWithItsCause() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf([&] { worldFrom(file, m_types); }), cause);
    }

    void aLayerMovesToAnotherGridOnlyIfItFits() {
        World world(3, 3);
        world.set(depth, {2, 1}, 9);
        QCOMPARE(host::Snapshot(world).restore(TorusGrid(5, 2)).get(depth, {2, 1}), 9);
        QCOMPARE(host::Snapshot(world).restore(UnboundedGrid(1, 1)).get(depth, {2, 1}), 9);
        VERIFY_CONTAINS(errorOf([&] { host::Snapshot(world).restore(BoundedGrid(2, 3)); }),
                        "(2, 1) of the layer test.depth doesn't fit");
    }

    void aUsersNameWinsAndTheBuiltInKeepsWorking() {
        const Parameter<int> ownDensity{"fire.density", 7, {0, 9}, ""};
        const CellLayer<int> ownForest{"fire.forest", 0, {0, 9}, "", {}, {}};
        Registry types = standardRegistry();
        types.add<Digger>("Stark");
        types.addParameter(ownDensity);
        types.addLayer(ownForest);
        types.addPhase({"fire.spreading", StepPhase::AfterActors, "Mine.", [](World& /*world*/) {}});
        types.addScenario({.name = "life", .description = "Mine."});
        QVERIFY(types.getType("stark").getClass() == typeid(Digger));
        QCOMPARE(types.getScenario("life").description, "Mine.");
        VERIFY_CONTAINS(errorOf([&] { types.addParameter(ownDensity); }), "already a parameter named");
        VERIFY_CONTAINS(errorOf([&] { types.addAlias("Stark", "Bug"); }), "already a type named");

        for (const char* scenario : {"westeros", "melee", "fire"}) {
            World plain(20, 20);
            World shadowed(20, 20);
            shadowed.getParameters().set(ownDensity, 1);
            registry().setUpScenario(scenario, plain);
            types.setUpScenario(scenario, shadowed);
            shadowed = worldFrom(worldBytes(shadowed, types), types);
            plain.step();
            shadowed.step();
            QCOMPARE(shadowed.getParameters().get(ownDensity), 1);
            // The file opens without the user's names too, once it no longer has a value for the user's parameter.
            QCOMPARE(
                worldBytes(worldFrom(worldBytes(shadowed, types).replace("\nfire.density=1\n", "\nmine=1 default\n"))),
                worldBytes(plain));
        }
    }
};

GRIDWORLD_SUITE(RulesTest, QCoreApplication)
#include "rules_test.moc"
