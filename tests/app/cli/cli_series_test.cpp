// The files that follow runs step by step: `sweep --measures`, and the ids of `run --trace`.

#include "app/cli/program.h"
#include "support/suite.h"

#include <gridworld/random.h>

#include <optional>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

// It is large enough for every run to start with both sheep and wolves.
const QString pasture = "--scenario pasture --rows 20 --cols 20 --steps 12 ";
const QString pastureSweep = "sweep " + pasture + "--vary order=rows,shuffled --runs 3 ";

QList<QByteArrayList> cellsOfRows(const QByteArray& csv) {
    QList<QByteArrayList> rows;
    for (const QByteArray& line : csv.trimmed().split('\n').mid(1)) {
        rows << line.split(',');
    }
    return rows;
}

}  // namespace

class CliSeriesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void eachRunHasTheMeasuresThatItHasAlone() {
        QCOMPARE(runCli(pastureSweep + "--out runs.csv --measures all.csv --jobs 3").status, 0);
        QByteArray expected = "run,step,measure,value\n";
        for (const QByteArrayList& row : cellsOfRows(readFile("runs.csv"))) {
            const QString run = "run " + pasture + "--measures - --set order=" + row[2] + " --seed " + row[3];
            for (const QByteArrayList& line : cellsOfRows(runCli(run).out)) {
                expected += row[1] + ',' + line.join(',') + '\n';
            }
        }
        QCOMPARE(readFile("all.csv"), expected);
        QCOMPARE(runCli(pastureSweep + "--measures - --jobs 1").out, expected);
        QCOMPARE(runCli(pastureSweep + "--out -").out, readFile("runs.csv"));
    }

    void everyNthStepIsWrittenAndTheLast() {
        QByteArrayList steps;
        for (const QByteArrayList& row :
             cellsOfRows(runCli("sweep " + pasture + "--runs 1 --measures - --every 5").out)) {
            if (row[2] == "pasture.sheep") {
                steps << row[1];
            }
        }
        QCOMPARE(steps.join(' '), "0 5 10 12");
    }

    void aTypeIsCountedBeforeItAppearsAndSoIsEachSide() {
        const QByteArray lines = runCli("sweep --scenario duel --runs 1 --steps 1 --measures -").out;
        VERIFY_CONTAINS(lines, "\n1,0,count.Horseman,0\n");
        VERIFY_CONTAINS(lines, "\n1,0,side.#ff0000,3\n");
    }

    void itResumesFromAnyTwoBeginnings_data() {
        QTest::addColumn<QString>("sweep");
        QTest::newRow("whole") << pastureSweep;
        QTest::newRow("shard") << pastureSweep + "--shard 2/2 --every 4 ";
        QTest::newRow("failures") << "sweep --plugin " FAULTY_PLUGIN
                                     " --rows 1 --cols 1 --populate Quitter=1 --steps 4 --runs 8 ";
    }

    void itResumesFromAnyTwoBeginnings() {
        QFETCH(QString, sweep);
        sweep += "--out runs.csv --measures all.csv";
        const Result whole = runCli(sweep);
        const QByteArray rows = readFile("runs.csv");
        const QByteArray measures = readFile("all.csv");
        Random random(6);
        for (int round = 0; round < 12; ++round) {
            writeFile("runs.csv", round % 4 == 0 ? rows : rows.left(random.nextInt(static_cast<int>(rows.size()))));
            writeFile("all.csv",
                      round % 3 == 0 ? measures : measures.left(random.nextInt(static_cast<int>(measures.size()))));
            const Result resumed = runCli(sweep);
            QCOMPARE(resumed.status, whole.status);
            QCOMPARE(resumed.out, whole.out);
            QCOMPARE(readFile("runs.csv"), rows);
            QCOMPARE(readFile("all.csv"), measures);
        }
    }

    void resumingRepeatsOnlyTheRunsWithNoChecksum() {
        runCli(pastureSweep + "--out runs.csv --measures all.csv");
        VERIFY_CONTAINS(runCli(pastureSweep + "--out runs.csv --measures all.csv --timing").err, "runs=0 ");
        VERIFY_CONTAINS(runCli(pastureSweep + "--out runs.csv --measures new.csv").err, "repeating 6 runs");
        QCOMPARE(readFile("new.csv"), readFile("all.csv"));
        writeFile("new.csv.resume", readFile("new.csv.resume").chopped(3));
        VERIFY_CONTAINS(runCli(pastureSweep + "--out runs.csv --measures new.csv").err, "repeating 1 run,");
        QCOMPARE(readFile("new.csv.resume"), readFile("all.csv.resume"));
    }

    void aSweepThatSharesItsLastRunsIsStillAnotherSweep() {
        const QString sweep =
            "sweep --scenario sugarscape --rows 9 --cols 9 --runs 2 --steps 5 --vary sugarscape.vision=";
        runCli(sweep + "1,6 --out a.csv --measures a-curves.csv");
        runCli(sweep + "3,6 --out b.csv --measures b-curves.csv");
        const QByteArray checksums = readFile("a-curves.csv.resume");
        VERIFY_CONTAINS(runCli(sweep + "3,6 --out b.csv --measures a-curves.csv").err, "is from a different sweep");
        QCOMPARE(readFile("a-curves.csv.resume"), checksums);
    }

    void anyEditIsNoticed() {
        const QString sweep = pastureSweep + "--out runs.csv --measures all.csv";
        runCli(sweep);
        const QByteArray whole = readFile("all.csv");
        QByteArrayList lines = whole.split('\n');
        lines.removeAt(60);
        writeFile("all.csv", lines.join('\n'));
        VERIFY_CONTAINS(runCli(sweep).err, "is damaged, as line 61 shows");
        for (const auto& [written, saved] : {std::pair{"\n", "\r\n"}, {"\n", "\r"}, {",", ";"}, {",", "\t"}}) {
            writeFile("all.csv", QByteArray(whole).replace(written, saved));
            VERIFY_CONTAINS(runCli(sweep).err, "all.csv has been saved again by another program");
            VERIFY_CONTAINS(runCli("merge all.csv --out -").err, "all.csv has been saved again by another program");
        }
        writeFile("runs.csv", "\xEF\xBB\xBF" + readFile("runs.csv"));
        VERIFY_CONTAINS(runCli(sweep).err, "runs.csv has been saved again by another program");
    }

    void anEditedRowIsNoticedWhenItsRunIsRepeated() {
        const QString sweep =
            "sweep --scenario fire --rows 2 --cols 3 --set fire.density=1 --runs 2 --steps 9 "
            "--measure fire.burned --out runs.csv";
        runCli(sweep);
        QVERIFY(readFile("runs.csv").endsWith(",1\n"));
        writeFile("runs.csv", readFile("runs.csv").chopped(2) + "0.5\n");
        const Result result = runCli(sweep + " --measures all.csv");
        VERIFY_CONTAINS(result.err, "run 2 gave another result than its row has");
        QCOMPARE(result.status, 1);
    }

    void aRefusedSweepLeavesNoNewFile() {
        runCli(pastureSweep + "--measures other.csv");
        writeFile("notes.csv", "my notes\n");
        for (const char* measures : {"other.csv", "notes.csv"}) {
            QCOMPARE(runCli(pastureSweep + "--seed 9 --out runs.csv --measures " + measures).status, 1);
            QCOMPARE(QDir().entryList(QDir::Files), (QStringList{"notes.csv", "other.csv"}));
        }
    }

    void theMeasuresOfAnotherSweepAreLeftAlone() {
        runCli(pastureSweep + "--out runs.csv --measures all.csv");
        const QByteArray measures = readFile("all.csv");
        for (const QString& other :
             QStringList{pastureSweep + "--seed 9", pastureSweep + "--out runs.csv --every 2",
                         pastureSweep + "--shard 1/2", "sweep " + pasture + "--set order=rows --runs 3"}) {
            const Result result = runCli(other + " --measures all.csv");
            VERIFY_CONTAINS(result.err, "all.csv is from a different sweep");
            QCOMPARE(result.status, 1);
            QCOMPARE(readFile("all.csv"), measures);
        }
        VERIFY_CONTAINS(runCli(pastureSweep + "--measures runs.csv").err, "doesn't hold the measures of a sweep");
    }

    void partsMergeIntoTheWholeFile() {
        const QByteArray whole = runCli(pastureSweep + "--measures -").out;
        for (const int count : {1, 4, 7}) {
            QString parts;
            for (int index = count; index > 0; --index) {
                const QString name = QString("%1of%2.csv ").arg(index).arg(count);
                runCli(pastureSweep + QString("--shard %1/%2 --measures ").arg(index).arg(count) + name);
                parts += name;
            }
            QCOMPARE(runCli("merge " + parts + "--out all.csv").err, "");
            QCOMPARE(readFile("all.csv"), whole);
            QCOMPARE(runCli("merge " + parts + "--out -").out, whole);
        }
    }

    void partsThatDoNotBelongTogetherAreNamed() {
        runCli(pastureSweep + "--shard 1/2 --measures 1.csv --out rows.csv");
        runCli(pastureSweep + "--shard 2/2 --measures 2.csv");
        runCli(pastureSweep + "--shard 2/2 --measures sparse.csv --every 2");
        const QByteArray second = readFile("2.csv");
        writeFile("cut.csv", second.left(second.indexOf("\n6,0,") + 1));
        writeFile("gap.csv", QByteArray(second).remove(second.indexOf("\n2,1,"),
                                                       second.indexOf("\n2,2,") - second.indexOf("\n2,1,")));
        writeFile("torn.csv", second.chopped(3));
        writeFile("edited.csv", QByteArray(second).replace("\n4,3,", "\n5,3,"));
        for (const auto& [other, message] : {std::pair("", "part 2/2 is missing"),
                                             {"sparse.csv", "sparse.csv is foreign"},
                                             {"cut.csv", "cut.csv is cut short, with 2 of its 3 runs"},
                                             {"torn.csv", "torn.csv is cut short in line"},
                                             {"edited.csv", "edited.csv is damaged at or above line"},
                                             {"gap.csv", "gap.csv is damaged at or above line"},
                                             {"rows.csv", "merge each kind by itself"}}) {
            VERIFY_CONTAINS(runCli(QString("merge 1.csv %1 --out all.csv").arg(other)).err, message);
            QVERIFY(!QFile::exists("all.csv"));
        }
    }

    void mistakenOptionsAreRefused_data() {
        addCommandsAndMessages({{"sweep --every 5", "needs --measures FILE"},
                                {"sweep --measures m.csv --every 0", "--every"},
                                {"sweep --measures m.csv --out ./m.csv", "can't both write to"},
                                {"sweep --measures - --out -", "can't both write to"},
                                {"sweep --measures fire.burned", "use --measure fire.burned"},
                                {"sweep --measure sugarscape.wealth", "is a distribution"},
                                {"run --ids", "needs --trace FILE"}});
    }

    void mistakenOptionsAreRefused() { checkRefusal(2); }

    void anIdStaysWithItsActorAndIsNeverUsedAgain() {
        const QString run =
            "run --scenario sugarscape --rows 12 --cols 12 --seed 1 --steps 120 --properties stepsLeft --trace - ";
        const QList<QByteArrayList> plain = cellsOfRows(runCli(run + "--save plain.gridworld").out);
        const QByteArray traced = runCli(run + "--ids --save ids.gridworld").out;
        QVERIFY(traced.startsWith("step,row,col,type,color,direction,stepsLeft,id\n"));
        QCOMPARE(readFile("ids.gridworld"), readFile("plain.gridworld"));

        QList<QByteArrayList> rows = cellsOfRows(traced);
        QHash<int, std::pair<int, int>> lastSeen;
        for (QByteArrayList& row : rows) {
            const int id = row.takeLast().toInt();
            const std::pair now(row.first().toInt(), row.last().toInt());
            if (lastSeen.contains(id)) {
                QCOMPARE(now, std::pair(lastSeen[id].first + 1, lastSeen[id].second - 1));
            } else {
                QCOMPARE(id, lastSeen.size() + 1);
                QVERIFY(now.second >= 60);
            }
            lastSeen[id] = now;
        }
        QVERIFY(lastSeen.size() > 30);
        QCOMPARE(rows, plain);
    }
};

GRIDWORLD_SUITE(CliSeriesTest, QCoreApplication)
#include "cli_series_test.moc"
