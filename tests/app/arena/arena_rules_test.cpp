// The arena's map, its orders and its replays, with no processes.

#include "arena/arena_rules.h"
#include "app/cli/scratch.h"
#include "arena/arena_map.h"
#include "arena/replay_file.h"
#include "arena/results.h"
#include "arena/schedule.h"
#include "support/testing.h"

#include <QBuffer>

using namespace gridworld;
using namespace gridworld::app;

namespace {

/// A plain world of 9 by 9 whose units have the ids 1, 2, 3 and so on. A fortress for each seat comes last.
World arenaWith(const std::vector<std::tuple<UnitKind, Location, int>>& units) {
    World world(9, 9);
    for (const auto& [kind, cell, seat] : units) {
        addArenaUnit(world, kind, cell, SEAT_COLORS.at(seat));
    }
    addArenaUnit(world, UnitKind::Fortress, {8, 0}, SEAT_COLORS[0]);
    addArenaUnit(world, UnitKind::Fortress, {8, 8}, SEAT_COLORS[1]);
    return world;
}

/// Gives seat 0 the @p order in each of some steps. @return What it is told of refusals after the last.
QByteArray obey(World& world, const char* order, int steps = 1) {
    const OrderList orders{UnitOrder::parse(order)};
    for (int step = 0; step < steps; ++step) {
        Roster(world).giveOrders({orders, {}});
        world.step();
    }
    return Roster(world).describeRefusals(0, orders);
}

}  // namespace

class ArenaRulesTest : public QObject {
    Q_OBJECT

private slots:
    /// Eight entries are equally good on the whole, so each has a true share of a half. Each suits some maps better.
    void theIntervalOfAShareCoversTheTruth() {
        constexpr std::size_t ENTRIES = 8;
        constexpr std::int64_t GAMES = 4 * ENTRIES * (ENTRIES - 1) / 2;
        constexpr std::uint64_t TOURNAMENTS = 2000;
        const auto coverageWith = [](app::Schedule::Form form) {
            Random luck(1);
            int covered = 0;
            for (std::uint64_t round = 0; round < TOURNAMENTS; ++round) {
                const app::Schedule schedule(ENTRIES, 4, round * GAMES, form);
                app::PlayedGames games;
                for (std::int64_t number = 1; number <= GAMES; ++number) {
                    const app::Schedule::Game game = schedule.gameAt(number);
                    const auto formOf = [&](std::size_t entry) {
                        return Random((game.seed * ENTRIES) + entry).nextDouble() + luck.nextDouble();
                    };
                    const double first = formOf(game.seats[0]);
                    const double second = formOf(game.seats[1]);
                    games[number].names = {QString::number(game.seats[0]), QString::number(game.seats[1])};
                    games[number].verdict.winner = first > second ? 0 : 1;
                }
                for (const app::Ranking& ranking : app::rankEntries(games)) {
                    covered += ranking.share().low <= 0.5 && ranking.share().high >= 0.5 ? 1 : 0;
                }
            }
            return 1.0 * covered / (TOURNAMENTS * ENTRIES);
        };
        QVERIFY(coverageWith(app::Schedule::Form::Growing) >= 0.95);
        QVERIFY(coverageWith(app::Schedule::Form::OfRelease11) < 0.85);
    }

    void theMapIsTheSameAfterAHalfTurn() {
        for (int seed = 0; seed < 20; ++seed) {
            const World world = makeArenaWorld(seed, {});
            const Grid& grid = world.getGrid();
            QCOMPARE(world.getActorCount(), 10);
            for (int index = 0; index < 25 * 37; ++index) {
                const Location cell(index / 37, index % 37);
                const Location opposite(24 - cell.getRow(), 36 - cell.getCol());
                QVERIFY(grid.getGround(cell) == grid.getGround(opposite));
                QCOMPARE(grid.get(cell) == nullptr, grid.get(opposite) == nullptr);
            }
        }
    }

    void anImpossibleOrderIsRefusedWithItsReason() {
        for (const auto& [order, refusal] : {std::pair("1 move n", "refused 1 nobody can stand in that cell\n"),
                                             {"1 move e", "refused 1 a friend is in the way\n"},
                                             {"1 move s s", "refused 1 only a horseman moves two cells\n"},
                                             {"1 build", "refused 1 only a peasant builds\n"},
                                             {"2 move e", "refused 2 an enemy is in the way\n"},
                                             {"2 shoot 1", "refused 2 the target is a friend\n"},
                                             {"2 shoot 6", "refused 2 the target is out of range\n"},
                                             {"2 shoot 99", "refused 2 the target is gone\n"},
                                             {"3 move s", "refused 3 it is not your unit\n"},
                                             {"4 build", "refused 4 a fortress is too near\n"},
                                             {"5 move n", "refused 5 a fortress can't move\n"},
                                             {"5 raise fortress", "refused 5 a fortress is built by a peasant\n"}}) {
            World world = arenaWith({{UnitKind::FootSoldier, {0, 0}, 0},
                                     {UnitKind::Archer, {0, 1}, 0},
                                     {UnitKind::Peasant, {0, 2}, 1},
                                     {UnitKind::Peasant, {5, 3}, 0}});
            const LocationList before = world.getGrid().getOccupiedLocations();
            QCOMPARE(obey(world, order), refusal);
            QVERIFY(world.getGrid().getOccupiedLocations() == before);
        }
    }

    void aFortressRaisesInTimeAndWithinItsSupply() {
        World world = arenaWith({});
        world.getParameters().set(arena_rules::supply, 1);
        QCOMPARE(obey(world, "1 raise horseman", 11), "refused 1 it is busy\n");
        QCOMPARE(world.getActorCount(), 2);
        obey(world, "1 hold");
        QCOMPARE(world.getActorCount(), 3);
        QCOMPARE(obey(world, "1 raise archer"), "refused 1 there is no supply for another unit\n");
    }

    void aPeasantBecomesAFortressInTenSteps() {
        World world = arenaWith({{UnitKind::Peasant, {4, 4}, 0}});
        obey(world, "1 build", 9);
        VERIFY_CONTAINS(Roster(world).describeUnits(), "unit 1 0 4 4 1 1 peasant");
        obey(world, "1 hold");
        VERIFY_CONTAINS(Roster(world).describeUnits(), "unit 4 0 4 4 10 0 fortress");
    }

    void tenHitsTakeAFortressAndWinTheGame() {
        World world = arenaWith({{UnitKind::FootSoldier, {7, 8}, 0}});
        obey(world, "1 move s", 9);
        QVERIFY(!judge(world, {"a", "b"}));
        obey(world, "1 move s");
        QCOMPARE(judge(world, {"a", "b"}), Verdict({Verdict::Ending::Conquest, 0, "b has no fortress left"}));
    }

    void aHorsemanStopsAtAKillOrInAForestAndMayBeRepelled() {
        World world = arenaWith(
            {{UnitKind::Horseman, {0, 0}, 0}, {UnitKind::Archer, {0, 3}, 1}, {UnitKind::FootSoldier, {0, 5}, 1}});
        world.getGrid().setGround({0, 4}, GroundKind::FOREST);
        world.getParameters().set(arena_rules::repel, 1);
        for (const char* line : {"unit 1 0 0 2", "unit 1 0 0 3", "unit 1 0 0 4", "step 4\nunit 3 1 0 5"}) {
            obey(world, "1 move e e");
            VERIFY_CONTAINS(Roster(world).describeUnits(), line);
        }
    }

    void atTheLimitFortressesCountAndThenUnits() {
        for (const auto& [kind, reason] :
             {std::pair(UnitKind::Fortress, "2 fortresses to 1"), {UnitKind::Archer, "1 units to 0"}}) {
            World world = arenaWith({{kind, {0, 0}, 1}});
            world.getParameters().set(arena_rules::steps, 1);
            world.step();
            const Verdict verdict = judge(world, {"a", "b"}).value_or(Verdict());
            QCOMPARE(verdict.winner, 1);
            VERIFY_CONTAINS(verdict.reason, reason);
        }
    }

    /// Never regenerate this file. It is the proof that old replays still open.
    void aVersion1ReplayOpensAndADamagedOneIsRefused() {
        const QString path = TEST_DATA_DIR "/replays/duke-king-v1.replay";
        const Replay replay = loadReplay(path);
        QVERIFY(replay.summary.steps > 50 && replay.summary.names[1] == "king");
        QVERIFY(parseReplay(formatReplay(replay)).steps == replay.steps);

        const QByteArray whole = testing::readFile(path);
        const auto problemWith = [](QByteArray bytes) {
            QBuffer file(&bytes);
            file.open(QIODevice::ReadOnly);
            return errorOf([&] { readReplay(file); });
        };
        VERIFY_CONTAINS(problemWith(""), "doesn't begin as a replay");
        VERIFY_CONTAINS(problemWith(whole.chopped(9)), "cut short");
        VERIFY_CONTAINS(problemWith(QByteArray(whole).replace(300, 4, "oops")), "damaged");
        VERIFY_CONTAINS(problemWith(QByteArray(whole).replace(17, 1, "2")), "version '2'");
        VERIFY_CONTAINS(errorOf([&] { parseReplay(formatReplay(replay).replace(" move e\n", " move w\n")); }),
                        "don't lead to its result");
    }
};

GRIDWORLD_SUITE(ArenaRulesTest, QCoreApplication)
#include "arena_rules_test.moc"
