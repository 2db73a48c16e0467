#include "measure.h"

#include <gridworld/files.h>

#include <QProcess>
#include <QTemporaryDir>

// Times gridworld-cli against yardstick.cpp, a minimal program with the same rules, and checks that their results
// agree.
namespace gridworld::bench {
namespace {

struct Load {
    const char* name;
    int rows;
    int cols;
    int steps;
    /// A short load needs many rounds, because one brief delay on the machine spoils a whole round.
    int rounds;
};

/// Runs a program that prints a table on standard output and its timing on standard error. The table is stored in
/// @p table.
/// @return The seconds that the program reported.
double timeProgram(const QString& program, const QStringList& arguments, QByteArray& table) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    table = process.readAllStandardOutput();
    const QString messages = QString::fromUtf8(process.readAllStandardError());
    if (process.exitCode() != 0 || !messages.contains(u"seconds=")) {
        throw Error(program + " failed: " + messages);
    }
    return messages.section("seconds=", -1).trimmed().toDouble();
}

}  // namespace

void compareWithYardstick() {
    const QTemporaryDir folder;
    const QString start = folder.filePath("start.csv");
    for (const Load& load : {Load{"small", 45, 76, 1000, 51}, Load{"medium", 256, 256, 1000, 11},
                             Load{"large", 1000, 1000, 400, ROUNDS}}) {
        saveActorTable(scenarioWorld("empires", BoundedGrid(load.rows, load.cols)), start, registry());
        const QString rows = QString::number(load.rows);
        const QString cols = QString::number(load.cols);
        const QString steps = QString::number(load.steps);
        QByteArray ours;
        const auto runProduct = [&] {
            return timeProgram(CLI_PROGRAM,
                               {"run", start, "--rows", rows, "--cols", cols, "--rules", "classic", "--random", "java",
                                "--seed", "7", "--steps", steps, "--actors", "-", "--timing"},
                               ours);
        };
        const auto runYardstick = [&] {
            QByteArray theirs;
            const double seconds = timeProgram(YARDSTICK_PROGRAM, {start, rows, cols, "7", steps}, theirs);
            if (theirs != ours) {
                throw Error(QStringLiteral("the final tables of the %1 load differ").arg(QLatin1String(load.name)));
            }
            return seconds;
        };
        const Comparison times(runProduct, runYardstick, load.rounds);
        printRow(QStringLiteral("%1: %2x%3, %4 steps").arg(QLatin1String(load.name), rows, cols, steps),
                 QStringLiteral("%1 = %2 s / %3 s; tables equal")
                     .arg(times.ratio.toString(), times.one.toString(), times.base.toString()));
    }
}

}  // namespace gridworld::bench
