#include "session/session.h"

#include "app/standard_catalog.h"
#include "session/chronicle_model.h"
#include "session/edit_commands.h"
#include "session/edits.h"
#include "session/queries.h"
#include "session/simulation.h"
#include "session/standings_model.h"
#include "support/commands.h"
#include "support/testing.h"

#include <gridworld/bug.h>
#include <gridworld/rock.h>
#include <gridworld/standard_registry.h>

#include <QAbstractItemModelTester>
#include <QGuiApplication>

#include <csignal>
#include <future>

using namespace gridworld;
using namespace gridworld::app;

/// Its methods are all const, yet two of them change the world.
class Meddler : public Actor {
    Q_GADGET
    Q_PROPERTY(QString location MEMBER m_location)

public:
    Q_INVOKABLE bool matches(gridworld::Actor* other) const { return other->getColor() == getColor(); }
    Q_INVOKABLE bool convert(gridworld::Actor* other) const {
        other->setColor(getColor());
        return true;
    }
    Q_INVOKABLE void turnCorner() const { getGrid().get({0, 0})->setDirection(Location::EAST); }

private:
    QString m_location = "home";
};

namespace {

const ActorType& type(QStringView name) {
    return catalog()->registry().getType(name);
}

World war() {
    World world(BoundedGrid(24, 30), Random(1));
    catalog()->registry().setUpScenario(u"empires", world);
    return world;
}

void runToTheEnd(
    Session& session, const std::function<void()>& afterStep = [] {}) {
    session.setRunning(true);
    while (session.isRunning() && session.world().getStep() < 50'000) {
        session.step(AnimationDetail::Nothing);
        afterStep();
    }
}

/// The step that a new simulation reaches, when @p press has sent its commands while the worker was busy.
std::int64_t stepAfter(const std::function<void(Simulation&)>& press) {
    Simulation simulation(catalog(), World());
    std::promise<void> pressed;
    const auto wait = [gate = pressed.get_future().share()](Session& /*session*/) { gate.wait(); };
    simulation.send(testing::Call<decltype(wait)>{wait});
    press(simulation);
    pressed.set_value();
    return testing::await(simulation.send(GetStatus{})).step;
}

template <class Gadget>
QMetaMethod methodOf(const char* signature) {
    return Gadget::staticMetaObject.method(Gadget::staticMetaObject.indexOfMethod(signature));
}

Registry registryWithACrashingType() {
    struct CrashesWhenMade : Actor {
        CrashesWhenMade() { std::raise(SIGSEGV); }
    };
    struct Pebble : Rock {};
    Registry registry;
    registry.add<CrashesWhenMade>("CrashesWhenMade");
    registry.add<Pebble>("Pebble");
    return registry;
}

}  // namespace

class SessionTest : public QObject {
    Q_OBJECT

    const app::Helpers m_helpers{registryWithACrashingType()};  ///< They must start before any thread.

private slots:
    void aConstructorThatCrashesCostsOnlyItsOwnSample() {
        SKIP_UNLESS_UNIX();
        const app::Catalog sampled{m_helpers};
        QCOMPARE(sampled.problems().size(), 1);
        VERIFY_CONTAINS(sampled.problems().first(), "CrashesWhenMade at (5, 5) crashed");
        QCOMPARE(sampled.find("Pebble")->appearance.sprite, Rock().getAppearance().sprite);
    }

    void aStrokeHasNoGapsAndARoundBrush() {
        QCOMPARE(strokeCells({0, 0}, {3, 3}, 1), (std::vector<Location>{{0, 0}, {1, 1}, {2, 2}, {3, 3}}));
        QCOMPARE(strokeCells({5, 5}, {5, 5}, 5).size(), 21U);
    }

    void shapesCoverTheirCellsOnce() {
        QCOMPARE(shapeCells(Shape::Line, {2, 5}, {2, 3}, 1), (std::vector<Location>{{2, 3}, {2, 4}, {2, 5}}));
        QCOMPARE(shapeCells(Shape::Rectangle, {4, 5}, {1, 1}, 1).size(), 14U);
        QCOMPARE(shapeCells(Shape::Rectangle, {1, 1}, {1, 4}, 1).size(), 4U);
        QCOMPARE(shapeCells(Shape::FilledRectangle, {4, 5}, {1, 1}, 1).size(), 20U);
        VERIFY_CONTAINS(errorOf([] { shapeCells(Shape::FilledRectangle, {0, 0}, {99'999, 99'999}, 1); }), "20,000,000");
    }

    void placingKeepsOccupantsAndStopsAtTheEdge() {
        World world(GridShape(catalog()->registry().getGridKind(u"torus"), 4, 4));
        world.add<Rock>({0, 0});
        QVERIFY(placeActors(world, catalog()->registry(), type(u"Bug"), Color::GREEN, {{0, 0}, {0, 1}, {0, -1}}));
        QCOMPARE(world.getActorCount(), 2);
        QCOMPARE(world.countOfType(typeid(Rock)), 1);
        QCOMPARE(world.getGrid().get({0, 1})->getColor(), Color::GREEN);
        QVERIFY(!placeActors(world, catalog()->registry(), type(u"Bug"), {}, {{0, 1}}));
        QVERIFY(!eraseCells(world, {{2, 2}, {0, 4}}));
        QVERIFY(eraseCells(world, {{0, 0}}));
        QCOMPARE(world.countOfType(typeid(Rock)), 0);
    }

    void regionsAreCopiedRecolouredAndErased() {
        World world(6, 6);
        world.add<Bug>({1, 1}).setDirection(Location::WEST);
        world.add<Rock>({2, 2});
        const Clipping clipping = copyRegion(world, {1, 1, 2, 2});
        QVERIFY(recolorRegion(world, {0, 0, 1, 5}, Color::GREEN));
        QCOMPARE(world.getGrid().get({1, 1})->getColor(), Color::GREEN);
        QCOMPARE(world.getGrid().get({2, 2})->getColor(), Color::BLACK);
        QVERIFY(eraseRegion(world, {0, 0, 2, 2}));

        const PasteCounts counts = paste(world, clipping, {5, 3});
        QCOMPARE(counts.pasted, 1);
        QCOMPARE(counts.offTheMap, 1);
        QCOMPARE(world.getActorCount(), 1);
        QCOMPARE(world.getGrid().get({5, 3})->getDirection(), Location::WEST);
        QCOMPARE(world.getGrid().get({5, 3})->getColor(), Color::RED);
    }

    void theSelectionFollowsItsActor() {
        World world(6, 6);
        world.add<Bug>({4, 2});
        Session session(catalog(), world);
        session.debugger().select(Location(4, 2));
        session.step(AnimationDetail::Nothing);
        QCOMPARE(session.report(true).debugger.inspection->cell, Location(3, 2));
        session.editSelected({"Delete"}, [](Actor& actor) { actor.removeSelfFromGrid(); });
        QVERIFY(!session.report(true).debugger.inspection);
    }

    void onlyAMethodThatMayChangeThingsIsAnEdit() {
        World world(6, 6);
        world.add<Bug>({0, 2});
        Session session(catalog(), world);
        session.debugger().select(Location(0, 2));
        QCOMPARE(session.callSelected(methodOf<Bug>("canMove()"), {}), "false");
        QVERIFY(!session.status().undoLabel);
        session.callSelected(methodOf<Bug>("turn()"), {});
        QCOMPARE(session.status().undoLabel, "turn()");
        QCOMPARE(session.debugger().selected()->getDirection(), Location::NORTHEAST);
    }

    void aConstMethodThatChangesAnotherActorIsAnEdit() {
        World world(6, 6);
        world.add<Rock>({0, 0});
        world.add<Meddler>({3, 3});
        Session session(catalog(), world);
        session.debugger().select(Location(3, 3));
        QCOMPARE(session.callSelected(methodOf<Meddler>("matches(gridworld::Actor*)"), {"(0, 0)"}), "false");
        QVERIFY(!session.status().undoLabel);
        session.callSelected(methodOf<Meddler>("convert(gridworld::Actor*)"), {"(0, 0)"});
        QCOMPARE(session.status().undoLabel, "convert()");
        session.callSelected(methodOf<Meddler>("turnCorner()"), {});
        QCOMPARE(session.status().undoLabel, "turnCorner()");
    }

    void aPropertyCalledLocationIsNotTheCell() {
        World world(6, 6);
        Actor& meddler = world.add<Meddler>({3, 3});
        setField(meddler, "location", "abroad");
        setField(meddler, inspect(meddler, catalog()->registry()).fields.front().name, "(1, 2)");
        QCOMPARE(inspect(meddler, catalog()->registry()).fields.back().text, "abroad");
        QCOMPARE(meddler.getLocation(), Location(1, 2));
    }

    void aTakenCellIsRefused() {
        World world(6, 6);
        Actor& bug = world.add<Bug>({0, 2});
        world.add<Rock>({1, 1});
        VERIFY_CONTAINS(errorOf([&] { setField(bug, "location", "(1, 1)"); }), "already an actor at (1, 1)");
        QCOMPARE(world.getActorCount(), 2);
    }

    void watchingNeverChangesARun() {
        Session watched(catalog(), war());
        watched.setView({{0, 0, 23, 29}, 16, 1, {.territory = true}});
        World alone = war();
        std::size_t flashes = 0;
        for (int step = 0; step < 60; ++step) {
            watched.debugger().select(alone.getActors().front()->getLocation());
            watched.step(AnimationDetail::FlashesAndMoves);
            flashes += watched.report(true).flashes.size();
            alone.step();
        }
        QVERIFY(flashes > 0);
        QCOMPARE(watched.world().getRandom(), alone.getRandom());
        QCOMPARE(watched.world().getGrid().getOccupiedLocations(), alone.getGrid().getOccupiedLocations());
    }

    void theModelsFollowAWarThereAndBack() {
        Session session(catalog(), war());
        StandingsModel standings;
        ChronicleModel chronicle;
        const QAbstractItemModelTester standingsTester(&standings);
        const QAbstractItemModelTester chronicleTester(&chronicle);
        const auto show = [&] {
            const auto overview = session.report(true).overview;
            standings.show(overview);
            chronicle.show(*overview);
        };
        runToTheEnd(session, [&] {
            if (session.world().getStep() % 25 == 1) {
                show();
            }
        });
        show();
        const QString winner = session.sideNames().of(session.world().getWinner().value());
        QCOMPARE(standings.rowCount(), std::ssize(war().getSides()));
        QCOMPARE(standings.index(0, StandingsModel::Side).data().toString(), winner);
        QCOMPARE(standings.index(0, StandingsModel::Strength).data().toString(), "100%");
        VERIFY_CONTAINS(standings.index(1, StandingsModel::Trend).data().toString(), "fell ");
        VERIFY_CONTAINS(chronicle.index(0).data().toString(), QString(winner + " won"));

        const QPersistentModelIndex held = standings.index(0, StandingsModel::Side);
        standings.sort(StandingsModel::Strength, Qt::AscendingOrder);
        QCOMPARE(held.row(), standings.rowCount() - 1);

        session.history().reset();
        show();
        QVERIFY(chronicle.rowCount() > 10);
        QCOMPARE(chronicle.futureCount(), chronicle.rowCount());
        QCOMPARE(standings.index(0, StandingsModel::Strength).data().toString(), "4%");
    }

    void aWorkerThatIsLeftBehindLeavesNobodyWaiting() {
        Simulation simulation(catalog(), World());
        const Reply<Status> reply = simulation.send(GetStatus{});
        simulation.abandonWorker();
        QVERIFY(reply.state()->isFinished());
        VERIFY_CONTAINS(errorOf([&] { reply.value(); }), "did not finish");
    }

    void quickStepsAllCountButAHeldKeyBuildsNoBacklog() {
        const auto stepTimes = [](int times) {
            return [times](Simulation& simulation) {
                for (int press = 0; press < times; ++press) {
                    simulation.step();
                }
            };
        };
        QCOMPARE(stepAfter(stepTimes(5)), 5);
        QCOMPARE(stepAfter(stepTimes(500)), Worker::MAX_PENDING_STEPS);
        const auto stepAndStop = [&](Simulation& simulation) {
            stepTimes(5)(simulation);
            simulation.stop();
        };
        QCOMPARE(stepAfter(stepAndStop), 0);
    }
};

GRIDWORLD_SUITE(SessionTest, QGuiApplication)
#include "session_test.moc"
