#include "measure.h"

#include "support/commands.h"
#include "window/main_window.h"

#include <QEventLoop>

// Benchmarks of the window: its speed of stepping, its time to paint, and how quickly it responds to the user.
namespace gridworld::bench {
namespace {

using namespace std::chrono_literals;
using app::MainWindow;
using app::Simulation;

constexpr QSize SCREEN{1920, 1080};

/// Handles events until the simulation sends a report for which @p isDone returns true.
void waitForReport(Simulation& simulation, const std::function<bool(const app::Report&)>& isDone) {
    QEventLoop loop;
    QObject::connect(&simulation, &Simulation::reported, &loop, [&] {
        if (isDone(*simulation.report())) {
            loop.quit();
        }
    });
    loop.exec();
}

void handleEventsFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Opens the window with its default panels, history and autosave, and sets it to the highest speed.
std::unique_ptr<MainWindow> openWindow(World world) {
    auto window = std::make_unique<MainWindow>(std::make_shared<const app::Catalog>(app::Helpers(registry())),
                                               std::move(world), app::Document::Origin{"benchmark"});
    window->resize(SCREEN);
    window->show();
    window->simulation().setSpeed(std::nullopt);
    waitForReport(window->simulation(), [](const app::Report& report) { return report.frame.cells.rows() > 10; });
    handleEventsFor(100ms);
    return window;
}

void compareWithPlainStepping(int rows, int cols, std::int64_t minSteps) {
    const World start = scenarioWorld("empires", BoundedGrid(rows, cols));
    std::int64_t steps = 0;
    const auto inWindow = [&] {
        const auto window = openWindow(start);
        Simulation& simulation = window->simulation();
        const double seconds = secondsOf([&] {
            simulation.run();
            waitForReport(simulation, [&](const app::Report& report) {
                if (!report.status.running) {
                    simulation.run();  // A victory stops the simulation, so it is started again.
                }
                return report.status.step >= minSteps;
            });
        });
        steps = simulation.status().step;
        return static_cast<double>(steps) / seconds;
    };
    const auto plain = [&] {
        World world = start;
        return static_cast<double>(steps) / secondsOf([&] {
                   while (world.getStep() < steps) {
                       world.step();
                   }
               });
    };
    const Comparison rates(inWindow, plain);
    printRow(QStringLiteral("steps a second on %1x%2, over plain").arg(rows).arg(cols),
             QStringLiteral("%1 = %2 / %3").arg(rates.ratio.toString(), rates.one.toString(), rates.base.toString()));
}

/// Resets the world and runs it briefly. Resetting keeps the number of actors near the original million.
void runFromTheStart(Simulation& simulation) {
    simulation.reset();
    simulation.run();
    waitForReport(simulation, [](const app::Report& report) { return report.status.running; });
    handleEventsFor(400ms);
}

void measureFrames(MainWindow& window) {
    app::MapView& view = window.mapView();
    for (const double cellSize : {view.viewport().cellSize(), 1.0, 3.0, 7.5, 16.0, 64.0}) {
        view.zoomAbout(QRectF(view.rect()).center(), cellSize / view.viewport().cellSize());
        runFromTheStart(window.simulation());
        Samples milliseconds;
        for (int frame = 0; frame < 21; ++frame) {
            // Panning makes it paint everything again.
            view.zoomAbout({}, 1);
            milliseconds.add(1000 * secondsOf([&] { view.repaint(); }));
            handleEventsFor(10ms);
        }
        printRow(QStringLiteral("a frame at %1 pixels a cell").arg(cellSize, 0, 'g', 2),
                 milliseconds.toString() + " ms");
    }
}

/// Times the frames of each scenario as it runs at its own speed, from a step at which it is well under way.
void measureScenarioFrames() {
    for (const Scenario& scenario : registry().getScenarios()) {
        World world = scenarioWorld(scenario.name, BoundedGrid(scenario.rows, scenario.cols));
        while (world.getStep() < 2 * scenario.previewStep) {
            world.step();
        }
        const auto window = openWindow(std::move(world));
        window->simulation().setSpeed(scenario.stepsPerSecond);
        window->simulation().run();
        handleEventsFor(300ms);
        Samples milliseconds;
        for (int frame = 0; frame < 41; ++frame) {
            window->mapView().zoomAbout({}, 1);
            milliseconds.add(1000 * secondsOf([&] { window->mapView().repaint(); }));
            handleEventsFor(16ms);
        }
        printRow(QStringLiteral("a frame of %1").arg(scenario.name), milliseconds.toString() + " ms");
    }
}

void measureResponseTimes(MainWindow& window) {
    Simulation& simulation = window.simulation();
    window.mapView().fit();
    const auto timeUntil = [&](const std::function<void()>& act,
                               const std::function<bool(const app::Report&)>& isDone) {
        return 1000 * secondsOf([&] {
                   act();
                   waitForReport(simulation, isDone);
                   window.mapView().repaint();
               });
    };
    Samples stop;
    Samples click;
    for (int round = 0; round < 9; ++round) {
        runFromTheStart(simulation);
        stop.add(
            timeUntil([&] { simulation.stop(); }, [](const app::Report& report) { return !report.status.running; }));
        const Location cell = testing::askSession(
            simulation, [](const app::Session& session) { return session.world().getActors().back()->getLocation(); });
        click.add(timeUntil([&] { simulation.select(cell); },
                            [](const app::Report& report) { return report.debugger.inspection.has_value(); }));
        simulation.select(std::nullopt);
    }
    printRow("from Stop to the painted answer", stop.toString() + " ms");
    printRow("from a click to the painted answer", click.toString() + " ms");
}

}  // namespace

void measureWindow() {
    measureScenarioFrames();
    compareWithPlainStepping(45, 76, 15'000);
    compareWithPlainStepping(256, 256, 1500);

    World world(MILLION_MAP_SIZE, MILLION_MAP_SIZE);
    fillWithAMillion(world);
    Samples making;
    for (int round = 0; round < ROUNDS; ++round) {
        making.add(1000 * secondsOf([&] {
                       app::makeFrame(world, registry(), {app::wholeMap(world), 0.64, 1, {.territory = true}});
                   }));
    }
    printRow("the worker's time to make a frame of it all", making.toString() + " ms");
    const auto window = openWindow(std::move(world));
    measureFrames(*window);
    measureResponseTimes(*window);
    printRow("actors by then", QString::number(window->simulation().status().actors));
}

}  // namespace gridworld::bench
