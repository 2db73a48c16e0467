// Measures games between bosses, with the real program.

#include "measure.h"

#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/times.h>
#include <unistd.h>
#endif

namespace gridworld::bench {
namespace {

constexpr int ARENA_GAMES = 40;

double runArenaCommand(const QStringList& words) {
    return secondsOf([&] {
        QProcess process;
        process.start(CLI_PROGRAM, words);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            throw Error(QString::fromUtf8(process.readAllStandardError()));
        }
    });
}

double secondsOfTournament(const QString& first, const QString& second, int jobs) {
    const QTemporaryDir folder;
    return runArenaCommand({"tournament", first, second, "--games", QString::number(ARENA_GAMES), "--jobs",
                            QString::number(jobs), "--out", folder.path()});
}

/// The CPU time of all processes that this one has waited for, and of those that they waited for.
double childrensCpuSeconds() {
#ifdef Q_OS_UNIX
    tms used{};
    times(&used);
    return static_cast<double>(used.tms_cutime + used.tms_cstime) / static_cast<double>(sysconf(_SC_CLK_TCK));
#else
    throw Error("entries can be run only on a Unix system");
#endif
}

}  // namespace

void measureArena() {
    for (const auto& [first, second] :
         {std::pair("squire", "baron"), {"baron", "duke"}, {"duke", "king"}, {"king", "king"}}) {
        Samples seconds;
        for (int round = 0; round < 3; ++round) {
            const double before = childrensCpuSeconds();
            secondsOfTournament(first, second, 1);
            seconds.add((childrensCpuSeconds() - before) / ARENA_GAMES);
        }
        printRow(QStringLiteral("CPU for a game, %1 against %2").arg(first, second), seconds.toString() + " s");
    }
    const Comparison rates([] { return 1 / secondsOfTournament("duke", "king", 2); },
                           [] { return 1 / secondsOfTournament("duke", "king", 1); });
    printRow("games a second, two jobs over one", rates.ratio.toString());

    const QTemporaryDir folder;
    runArenaCommand({"new", "--strategy", folder.filePath("mine.cpp")});
    Samples seconds;
    for (int round = 0; round < 3; ++round) {
        seconds.add(runArenaCommand({"match", folder.filePath("mine.cpp"), "baron", "--seed", "1"}));
    }
    printRow("compiling a new entry and playing it", seconds.toString() + " s");
}

}  // namespace gridworld::bench
