#include "measure.h"

#include "core/exceptions.h"
#include "text/names.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QStandardPaths>

#include <array>
#include <cstdio>

namespace {

using namespace gridworld::bench;

struct Benchmark {
    const char* name;
    const char* title;
    void (*run)();
};

constexpr std::array BENCHMARKS{
    Benchmark{"yardstick", "Stepping time over the yardstick's", compareWithYardstick},
    Benchmark{"memory", "Memory for an empire unit", measureMemory},
    Benchmark{"scaling", "Time for an act with ten times the actors, at the same density", measureScaling},
    Benchmark{"grids", "Time for an act over that on the bounded grid", compareGrids},
    Benchmark{"sparse", "A step on 4000x4000 over the same on 100x100", measureSparseMap},
    Benchmark{"cliffs", "A step of an awkward world over that of a plain one", measureCliffs},
    Benchmark{"models", "Empty cells, layers and the built-in models", measureModels},
    Benchmark{"standard", "WolfSheep and diffusion over plain arrays", measureStandardModels},
    Benchmark{"realms", "A hundred wars on each kind of land, and their speed", measureRealms},
    Benchmark{"rewind", "Time to reach a step on the default map", measureRewind},
    Benchmark{"window", "The window flat out at 1920x1080; then with a million actors", measureWindow},
    Benchmark{"sweep", "Sweeps on the default map", measureSweep},
    Benchmark{"arena", "Games between the bosses", measureArena},
};

}  // namespace

/// Runs the benchmarks named on the command line, or all of them. A slow result is not a failure: the program fails
/// only if a benchmark can't be run or computes a wrong result.
int main(int argc, char* argv[]) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QLoggingCategory::setFilterRules("default.warning=false");  // The offscreen platform warns for each window.
    QStandardPaths::setTestModeEnabled(true);                   // Leaves the user's settings and autosaves alone.
    const QApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    QStringList names;
    for (const Benchmark& benchmark : BENCHMARKS) {
        names.append(benchmark.name);
    }
    for (const QString& name : wanted) {
        if (!names.contains(name)) {
            std::fprintf(stderr, "%s\n", qPrintable(gridworld::host::unknownName(u"benchmark", name, names)));
            return 2;
        }
    }
    try {
        std::puts("Each figure is a median, with the least and the greatest in brackets.");
        for (const Benchmark& benchmark : BENCHMARKS) {
            if (wanted.isEmpty() || wanted.contains(benchmark.name)) {
                std::printf("\n%s: %s\n", benchmark.name, benchmark.title);
                benchmark.run();
            }
        }
    } catch (...) {
        std::fprintf(stderr, "%s\n", qPrintable(gridworld::host::describeCurrentException()));
        return 1;
    }
    return 0;
}
