// Holds today's programs to what release 1.1.0 stored and gave. See tests/data/release-1.1/README.md.

#include "app/cli/program.h"
#include "arena/replay_file.h"
#include "arena/results.h"
#include "history/saved_past.h"
#include "plugins/plugin.h"
#include "support/suite.h"

#include <gridworld/standard_registry.h>

#include <QCryptographicHash>

#include <optional>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

QString stored(const QString& name) {
    return TEST_DATA_DIR "/release-1.1/" + name;
}

}  // namespace

class Release11Test : public QObject {
    Q_OBJECT

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void worldsOpenWithTheirWholePast_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(stored("")).entryList({"*-edited.gridworld"})) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void worldsOpenWithTheirWholePast() {
        QFETCH(QString, name);
        const Registry registry = app::withPlugins(standardRegistry(), {app::Plugin(PLUGIN_1_1)});
        QStringList warnings;
        const FileObserver observer{.warning = [&](const QString& warning) { warnings << warning; }};
        const std::unique_ptr<host::History> history = host::loadWorldWithPast(stored(name), registry, observer);
        history->replayPast();
        QCOMPARE(warnings, QStringList());
        QVERIFY(!history->takeDivergence());
        QCOMPARE(history->timeline().firstStep(), 0);
        QCOMPARE(std::ssize(history->timeline().visibleEdits()), readFile(stored(name)).count("\nedit \"") + 1);
    }

    void runsGiveTheSameTables_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("hash");
        for (const QByteArray& line : readFile(stored("runs.txt")).trimmed().split('\n')) {
            const QByteArray options = line.mid(line.indexOf(' ') + 1);
            QTest::newRow(options) << QString(options) << line.first(line.indexOf(' '));
        }
    }

    void runsGiveTheSameTables() {
        QFETCH(QString, options);
        QFETCH(QByteArray, hash);
        options.replace("PLUGIN", "\"" PLUGIN_1_1 "\"").replace("HERE/", u'"' + stored("") + u'"');
        const Result result = runCli("run " + options + " --actors actors.csv --stats stats.csv");
        QVERIFY2(result.status == 0, qPrintable(result.err));
        const QByteArray tables = readFile("actors.csv") + readFile("stats.csv");
        QCOMPARE(QCryptographicHash::hash(tables, QCryptographicHash::Sha256).toHex().first(hash.size()), hash);
    }

    void aTournamentOpensAndItsReplaysPlay() {
        const app::ResultsFolder folder(stored("tournament"));
        const app::PlayedGames games = folder.readGames([](const QString& damage) { QFAIL(qPrintable(damage)); });
        QCOMPARE(games.size(), 6U);
        for (const auto& [number, game] : games) {
            const Result result = runCli("replay \"" + folder.replayPath(number) + u'"');
            QVERIFY2(result.status == 0, qPrintable(result.err));
        }
    }

    void aTournamentResumesWithTheSameGames() {
        SKIP_UNLESS_UNIX();
        const Result result = runShell("cp -r '" + stored("tournament") +
                                       "' results; rm results/*.csv results/replays/00000[25].replay\n"
                                       "gridworld-cli tournament squire baron duke --games 2 --seed 5 --out results");
        QVERIFY2(result.status == 0, qPrintable(result.err));
        for (const QString name : {"games.csv", "ranking.csv"}) {
            QCOMPARE(readFile("results/" + name), readFile(stored("tournament/" + name)));
        }
        // The starting world is written in today's format, so only the orders are the same bytes.
        const auto ordersIn = [](const QString& path) {
            const QByteArray text = app::formatReplay(app::loadReplay(path));
            return text.sliced(text.indexOf("\nstep\n"));
        };
        for (const QString name : {"replays/000002.replay", "replays/000005.replay"}) {
            QCOMPARE(ordersIn("results/" + name), ordersIn(stored("tournament/" + name)));
        }
    }

private:
    std::optional<Scratch> m_scratch;
};

GRIDWORLD_SUITE(Release11Test, QCoreApplication)
#include "release_1_1_test.moc"
