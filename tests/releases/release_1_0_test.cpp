// Holds today's programs to what release 1.0.0 gave. See tests/data/release-1.0/README.md.

#include "app/cli/program.h"
#include "support/suite.h"

#include <QCryptographicHash>

#include <optional>

using namespace gridworld::testing;

namespace {

QString recorded(const QString& name) {
    return TEST_DATA_DIR "/release-1.0/" + name;
}

QByteArrayList linesOf(const QByteArray& text) {
    return text.trimmed().split('\n');
}

}  // namespace

class Release10Test : public QObject {
    Q_OBJECT

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void runsGiveTheSameTables_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("hash");
        for (const QByteArray& line : linesOf(readFile(recorded("runs.txt")))) {
            const QByteArray options = line.mid(line.indexOf(' ') + 1);
            QTest::newRow(options) << QString(options) << line.first(line.indexOf(' '));
        }
    }

    void runsGiveTheSameTables() {
        QFETCH(QString, options);
        QFETCH(QByteArray, hash);
        options.replace("PLUGIN", "\"" PLUGIN_1_0 "\"").replace("SIEGE", u'"' + recorded("siege.csv") + u'"');
        // These scenarios had other sizes and values, which options can still give.
        const QString oldWesteros =
            "--rows 45 --cols 76 --set westeros.startShare=0.08 --set westeros.capacity=0.04 "
            "--set westeros.birthChance=0.4";
        options.replace("--scenario heroes", "--scenario heroes --rows 60 --cols 100");
        options.replace("--scenario melee", "--scenario melee " + oldWesteros);
        options.replace("--scenario westeros", "--scenario westeros " + oldWesteros);
        const Result result = runCli("run " + options + " --actors actors.csv --stats stats.csv");
        QVERIFY2(result.status == 0, qPrintable(result.err));
        const QByteArray tables = readFile("actors.csv") + readFile("stats.csv");
        QCOMPARE(QCryptographicHash::hash(tables, QCryptographicHash::Sha256).toHex().first(hash.size()), hash);
    }

    /// The fingerprint may change, and the columns of other families, which held only zeros, are gone.
    void sweepsGiveTheSameValueInEachColumn() {
        const QByteArrayList before = linesOf(readFile(recorded("sweep.csv")));
        const QByteArrayList now = linesOf(runCli("sweep --scenario duel --seed 4 --vary archer.hit@red=0.05,0.25 "
                                                  "--runs 4 --steps 300 --until-won --out -")
                                               .out);
        QCOMPARE(now.size(), before.size());
        const QByteArrayList oldNames = before.first().split(',');
        const QByteArrayList newNames = now.first().split(',');
        for (qsizetype line = 1; line < before.size(); ++line) {
            for (qsizetype column = 1; column < oldNames.size(); ++column) {
                const QByteArray cell = now[line].split(',').value(newNames.indexOf(oldNames[column]), "0");
                QCOMPARE(cell, before[line].split(',').at(column));
            }
        }
    }

    void oldResultsAreSummarisedAsTheSweepIs() {
        const Result summary = runCli(QString(R"(merge "%1")").arg(recorded("sweep.csv")));
        QCOMPARE(summary.status, 0);
        QCOMPARE(summary.out, runCli("sweep --scenario duel --seed 4 --vary archer.hit@red=0.05,0.25 "
                                     "--runs 4 --steps 300 --until-won")
                                  .out);
    }

    void oldPartsMerge() {
        const Result result = runCli(QString(R"(merge "%1" "%2" "%3" --out -)")
                                         .arg(recorded("part-3.csv"), recorded("part-1.csv"), recorded("part-2.csv")));
        QCOMPARE(result.out, readFile(recorded("sweep.csv")));
    }

    void theOldProgramPrintsTheSame() {
        QProcess program;
        program.start(PROGRAM_1_0, QStringList());
        const Result result = resultOf(program);
        QCOMPARE(result.status, 0);
        QCOMPARE(QByteArray(result.out).replace("\r\n", "\n"), readFile(recorded("program.txt")));
    }

private:
    std::optional<Scratch> m_scratch;
};

GRIDWORLD_SUITE(Release10Test, QCoreApplication)
#include "release_1_0_test.moc"
