// Speech, the chronicle and other text of users on the command line.

#include "app/cli/program.h"
#include "files/output_file.h"
#include "support/suite.h"
#include "text/shown_text.h"

#include <optional>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#endif

using namespace gridworld;
using namespace gridworld::testing;

namespace {

const QString runWithSpeakers = "run --seed 1 --plugin \"" SPEAKING_PLUGIN "\" ";

QByteArray rowsOf(const QByteArray& table) {
    return table.mid(table.indexOf('\n') + 1);
}

}  // namespace

class CliStoryTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

private slots:
    void alliesWinTogetherAndAreAllNamed() {
        const Result result = runCli("run --scenario duel --seed 1 --ally red,blue --until-won");
        VERIFY_CONTAINS(result.out, "step: 1\n");
        const QString outcome = QString(result.out).section("outcome: ", 1).section(u'\n', 0, 0);
        VERIFY_CONTAINS(outcome, "(red)");
        VERIFY_CONTAINS(outcome, "(blue)");
        VERIFY_CONTAINS(runCli("run --scenario duel --ally red,green").err,
                        "--ally names #00ff00, but the sides are #0000ff (blue) and");
    }

    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void everySpeechIsWrittenWhole() {
        const Result result =
            runCli(runWithSpeakers + "--rows 40 --cols 40 --populate Orator=100% --steps 2 --speech -");
        QCOMPARE(QString::fromUtf8(result.out).count(QStringLiteral(u"a\U0001f41b end\n")), 3200);
    }

    void textIsNeverCutInsideACharacter() {
        QCOMPARE(host::truncated(u"ab\U0001f41b", 3), "ab");
        QCOMPARE(host::truncated(u"abe\u0301f", 3), "ab");
        QCOMPARE(host::truncated(u"a\U0001f44d\U0001f3fd", 3), "a");
        QCOMPARE(host::truncated(u"abcd", 3), "abc");
        QCOMPARE(host::truncated(u"abc", 3), "abc");
    }

    void controlCharactersArePrintedAsEscapes() {
        const QString vandal = runWithSpeakers + "--rows 1 --cols 1 --populate Vandal=100% ";
        for (const char* options : {"--steps 1", "--steps 1 --speech -", "--steps 1 --chronicle -", "--steps 2"}) {
            const Result result = runCli(vandal + options);
            VERIFY_CONTAINS(QString::fromUtf8(result.out) + result.err, "\\u001b[2J\\u009b!");
        }
        QCOMPARE(runCli(vandal + "--steps 1 --speech said.csv").status, 0);
        QVERIFY(readFile("said.csv").contains("\x1b[2J\xc2\x9b!"));
    }

    void aTableOnATerminalShowsEscapes() {
        SKIP_UNLESS_UNIX();
#ifdef Q_OS_UNIX
        QFile terminal;
        QVERIFY(terminal.open(posix_openpt(O_RDWR | O_NOCTTY), QIODevice::ReadOnly | QIODevice::Unbuffered,
                              QFile::AutoCloseHandle));
        QVERIFY(grantpt(terminal.handle()) == 0 && unlockpt(terminal.handle()) == 0);
        host::OutputFile output(QString::fromLocal8Bit(ptsname(terminal.handle())));
        host::writeAll(output.device(), "Kay\x1b\xc2");
        host::writeAll(output.device(), "\x9b, the long name");
        QCOMPARE(terminal.read(15), "Kay\\u001b\\u009b");
#endif
    }

    void aResumedChronicleCarriesOn_data() {
        QTest::addColumn<QString>("world");
        for (const char* scenario : {"duel", "realms", "heroes", "bugs", "pasture"}) {
            QTest::newRow(scenario) << QString("run --seed 4 --scenario ") + scenario;
        }
    }

    void aResumedChronicleCarriesOn() {
        QFETCH(const QString, world);
        const QByteArray whole = runCli(world + " --steps 240 --chronicle -").out;
        QByteArray joined = runCli(world + " --steps 3 --chronicle - --save w.gridworld").out;
        for (const char* steps : {"77", "0", "60", "100"}) {
            joined += rowsOf(runCli(QString("run w.gridworld --chronicle - --save w.gridworld --steps ") + steps).out);
        }
        QVERIFY(whole.contains(",start,"));
        QCOMPARE(joined, whole);
    }

    void aChronicleThatMissedTheStartClaimsNoFirsts() {
        QCOMPARE(runCli("run --scenario duel --seed 4 --steps 120 --save w.gridworld").status, 0);
        const QByteArray rest = runCli("run w.gridworld --until-won --chronicle -").out;
        QVERIFY(rest.contains(",victory,"));
        QVERIFY(!rest.contains(",start,") && !rest.contains(",first-blood,") && !rest.contains("121,lead,"));
    }

    void newGroundBringsAnOldWorldUpToDate() {
        writeFile("sea.txt", "..........\n" + QByteArray("~~~~~~~~~~\n").repeated(7));
        const QString run = "run \"" TEST_DATA_DIR "/release-1.1/islet-pasture.gridworld\" --steps 99 --measures -";
        VERIFY_CONTAINS(runCli(run + " --map sea.txt").out, "\n105,pasture.grass,10\n");
    }

    void aMedianPastTheLimitIsGivenAsSuch() {
        VERIFY_CONTAINS(runCli("sweep --scenario duel --runs 3 --steps 20 --until-won").out,
                        "3 undecided, median war over 20 steps");
    }
};

GRIDWORLD_SUITE(CliStoryTest, QCoreApplication)
#include "cli_story_test.moc"
