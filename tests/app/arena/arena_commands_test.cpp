// `new --strategy`, `match`, `replay` and `tournament`.

#include "app/cli/program.h"
#include "support/suite.h"

#include <optional>

// The strength of the bosses doesn't depend on the build, and other tests run their code in every build.
#ifdef QT_NO_DEBUG
#define SKIP_IF_UNOPTIMIZED() static_cast<void>(0)
#else
#define SKIP_IF_UNOPTIMIZED() QSKIP("Hundreds of games take too long without optimisation.")
#endif

using namespace gridworld;
using namespace gridworld::testing;

namespace {

/// Writes an entry that answers two steps properly, and then runs @p code.
void writePython(const QString& path, const QByteArray& code) {
    writeFile(path,
              "import os, sys, time\nsteps = 0\nfor line in sys.stdin:\n  if line == 'go\\n':\n    steps += 1\n"
              "    if steps == 3:\n      " +
                  code + "\n    print('done', flush=True)\n");
}

/// The column `wins` of the ranking of @p entry.
int winsOf(const QByteArray& entry, const QString& folder) {
    for (const QByteArray& line : readFile(folder + "/ranking.csv").split('\n')) {
        if (const QByteArrayList cells = line.split(','); cells.value(1) == entry) {
            return cells.value(3).toInt();
        }
    }
    return -1;
}

}  // namespace

class ArenaCommandsTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

private slots:
    void init() {
        SKIP_UNLESS_UNIX();
        m_scratch.emplace();
    }
    void cleanup() { m_scratch.reset(); }

    void aNewEntryPlaysPrintsAndCanBeDebugged() {
        QCOMPARE(runCli("new --strategy mine.cpp").status, 0);
        QCOMPARE(runCli("new --strategy mine.cpp").status, 1);
        writeFile("mine.cpp",
                  readFile("mine.cpp")
                      .replace("public:", R"(public: void beginStep() override { std::cout << "done\n" << step(); })"));
        const Result match = runCli("match mine.cpp squire --seed 1 --replay game.replay");
        VERIFY_CONTAINS(match.out, "mine won at step");
        VERIFY_CONTAINS(runCli("replay game.replay").out, "step 7, mine: done\nstep 7, mine: 7\n");

        QCOMPARE(runCli("replay game.replay --debug mine.cpp").status, 0);
        const Result again = runShell("./mine.debug < mine.input");
        QCOMPARE(again.status, 0);
        VERIFY_CONTAINS(match.out, QString("at step %1,").arg(again.out.count("done\n")));
    }

    void theCommandThatNewSuggestsWorksAsPrinted() {
        const QString suggestion = runCli("new --strategy \"my entry.cpp\"").out.split('\n').value(1);
        // The shell's PATH starts with the programs' folder, which is taken off again here.
        const Result match = runShell("PATH=${PATH#*:}; " + suggestion);
        QCOMPARE(match.status, 0);
        VERIFY_CONTAINS(match.out, "at step");
        QVERIFY(QFile::exists("game.replay"));
    }

    void aPythonEntryPlays() {
        const Result result = runCli("match \"" SOURCE_DIR "/examples/arena/raider.py\" king --seed 1");
        VERIFY_CONTAINS(result.out, "because raider has no fortress left");
    }

    void aFaultyEntryForfeitsWithTheReason() {
        for (const auto& [code, reason] : {std::pair("os.abort()", "crashed with signal 6"),
                                           {"1 / 0", "crashed with exit status 1"},
                                           {"sys.exit()", "ended before the game did"},
                                           {"while True: pass", "used more than its 1 s of CPU time"},
                                           {"time.sleep(999)", "hung"},
                                           {"while True: print('1 hold' + ' ' * 99)", "flooded its output"},
                                           {"while True: print('x' * 99999, file=sys.stderr)", "flooded its output"},
                                           {"bytearray(1 << 31)", "ran out of memory"},
                                           {"print('1 dance')", "sent the nonsense \"1 dance\", where hold, move"}}) {
            writePython("bad.py", code);
            const Result result = runCli("match bad.py squire --seed 1 --time-limit 1 --replay game.replay");
            VERIFY_CONTAINS(result.out, QString("squire won at step 2, because bad ") + reason);
            QCOMPARE(result.status, 0);
            VERIFY_CONTAINS(runCli("replay game.replay").out, reason);
        }
    }

    void aClassPlaysUnderItsStudentsNames() {
        const QByteArray archers = readFile(SOURCE_DIR "/examples/arena/archers.cpp");
        QVERIFY(QDir().mkpath("class/bob/src") && QDir().mkpath("class/cy"));
        writeFile("class/ada_LATE_1_2_mine-1.cpp", "#include \"plan.h\"\n");
        writeFile("class/ada_LATE_1_3_plan.h", archers);
        writePython("class/bob/src/mine.py", "import helper");
        writeFile("class/bob/src/helper.py", "");
        writePython("class/cy/mine.py", "os.abort()");
        writeFile("class/dee_4_5_essay.pdf", "");
        QCOMPARE(runCli("tournament class --games 2 --out results").status, 0);
        QCOMPARE(
            readFile("results/entries.csv"),
            "entry,id,late,files,notes\nada,1,yes,\"mine-1.cpp; plan.h\",\nbob,,no,\"src/mine.py; src/helper.py\",\n"
            "cy,,no,mine.py,\ndee,4,no,,\"there is no program, only essay.pdf\"\n");
        QCOMPARE(winsOf("ada", "results"), 4);
        VERIFY_CONTAINS(runCli("match class/bob class/cy").out, "bob won at step 2, because cy crashed");
        QCOMPARE(runCli("replay results/replays/000005.replay --debug class/bob/src/mine.py").status, 0);
        QVERIFY(QFile::exists("bob.input"));
        VERIFY_CONTAINS(runCli("match class/ada_LATE_1_2_mine-1.cpp class/cy").out, "ada won at step 2");
        QCOMPARE(runCli("tournament class/bob class/cy --games 2 --out pair").status, 0);
        QCOMPARE(winsOf("bob", "pair"), 2);
    }

    void aLateEntryJoinsAndOnlyItsGamesArePlayed() {
        QVERIFY(QDir().mkdir("class"));
        writePython("class/bob.py", "os.abort()");
        QCOMPARE(runCli("tournament class squire baron --games 2 --out results").status, 0);
        const QByteArray before = readFile("results/games.csv");
        writePython("class/ada.py", "os.abort()");
        VERIFY_CONTAINS(runCli("tournament baron class squire --games 2 --out results").err,
                        "already has 6 of its 12 games");
        QVERIFY(readFile("results/games.csv").startsWith(before));
        QCOMPARE(runCli("tournament class/bob.py squire baron class/ada.py --games 2 --out whole").status, 0);
        QCOMPARE(readFile("results/games.csv"), readFile("whole/games.csv"));
    }

    void aFullTemporaryFolderIsNotBlamedOnAnEntry() {
        QVERIFY(QDir().mkdir("small"));
        const QString withSmallFolder =
            "unshare -rm sh -ec 'mount -t tmpfs -o size=200k none small; TMPDIR=$PWD/small %1'";
        if (runShell(withSmallFolder.arg("true")).status != 0) {
            QSKIP("A small file system can't be made here.");
        }
        const Result result =
            runShell("cp '" SOURCE_DIR "/examples/arena/foot.cpp' .\n" +
                     withSmallFolder.arg("gridworld-cli tournament foot.cpp squire baron --unconfined --out results"));
        VERIFY_CONTAINS(result.err, "set TMPDIR to another folder");
        QCOMPARE(result.status, 1);
        QVERIFY(!QFile::exists("results/not-built.csv"));
    }

    void aTournamentRepeatsResumesAndRunsInShards() {
        QVERIFY(QDir().mkpath("class/broken"));
        writeFile("class/broken/mine.py", "def (");
        writeFile("class/notes.txt", "");
        writePython("class/=crash, <b>.py", "os.abort()");
        const QString command = "tournament class squire baron --games 4 --out ";
        const Result whole = runCli(command + "whole --jobs 1");
        QCOMPARE(whole.status, 0);
        VERIFY_CONTAINS(whole.out, "broken didn't build");
        VERIFY_CONTAINS(whole.err, "notes.txt is no source code");
        VERIFY_CONTAINS(readFile("whole/not-built.csv"), "SyntaxError");
        VERIFY_CONTAINS(readFile("whole/ranking.csv"), "\n1,baron,8,8,0,0,0,1.0000,");
        VERIFY_CONTAINS(readFile("whole/ranking.csv"), "\n3,\"'=crash, <b>\",8,0,0,8,8,");
        QCOMPARE(readFile("whole/games.csv").count('\n'), 13);

        QCOMPARE(runCli(command + "parts --shard 2/2").status, 0);
        QCOMPARE(readFile("parts/games.csv").count('\n'), 7);
        QCOMPARE(QDir("parts").entryList({"ranking*"}), QStringList{"ranking-so-far.csv"});
        writeFile("parts/replays/000002.replay", readFile("parts/replays/000002.replay").chopped(5));
        VERIFY_CONTAINS(runCli(command + "parts").err, "already has 5 of its 12 games");
        QCOMPARE(readFile("parts/games.csv"), readFile("whole/games.csv"));
        QCOMPARE(QDir("parts").entryList({"ranking*"}), QStringList{"ranking.csv"});
    }

    void equalRecordsShareARank() {
        writePython("ann.py", "os.abort()");
        writePython("bob.py", "os.abort()");
        QCOMPARE(runCli("tournament ann.py bob.py squire --out results").status, 0);
        VERIFY_CONTAINS(readFile("results/ranking.csv"), "\n2,ann,");
        VERIFY_CONTAINS(readFile("results/ranking.csv"), "\n2,bob,");
    }

    void aSecondTournamentIsKeptOutOfAFolderInUse() {
        writePython("slow.py", "time.sleep(999)");
        QProcess first;
        startCli(first, "tournament slow.py squire --out results");
        QVERIFY(waitForLines("results/tournament.json", 1));
        const Result second = runCli("tournament baron squire --out results");
        first.terminate();
        resultOf(first);
        VERIFY_CONTAINS(second.err, "a tournament is already being played in results");
        QCOMPARE(runCli("tournament baron squire --out results").status, 0);
    }

    void anEntryThatNeverFlushesIsToldSoInEachOfItsGames() {
        writeFile("mute.py", "import sys\nfor line in sys.stdin:\n  pass\n");
        QCOMPARE(runCli("tournament mute.py squire --games 40 --time-limit 1 --out results").status, 0);
        QCOMPARE(readFile("results/games.csv").count("Perhaps it doesn't flush"), 40);
    }

    void aMatchOfManyGamesCountsTheWinsAndLeavesNoFile() {
        const Result result = runCli("match squire king --games 10 --seed 1");
        VERIFY_CONTAINS(result.out, "squire won 0 of 10 games against king, and drew 0: 0% (95% interval 0% to 28%)");
        QCOMPARE(QDir().entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
    }

    void aRefusedResumeSaysWhatChanged() {
        writePython("mine.py", "os.abort()");
        const auto resume = [](const QString& words) { return runCli("tournament --games 2 --out results " + words); };
        QCOMPARE(resume("squire mine.py").status, 0);
        const QByteArray games = readFile("results/games.csv");
        VERIFY_CONTAINS(resume("squire mine.py --seed 2 --set arena.steps=9").err,
                        "results has games of another tournament (--seed was 1, arena.steps was 1000); choose another");
        VERIFY_CONTAINS(resume("mine.py squire").err, "already has 2 of its 2 games");
        VERIFY_CONTAINS(resume("squire king").err, "(mine is missing)");
        writePython("mine.py", "sys.exit()");
        VERIFY_CONTAINS(resume("squire mine.py").err, "(mine has changed)");
        writeFile("mine.py", "def (");
        VERIFY_CONTAINS(resume("squire king mine.py").err, "(mine no longer builds)");
        writeFile("results/tournament.json", "{");
        VERIFY_CONTAINS(resume("squire king").err, "(it had other entries or options");
        QCOMPARE(readFile("results/games.csv"), games);
    }

    void eachBossBeatsTheOneBefore() {
        SKIP_IF_UNOPTIMIZED();
        for (const auto& [weaker, stronger] : {std::pair("squire", "baron"), {"baron", "duke"}, {"duke", "king"}}) {
            QCOMPARE(runCli(QString("tournament %1 %2 --games 200 --out %2").arg(weaker, stronger)).status, 0);
            QVERIFY2(winsOf(stronger, stronger) >= 150, stronger);
            QVERIFY(readFile(QString(stronger) + "/games.csv").count(",limit,") < 40);
        }
    }

    void theLadderIsTrueAgainstOtherOpponents() {
        SKIP_IF_UNOPTIMIZED();
        writeFile("empty.cpp", "#include <gridworld/strategy.h>\nint main() { return arena::Strategy().play(); }");
        QCOMPARE(runCli("new --strategy mine.cpp").status, 0);
        const auto wins = [](const QString& pair) {
            return runCli("match " + pair + " --games 200 --seed 1000").out.split(' ').value(3).toInt();
        };
        const int againstBaron = wins("empty.cpp baron");
        const int againstDuke = wins("empty.cpp duke");
        const int againstKing = wins("empty.cpp king");
        QVERIFY(againstBaron > againstDuke && againstDuke > againstKing);
        QVERIFY(wins("duke king") > againstKing);
        QVERIFY(wins("mine.cpp baron") > againstBaron);
    }

    void mistakesAreNamed_data() {
        addCommandsAndMessages({{"match king", "match needs two entries"},
                                {"match king duke --seed x", "--seed must be"},
                                {"match king duke --set arena.shot=2", "arena.shot"},
                                {"match king duke --replay mine.cpp", "is the name of an entry"},
                                {"match king duke --games 2 --replay x.replay", "can't go with --games"},
                                {"tournament king duke", "--out FOLDER"},
                                {"new --strategy mine", "must end in .cpp"}});
    }

    void mistakesAreNamed() { checkRefusal(2); }
};

GRIDWORLD_SUITE(ArenaCommandsTest, QCoreApplication)
#include "arena_commands_test.moc"
