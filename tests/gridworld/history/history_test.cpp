#include "history/history.h"

#include "core/layers.h"

#include "in_memory.h"
#include "reflection/reflection.h"
#include "run_history.h"
#include "support/testing.h"

#include <gridworld/bug.h>
#include <gridworld/rock.h>

#include <algorithm>

using namespace gridworld;
using namespace gridworld::host;
using namespace gridworld::testing;

namespace {

using Change = std::function<bool(World&)>;

World scenario(const QString& name, std::uint64_t seed = 1, const QString& kind = "bounded") {
    World world(GridShape(registry().getGridKind(kind), 24, 30), Random(seed));
    registry().setUpScenario(name, world);
    return world;
}

World after(World world, std::int64_t steps) {
    for (; steps > 0; --steps) {
        world.step();
    }
    return world;
}

Change addRock(Location cell) {
    return [cell](World& world) { return world.add<Rock>(cell).isInGrid(); };
}

/// Draws from the generator and walks, and then throws if it has reached the top row.
class Stumbler : public Bug {
public:
    void act() override {
        random().nextDouble();
        move();
        if (getLocation().getRow() == 0) {
            throw Error("stumbled");
        }
    }
};

/// The plain way to the world at some step: from the start, with the edits that no later one has hidden.
struct StraightRun {
    World start;
    std::vector<std::pair<std::int64_t, Change>> edits{};
    std::size_t applied = 0;

    void add(std::int64_t step, const Change& change) {
        edits.resize(applied++);
        edits.emplace_back(step, change);
    }

    World worldAt(std::int64_t step, std::size_t count) const {
        if (count == 0) {
            return after(start, step);
        }
        const auto& [when, change] = edits[count - 1];
        if (when > step) {
            return worldAt(step, count - 1);
        }
        World world = worldAt(when, count - 1);
        change(world);
        clearFinish(world);
        return after(std::move(world), step - when);
    }
};

Change anyChange(Random& random) {
    const Location cell(random.nextInt(24), random.nextInt(30));
    const ActorType* const type = &registry().getTypes()[random.nextInt(std::ssize(registry().getTypes()))];
    const double share = random.nextDouble();
    const std::array<Change, 4> changes{
        [=](World& world) { return type->place(world, cell).isInGrid(); },
        [=](World& world) { return world.getGrid().remove(cell) != nullptr; },
        [=](World& world) {
            world.getParameters().setNumber(registry().getParameter(u"fortress.horseman"), share / 4);
            return true;
        },
        [=](World& world) {
            const std::vector<Actor*> actors = world.getActors();
            const QMetaMethod act = Actor::staticMetaObject.method(Actor::staticMetaObject.indexOfMethod("act()"));
            callMethod(*actors.at(static_cast<std::size_t>(share * static_cast<double>(actors.size()))), act, {});
            return true;
        }};
    return random.pick(changes);
}

void doAnything(History& history, StraightRun& straight, Random& random) {
    const Timeline& timeline = history.timeline();
    const int choice = random.nextInt(10);
    if (choice < 3) {
        run(history, random.nextInt(40));
    } else if (choice < 6) {
        const Change change = anyChange(random);
        const Version before = history.version();
        history.edit({"Edit"}, change);
        if (history.version() != before) {
            straight.add(before.step, change);
        }
    } else if (choice == 6) {
        history.seek(random.nextInt(static_cast<int>(timeline.lastStep()) + 1));
    } else if (choice == 7) {
        straight.applied -= timeline.undoable() != nullptr ? 1 : 0;
        history.undo();
    } else if (choice == 8) {
        straight.applied += timeline.redoable() != nullptr ? 1 : 0;
        history.redo();
    } else {
        history.watch(Location(random.nextInt(24), random.nextInt(30)));
        QCOMPARE(std::ranges::count(history.runLog().samples, history.world().getStep(), &Sample::step), 1);
        QCOMPARE(worldBytes(history.checkpoint().restore()), worldBytes(history.world()));
    }
}

}  // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void rewindsEveryTypeExactly_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("kind");
        for (const ActorType& type : registry().getTypes()) {
            for (const GridKind& kind : registry().getGridKinds()) {
                QTest::newRow(qPrintable(type.getName() + " on " + kind.name)) << type.getName() << kind.name;
            }
        }
    }

    void rewindsEveryTypeExactly() {
        QFETCH(const QString, type);
        QFETCH(const QString, kind);
        World world = scenario("melee", 5, kind);
        for (int col = 0; col < 30; col += 3) {
            registry().getType(type).place(world, {12, col});
        }
        // An edit that changes nothing makes a snapshot in mid-run, when the actors have state of their own.
        History history(world, registry());
        run(history, 17);
        history.edit({"Touch"}, [](World& /*world*/) { return true; });
        run(history, 23);
        for (const int step : {39, 0, 17, 16, 30, 1, 40}) {
            history.seek(step);
            QCOMPARE(worldBytes(history.world()), worldBytes(after(world, step)));
        }
    }

    void runningOnGivesTheSameFuture() {
        History history(scenario("westeros"), registry());
        run(history, 400);
        QVERIFY(history.timeline().branchAt(400).snapshots.size() > 1);
        history.seek(333);
        run(history, 100);
        QCOMPARE(worldBytes(history.world()), worldBytes(after(scenario("westeros"), 433)));
    }

    void anEditInThePastStartsAFutureThatUndoTakesBack() {
        History history(scenario("empires"), registry());
        run(history, 60);
        const QByteArray oldFuture = worldBytes(history.world());
        history.seek(20);
        history.edit({"Place"}, addRock({3, 3}));
        QCOMPARE(history.timeline().lastStep(), 20);
        run(history, 30);
        const QByteArray newFuture = worldBytes(history.world());

        history.undo();
        QCOMPARE(history.world().getStep(), 20);
        history.seek(60);
        QCOMPARE(worldBytes(history.world()), oldFuture);
        history.redo();
        history.seek(10);
        run(history, 40);
        QCOMPARE(worldBytes(history.world()), newFuture);
    }

    void aGestureIsOneUndoEvenAcrossSteps() {
        History history(World(5, 5), registry());
        history.edit({"Place"}, addRock({4, 4}));
        for (int col = 0; col < 4; ++col) {
            history.edit({"Paint", 7}, addRock({0, col}));
            run(history, col % 2);
        }
        history.edit({"Nothing"}, [](World& /*world*/) { return false; });
        QCOMPARE(history.timeline().undoable()->label, "Paint");
        history.undo();
        QCOMPARE(history.world().getActorCount(), 1);
        QCOMPARE(history.timeline().undoable()->label, "Place");
        history.redo();
        QCOMPARE(history.world().getActorCount(), 5);
        history.undo();
        history.edit({"Place"}, addRock({3, 3}));
        QVERIFY(history.timeline().redoable() == nullptr);
    }

    void theBudgetThinsSnapshotsBeforeItForgets() {
        History history(scenario("westeros"), registry());
        run(history, 3000);
        const std::size_t budget = history.timeline().bytes() / 2;
        history.setBudget(budget);
        run(history, 1000);
        QVERIFY(history.timeline().bytes() <= budget);
        QVERIFY(!history.timeline().hasForgotten());
        history.seek(777);
        QCOMPARE(worldBytes(history.world()), worldBytes(after(scenario("westeros"), 777)));
    }

    void theOldestEditsGoButStepZeroStays() {
        const World start = scenario("westeros");
        const std::size_t budget = 5 * Snapshot(start).bytes();
        History history(start, registry(), budget);
        for (int col = 0; col < 30; ++col) {
            run(history, 1);
            history.edit({"Place"}, addRock({0, col}));
            QVERIFY(history.timeline().bytes() <= budget);
        }
        QVERIFY(history.timeline().hasForgotten());
        history.seek(0);
        QVERIFY(history.world().getStep() > 20 && history.world().getStep() < 30);
        QCOMPARE(history.world().getStep(), history.timeline().firstStep());
        history.reset();
        QCOMPARE(worldBytes(history.world()), worldBytes(start));
    }

    void totalsFollowTheStepAndTheLogKeepsTheFuture() {
        History history(scenario("empires"), registry());
        run(history, 80);
        const RunTotals early = history.totals();
        while (history.world().getOutcome() == Outcome::Undecided && history.world().getStep() < 50'000) {
            history.step();
        }
        const RunLog all = history.runLog();
        QCOMPARE(all.entries.back().kind, ChronicleEntry::Kind::Victory);
        QCOMPARE(all.entries.back().subject.side, history.world().getWinner());
        QCOMPARE(std::ranges::count(all.entries, ChronicleEntry::Kind::SideEnded, &ChronicleEntry::kind),
                 std::ssize(scenario("empires").getSides()) - 1);

        history.seek(80);
        QVERIFY(history.totals().bySide == early.bySide);
        QVERIFY(history.runLog().entries == all.entries);
        QCOMPARE(history.runLog().samples.back()->counts, all.samples.back()->counts);
    }

    void anEditAfterARewindLeavesAnotherFutureToSwitchTo() {
        History history(scenario("duel"), registry());
        run(history, 120);
        const QByteArray before = worldBytes(history.world());
        history.edit({"At the end"}, [](World& world) { return world.add<Rock>({0, 0}).isInGrid(); });
        QVERIFY(!history.otherFuture());
        history.undo();

        history.seek(40);
        history.edit({"Reseed"}, [](World& world) {
            world.getRandom() = Random(99);
            return true;
        });
        run(history, 90);
        const QByteArray whatIf = worldBytes(history.world());
        const OtherFuture earlier = history.otherFuture().value();
        QVERIFY(earlier.isEarlier);
        QCOMPARE(earlier.forkStep, 40);
        QCOMPARE(earlier.lastStep, 120);
        QCOMPARE(earlier.samples.back()->step, 120);

        history.switchFuture();
        QCOMPARE(worldBytes(history.world()), before);
        QVERIFY(!history.otherFuture()->isEarlier);
        QCOMPARE(history.otherFuture()->lastStep, 130);
        history.switchFuture();
        history.seek(130);
        QCOMPARE(worldBytes(history.world()), whatIf);
    }

    void anUndoneWhatIfEndsWhereTheNextBegins() {
        History history(World(5, 5), registry());
        run(history, 100);
        for (const int step : {50, 20}) {
            history.seek(step);
            history.edit({"Place"}, addRock({0, step / 20}));
            run(history, 30);
        }
        history.undo();
        history.undo();
        QCOMPARE(history.otherFuture()->forkStep, 50);
        QCOMPARE(history.otherFuture()->lastStep, 80);
    }

    void theChartBeginsWhereAGestureEnded() {
        History history(World(5, 5), registry());
        for (int col = 0; col < 3; ++col) {
            history.edit({"Paint", 7}, [col](World& world) {
                return registry().getType(u"FootSoldier").place(world, {0, col}).isInGrid();
            });
        }
        run(history, 1);
        QCOMPARE(history.runLog().samples.front()->counts, (SeriesValues{{{.side = Color::RED}, 3}}));
    }

    void recordsStaySmallInALongRun() {
        History history(World(2, 2), registry());
        run(history, 100'000);
        const std::vector<SamplePointer> samples = history.runLog().samples;
        QVERIFY(samples.size() > Records::MAX_SAMPLES / 4 && samples.size() <= Records::MAX_SAMPLES + 1);
        QCOMPARE(samples.front()->step, 0);
        QCOMPARE(samples.back()->step, 100'000);
    }

    void whatThrowsIsRolledBack() {
        World world(5, 5);
        world.add<Stumbler>({3, 2});
        History history(world, registry());
        run(history, 2);
        VERIFY_CONTAINS(errorOf([&] { history.step(); }), "stumbled");
        const auto placeOutside = [](World& edited) { return addRock({4, 4})(edited) && addRock({9, 9})(edited); };
        VERIFY_CONTAINS(errorOf([&] { history.edit({"Place"}, placeOutside); }), "(9, 9)");
        QCOMPARE(history.timeline().lastStep(), 2);
        QVERIFY(history.timeline().undoable() == nullptr);
        QCOMPARE(history.world().getGrid().getOccupiedLocations(), after(world, 2).getGrid().getOccupiedLocations());
        QCOMPARE(history.world().getRandom(), after(world, 2).getRandom());
    }

    void anEditCannotReplaceTheWorldAtAnyStep() {
        History history(World(5, 5), registry());
        const Change newGame = [](World& world) {
            world = World(10, 10);
            return true;
        };
        for (int step = 0; step < 2; ++step, history.step()) {
            VERIFY_CONTAINS(errorOf([&] { history.edit({"Key"}, newGame); }), "remove the actors and add new ones");
            QCOMPARE(worldBytes(history.world()), worldBytes(after(World(5, 5), step)));
        }
    }

    void anyMixEndsAsTheStraightRunOfWhatWasKept() {
        for (std::uint64_t seed = 0; seed < 18; ++seed) {
            Random random(seed);
            StraightRun straight{scenario("melee", seed, random.pick(registry().getGridKinds()).name)};
            const std::size_t tight = 6 * Snapshot(straight.start).bytes();
            History history(straight.start, registry(), seed % 3 == 0 ? tight : History::DEFAULT_BUDGET);
            for (int turn = 0; turn < 60; ++turn) {
                doAnything(history, straight, random);
                const World expected = straight.worldAt(history.world().getStep(), straight.applied);
                QVERIFY2(worldBytes(history.world()) == worldBytes(expected),
                         qPrintable(QString("seed %1, turn %2").arg(seed).arg(turn)));
            }
        }
    }
};

GRIDWORLD_SUITE(HistoryTest, QCoreApplication)
#include "history_test.moc"
