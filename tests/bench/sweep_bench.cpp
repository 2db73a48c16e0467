#include "measure.h"

#include "experiment/results_file.h"
#include "experiment/runner.h"

#include <QTemporaryDir>

// Measures how well a sweep uses two jobs, and how much time it spends on anything other than steps.
namespace gridworld::bench {

void measureSweep() {
    const app::Sweep sweep({.world = {.scenario = "empires", .seed = 1}, .runs = 100, .length = {.steps = 500}},
                           registry());
    Samples overhead;
    const auto runsPerSecond = [&](int jobs) {
        const QTemporaryDir folder;
        std::chrono::duration<double> stepping{};
        const double seconds = secondsOf([&] {
            const app::SweepRunner runner(sweep);
            app::ResultsFile file(folder.filePath("runs.csv"), sweep, std::nullopt, [](const app::Row& /*row*/) {});
            runner.run({.jobs = jobs}, std::atomic(false), [&](const app::Row& row) {
                file.append(row);
                stepping += row.stepping;
            });
        });
        if (jobs == 1) {
            overhead.add(100 * ((seconds / stepping.count()) - 1));
        }
        return static_cast<double>(sweep.plan().runCount()) / seconds;
    };
    const Comparison rates([&] { return runsPerSecond(2); }, [&] { return runsPerSecond(1); });
    printRow("runs a second, two jobs over one",
             QStringLiteral("%1 = %2 / %3").arg(rates.ratio.toString(), rates.one.toString(), rates.base.toString()));
    printRow("overhead over stepping", overhead.toString() + " %");
}

}  // namespace gridworld::bench
