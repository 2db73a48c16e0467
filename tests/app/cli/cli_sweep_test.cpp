#include "app/cli/program.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <optional>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

using namespace gridworld::testing;

namespace {

using Record = QHash<QString, QString>;

const QString world = "--scenario duel --rows 8 --cols 10 --steps 300 --until-won ";
const QString sweep = "sweep " + world + "--vary archer.hit@red=0.05,0.25 --vary order=rows,shuffled --runs 5 ";

QList<Record> recordsOf(const QString& csv) {
    const QStringList lines = csv.trimmed().split(u'\n');
    const QStringList columns = lines.first().split(u',');
    QList<Record> records;
    for (const QString& line : lines.mid(1)) {
        Record& record = records.emplace_back();
        for (qsizetype column = 0; column < columns.size(); ++column) {
            record[columns[column]] = line.section(u',', column, column);
        }
    }
    return records;
}

QByteArray firstLines(const QByteArray& text, int count) {
    return text.split('\n').first(count).join('\n') + '\n';
}

void writeParts(int count) {
    for (int index = 1; index <= count; ++index) {
        QCOMPARE(runCli(sweep + QString("--shard %1/%2 --out %1.csv").arg(index).arg(count)).status, 0);
    }
}

}  // namespace

class CliSweepTest : public QObject {
    Q_OBJECT

private slots:
    void aSummaryRefusesAnOutcomeOrASideThatItCannotRead() {
        const Scratch scratch;
        QCOMPARE(runCli("sweep --scenario duel --runs 1 --steps 5 --out runs.csv").status, 0);
        for (const char* word : {"undecided", "#0000ff"}) {
            writeFile("edited.csv", readFile("runs.csv").replace(word, "bleu"));
            VERIFY_CONTAINS(runCli("merge edited.csv").err, "damaged at line 2");
        }
    }

    void initTestCase() {
        const Result result = runCli(sweep + "--jobs 1 --out -");
        QCOMPARE(result.status, 0);
        m_whole = result.out;
        m_summary = result.err;
    }
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void theFileIsTheSameWhateverTheJobs() {
        const Result result = runCli(sweep + "--jobs 7 --out runs.csv");
        QCOMPARE(readFile("runs.csv"), m_whole);
        QCOMPARE(result.out, m_summary);
        QCOMPARE(result.err, "");
        QCOMPARE(QDir().entryList(QDir::Files), QStringList{"runs.csv"});
    }

    void everyRowReplaysWithRun() {
        const QList<Record> rows = recordsOf(m_whole);
        QCOMPARE(rows.size(), 20);
        for (const Record& row : rows) {
            const QByteArray summary = runCli(QString("run %1 --seed %2 --set archer.hit@red=%3 --set order=%4")
                                                  .arg(world, row["seed"], row["archer.hit@red"], row["order"]))
                                           .out;
            VERIFY_CONTAINS(
                summary, QString("step: %1\nactors: %2\noutcome: %3").arg(row["steps"], row["actors"], row["outcome"]));
            QCOMPARE(QString(summary).contains(QRegularExpression(R"(won by \w+ \(red\))")),
                     row["winner"] == "#ff0000");
        }
    }

    void theSummaryAgreesWithTheRows() {
        const QList<Record> rows = recordsOf(m_whole).first(5);
        const auto wins = std::ranges::count(rows, "#ff0000", [](const Record& row) { return row["winner"]; });
        const QString first = m_summary.section(u'\n', 0, 2);
        QVERIFY2(first.startsWith("archer.hit@red=0.05 order=rows: 5 runs, "), qPrintable(first));
        QVERIFY2(first.contains(QRegularExpression(QString(R"(red +%1 wins? +%2\.0%)").arg(wins).arg(wins * 20))),
                 qPrintable(first));
    }

    void aFileIsKnownByItsContentsAndNotItsName() {
        runCli("run --scenario duel --seed 1 --steps 10 --save a.gridworld --actors a.csv");
        runCli("run --scenario duel --seed 2 --steps 10 --save b.gridworld --actors b.csv");
        for (const QString suffix : {".gridworld", ".csv"}) {
            const QString command = "sweep world" + suffix + " --runs 3 --steps 50 --out rows" + suffix;
            QVERIFY(QFile::copy("a" + suffix, "world" + suffix));
            QCOMPARE(runCli(command).status, 0);
            QCOMPARE(runCli("sweep a" + suffix + " --runs 3 --steps 50 --out -").out, readFile("rows" + suffix));
            const Record row = recordsOf(readFile("rows" + suffix)).last();
            VERIFY_CONTAINS(runCli("run a" + suffix + " --steps 50 --seed " + row["seed"]).out,
                            "actors: " + row["actors"] + '\n');

            writeFile("world" + suffix, readFile("b" + suffix));
            VERIFY_CONTAINS(runCli(command).err, "different sweep");
        }
    }

    void aFileThatASpreadsheetHasSavedAgainHasTheSameSummary() {
        const QString measured =
            "sweep --scenario pasture --vary rows=9,12 --runs 3 --steps 5 --measure pasture.sheepEnergy ";
        const QByteArray summary = runCli(measured + "--out clean.csv").out;
        VERIFY_CONTAINS(QString(summary), "pasture.sheepEnergy");
        const QByteArray clean = readFile("clean.csv");
        const QByteArray header = firstLines(clean, 1);
        const QByteArray inQuotes = '"' + QByteArray(clean).replace(",", "\",\"").replace("\n", "\"\n\"").chopped(1);
        const QByteArray withDecimalCommas =
            QByteArray(header).replace(',', ';') + clean.sliced(header.size()).replace(',', ';').replace('.', ',');
        for (const QByteArray& saved : {clean, "\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n"), inQuotes,
                                        withDecimalCommas, clean + ",,,\n\n"}) {
            writeFile("saved.csv", saved);
            QCOMPARE(runCli("merge saved.csv").out, summary);
        }
        runCli(measured + "--shard 2/3 --out part.csv");
        VERIFY_CONTAINS(runCli("merge part.csv").err, "only part 2/3");
    }

    void aResumedSweepCoversItsEarlierRows() {
        writeFile("runs.csv", m_whole.first(m_whole.size() / 2));
        QCOMPARE(runCli(sweep + "--out runs.csv").out, m_summary);
        QCOMPARE(readFile("runs.csv"), m_whole);

        QByteArrayList cells = m_whole.split('\n')[1].split(',');
        const qsizetype outcome = m_whole.split(',').indexOf("outcome");
        std::fill(cells.begin() + outcome, cells.end(), QByteArray());
        cells[outcome] = "failed";
        cells[m_whole.split('\n').first().split(',').indexOf("error")] = "it broke";
        writeFile("runs.csv", firstLines(m_whole, 1) + cells.join(',') + '\n');
        const Result result = runCli(sweep + "--out runs.csv");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.out, "1 failed");
        VERIFY_CONTAINS(result.err, "run 1: it broke");
    }

    void theSameCommandCarriesOnAfterCtrlCOrAKill() {
#ifdef Q_OS_UNIX
        const QString command = "sweep --scenario duel --steps 200 --runs 200 --jobs 1 --out ";
        int lines = 0;
        for (const int signal : {SIGINT, SIGKILL}) {
            QProcess process;
            startCli(process, command + "runs.csv");
            QVERIFY(waitForLines("runs.csv", lines + 3));
            kill(static_cast<pid_t>(process.processId()), signal);
            QCOMPARE(resultOf(process).signal, signal);
            lines = static_cast<int>(readFile("runs.csv").count('\n'));
        }
        QCOMPARE(runCli(command + "runs.csv").status, 0);
        QCOMPARE(readFile("runs.csv"), runCli(command + "-").out);
#else
        QSKIP("This needs POSIX signals.");
#endif
    }

    void aDescriptorIsAddedToAndNotResumed() {
        if (!QFile::exists("/dev/fd")) {
            QSKIP("This needs /dev/fd.");
        }
        writeFile("log", "old\n");
        writeParts(2);
        QCOMPARE(runShell("gridworld-cli " + sweep + "--out /dev/fd/1 >>log").status, 0);
        QCOMPARE(runShell("gridworld-cli " + sweep + "--out /dev/fd/3 3>>log").status, 0);
        QCOMPARE(runShell("gridworld-cli merge 1.csv 2.csv --out /dev/fd/3 3>>log").status, 0);
        QCOMPARE(readFile("log"), "old\n" + m_whole + m_whole + m_whole);
    }

    void twoSweepsDoNotShareAFile() {
        const QString endless = "sweep --scenario duel --steps 1000000000000 --jobs 1 --out runs.csv";
        QProcess first;
        startCli(first, endless);
        QVERIFY(waitForLines("runs.csv", 1));
        const Result second = runCli(endless);
        first.kill();
        first.waitForFinished();
        QCOMPARE(second.status, 1);
        VERIFY_CONTAINS(second.err, "another sweep");
    }

    void anotherFileIsNeverTouched() {
        writeFile("runs.csv", m_whole);
        for (const char* change : {"--seed 1", "--steps 301", "--runs 6", "--rules classic", "--shard 1/2"}) {
            const Result result = runCli(sweep + change + " --out runs.csv");
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.err, "runs.csv is from a different sweep");
            QCOMPARE(readFile("runs.csv"), m_whole);
        }
    }

    void mistakesAreRefusedBeforeAnyRun_data() {
        addCommandsAndMessages({
            {"sweep --out a --vary archer.hti=0.1", "did you mean archer.hit?"},
            {"sweep --out a --vary archer.hit=0.5,1.5", "from 0 to 1, not '1.5'"},
            {"sweep --out a --vary archer.hit=0 --vary Archer.Hit=1", "varied twice"},
            {"sweep --out a --scenario duel --vary archer.hit@green=0,1", "no actor is green"},
            {"sweep --out a --scenario duel --set archer.hit@green=0", "this world has blue and red"},
            {"sweep --out a --vary archer.hit=0:1:0.001 --vary peasant.build=0:1:0.001", "100,000 combinations"},
            {"sweep --out a --populate Bug=1 --populate Rock=1", "add up to 2"},
            {"sweep --out a --runs 0", "--runs must be"},
            {"sweep --out a --jobs 0", "--jobs must be"},
            {"sweep --out a --shard 0/2", "--shard must be"},
            {"sweep --out a --shard 3/2", "--shard must be"},
            {"sweep --out a --out b", "give it only once"},
            {"merge --out a", "merge needs"},
            {"merge a b", "merge needs"},
        });
    }
    void mistakesAreRefusedBeforeAnyRun() {
        checkRefusal(2);
    }

    void partsMergeInAnyOrder() {
        writeParts(3);
        QCOMPARE(runCli("merge 3.csv 1.csv 2.csv --out runs.csv").status, 0);
        QCOMPARE(readFile("runs.csv"), m_whole);
        QCOMPARE(runCli("merge 1.csv 2.csv 3.csv --out runs.csv").status, 0);

        const QByteArray part = readFile("1.csv");
        QCOMPARE(runCli("merge 1.csv 2.csv 3.csv --out 1.csv").status, 1);
        QCOMPARE(readFile("1.csv"), part);
    }

    void thereMayBeMoreShardsThanRuns() {
        writeParts(22);
        QCOMPARE(runCli("merge --out - " + QDir().entryList(QDir::Files).join(u' ')).out, m_whole);
    }

    void mergeNamesWhatIsWrong_data() {
        addCommandsAndMessages({
            {"1.csv 3.csv", "part 2/3 is missing"},
            {"1.csv", "parts 2/3 to 3/3 are missing"},
            {"1.csv 2.csv 3.csv copy", "copy is doubled: 2.csv is part 2/3 too"},
            {"1.csv 3.csv at-line-end", "at-line-end is cut short, with 6 of its 7 rows"},
            {"1.csv 3.csv in-line", "in-line is cut short in line 8"},
            {"1.csv 3.csv header", "header is cut short"},
            {"1.csv 3.csv empty", "empty is cut short"},
            {"1.csv 3.csv gap", "gap is damaged at line 3"},
            {"other 1.csv 3.csv", "other is foreign: it is from a different sweep; part 2/3 is missing"},
            {"1.csv 3.csv half", "half is foreign: it is one of 2 parts, not of 3"},
            {"1.csv 2.csv 3.csv whole", "whole is foreign"},
            {"1.csv 3.csv none", "none can't be read"},
        });
    }
    void mergeNamesWhatIsWrong() {
        writeParts(3);
        runCli(sweep + "--shard 2/3 --seed 9 --out other");
        runCli(sweep + "--shard 2/2 --out half");
        const QByteArray part = readFile("2.csv");
        writeFile("copy", part);
        writeFile("at-line-end", firstLines(part, 7));
        writeFile("in-line", part.chopped(1));
        writeFile("header", firstLines(part, 1));
        writeFile("empty", "");
        writeFile("gap", firstLines(part, 2) + part.mid(firstLines(part, 3).size()));
        writeFile("whole", m_whole);

        QFETCH(QString, words);
        QFETCH(QString, message);
        const Result result = runCli("merge --out runs.csv " + words);
        VERIFY_CONTAINS(result.err, message);
        QCOMPARE(result.status, 1);
        QVERIFY(!QFile::exists("runs.csv"));
    }

    void theManualsRecipeForGnuParallelWorks() {
        SKIP_UNLESS_UNIX();
        if (QStandardPaths::findExecutable("parallel").isEmpty()) {
            QSKIP("This needs GNU parallel.");
        }
        const QString manual = readFile(DOCS_DIR "/experiments.md");
        const QString recipe = manual.section("### GNU parallel", 1).section("```", 1, 1).section(u'\n', 1);
        const Result result = runShell("export PARALLEL_HOME=$PWD\n" + recipe);
        QVERIFY2(result.status == 0, qPrintable(result.err));

        const QString unsharded = recipe.section("gridworld-cli", 1, 1).section("--shard", 0, 0).remove(u'\\');
        QCOMPARE(recordsOf(readFile("runs.csv")).size(), 100);
        QCOMPARE(readFile("runs.csv"), runCli(unsharded + "--out -").out);
    }

private:
    QByteArray m_whole;
    QString m_summary;
    std::optional<Scratch> m_scratch;
};

GRIDWORLD_SUITE(CliSweepTest, QCoreApplication)
#include "cli_sweep_test.moc"
