#include "window/launch.h"

#include "arena/window/arena_window.h"
#include "core/exceptions.h"
#include "course/exercise.h"
#include "files/output_file.h"
#include "plugins/plugin.h"
#include "plugins/project.h"
#include "process/muted_replays.h"
#include "process/qt_messages.h"
#include "recipe/world_options.h"
#include "reflection/value_text.h"
#include "session/world_commands.h"
#include "text/names.h"
#include "text/shown_text.h"
#include "window/common/theme.h"
#include "window/main_window.h"
#include "window/plugins/project_world.h"

#include <QApplication>
#include <QFileInfo>
#include <QProcess>

#include <cstdio>
#include <limits>
#include <utility>

namespace gridworld::app {
namespace {

constexpr int FAILURE = 1;
constexpr int BAD_USAGE = 2;

/// Without a display, constructing a QApplication would abort the program with a confusing message about Qt's plug-ins.
bool hasDisplay([[maybe_unused]] const QByteArrayList& words) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || words.contains("-platform") ||
           words.contains("--platform");
#else
    return true;
#endif
}

/// Qt is dark if GTK's theme is, but GNOME's switch for the dark style leaves that theme as it is. Call this before the
/// QApplication is made.
void followGnomeDarkStyle() {
    if (!qgetenv("XDG_CURRENT_DESKTOP").contains("GNOME") || qEnvironmentVariableIsSet("GTK_THEME")) {
        return;
    }
    QProcess settings;
    settings.start(QStringLiteral("gsettings"), {"get", "org.gnome.desktop.interface", "color-scheme"});
    const bool hasAnswered = settings.waitForFinished(2000);
    if (hasAnswered && settings.readAllStandardOutput().contains("prefer-dark")) {
        qputenv("GTK_THEME", "Adwaita:dark");
    }
}

/// Rewrites `--plugin FILE` as `--plugin=FILE`. QApplication takes the first form for one of Qt's own options, but
/// leaves the second alone.
QByteArrayList withPluginsJoined(QByteArrayList words) {
    for (qsizetype index = 1; index + 1 < words.size() && words[index] != "--"; ++index) {
        if (words[index] == "--plugin" || words[index] == "-plugin") {
            const QByteArray file = words.takeAt(index + 1);
            words[index] = "--plugin=" + file;
        }
    }
    return words;
}

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    const QByteArrayList words(argv, argv + argc);
    // Each program has settings and autosaves of its own, under its own name.
    QCoreApplication::setOrganizationName(QStringLiteral("GridWorld"));
    QGuiApplication::setApplicationDisplayName(QStringLiteral("GridWorld"));
    QGuiApplication::setDesktopFileName(QStringLiteral("gridworld"));
    if (hasDisplay(words) && !words.contains("--help") && !words.contains("--version")) {
        followGnomeDarkStyle();
        auto application = std::make_unique<QApplication>(argc, argv);
        outlineCheckBoxes();
        return application;
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

void addOptions(OptionParser& parser, bool makesWorld) {
    parser.setApplicationDescription(QStringLiteral("Shows a world in a window. Press F1 there for the manual."));
    if (makesWorld) {
        addWorldOptions(parser);
    }
    addPluginOption(parser);
    parser.add({"run", "Start running at once."});
    parser.add({"go-to", "Start at this step.", "STEP"});
    parser.add({"inspect", "Select the actor in this cell.", "ROW,COL"});
    parser.add({"notice", "Show this text over the map.", "TEXT"});
    parser.add({{"h", "help"}, "Show this help."});
    parser.add({"version", "Show the version."});
}

void requireDisplay() {
    if (qobject_cast<QApplication*>(QCoreApplication::instance()) == nullptr) {
        throw Error(QStringLiteral("there is no display for the window; gridworld-cli runs worlds without one"));
    }
}

int showArena(const QString& path) {
    requireDisplay();
    ArenaWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.open(path); });
    return QApplication::exec();
}

/// Loads the plug-ins that --plugin names. If it names none and a project's folder is being opened, this loads the
/// plug-ins that have been built there.
std::vector<Plugin> loadStartingPlugins(const QCommandLineParser& parser) {
    std::vector<Plugin> plugins = loadPlugins(parser);
    const QString folder = parser.positionalArguments().value(0);
    if (QFileInfo(folder).isDir() && plugins.empty()) {
        // The other options may name the project's types. If an old build doesn't load, the coming one replaces it.
        for (const QString& path : pluginPathsOf(folder)) {
            try {
                plugins.emplace_back(path);
            } catch (const Error&) {
                continue;
            }
        }
    }
    return plugins;
}

/// What the window is to do once it is on the screen.
struct StartUp {
    bool runs = false;
    std::optional<std::int64_t> step{};
    std::optional<Location> cell{};
    QString notice{};
    QString project{};
    bool waitsForProject = false;  ///< Whether the world is to come from a project that hasn't been built yet.

    static StartUp read(const QCommandLineParser& parser) {
        StartUp startUp{parser.isSet("run"),
                        readWholeNumber(parser, "go-to", 0, std::numeric_limits<std::int64_t>::max())};
        if (parser.isSet("inspect")) {
            const QString text = parser.value("inspect");
            startUp.cell = withUsageErrors([&] {
                               return host::parseValue(text, QMetaType::fromType<Location>());
                           }).value<Location>();
        }
        startUp.notice = parser.value("notice");
        return startUp;
    }
};

void openProject(MainWindow& window, const StartUp& startUp) {
    ProjectActions::Then then = ProjectActions::Then::KeepWorld;
    if (startUp.waitsForProject && !window.document().isModified()) {
        then = startUp.runs ? ProjectActions::Then::RunOwnWorld : ProjectActions::Then::ShowOwnWorld;
    }
    window.projects().open(startUp.project, then);
}

/// Does the steps of starting that may open dialogs, and so need @p window to be on the screen.
void finishStartUp(MainWindow& window, const WorldRecipe& recipe, const StartUp& startUp) {
    bool isOpen = true;
    if (!recipe.file.isEmpty()) {
        isOpen = window.document().load(recipe);
    }
    window.autosave().offerRecovery();
    if (!startUp.project.isEmpty()) {
        openProject(window, startUp);
    }
    if (!isOpen || startUp.waitsForProject) {
        return;
    }
    if (startUp.step) {
        const TaskText text{QObject::tr("Going to the step…"), QObject::tr("The run stopped early.")};
        waitAndShowOutcome(&window, text, *window.simulation().send(RunToStep{*startUp.step}).state());
    }
    if (startUp.cell) {
        window.inspect(*startUp.cell);
    }
    if (!startUp.notice.isEmpty()) {
        window.banner().showMessage(Banner::Kind::Prompt, startUp.notice, startUp.cell);
    }
    if (startUp.runs) {
        window.simulation().run();
    }
}

/// Chooses what a window opens on when its options describe no world. It is a scenario, which goes into @p recipe, or
/// else the world that this returns.
std::optional<World> chooseFirstWorld(WorldRecipe& recipe, const Registry& registry, bool hasProject) {
    const Scenario* scenario = findOwnScenario(registry);
    if (hasProject && scenario == nullptr) {
        return makeProjectWorld(registry);
    }
    const std::vector<const Scenario*> scenarios = scenariosToShow(registry);
    if (!hasProject && !scenarios.empty()) {
        scenario = scenarios.front();
    }
    if (scenario != nullptr) {
        recipe.scenario = scenario->name;
    }
    return std::nullopt;
}

int showWindow(const QCommandLineParser& parser, const Helpers& helpers, std::optional<World> world,
               const RunnerOptions& options) {
    if (world && !parser.positionalArguments().isEmpty()) {
        throw UsageError(QStringLiteral("this program makes its own world, so it can't open %1; use File > Open")
                             .arg(host::quoted(parser.positionalArguments().first())));
    }
    if (const QString path = parser.positionalArguments().value(0); ArenaWindow::canOpen(path)) {
        return showArena(path);
    }
    const auto catalog = std::make_shared<const Catalog>(helpers.withPlugins(loadStartingPlugins(parser)));
    const Registry& registry = catalog->registry();
    WorldRecipe recipe;
    if (!world) {
        recipe = readWorldOptions(parser, registry);
    }
    StartUp startUp = StartUp::read(parser);
    if (QFileInfo(recipe.file).isDir()) {
        startUp.project = std::exchange(recipe.file, {});
    }
    Document::Origin origin{QCoreApplication::applicationName()};
    bool isProjectWorld = false;
    if (!world && toArguments(recipe, registry).isEmpty()) {
        const bool hasProject = !startUp.project.isEmpty();
        world = chooseFirstWorld(recipe, registry, hasProject);
        isProjectWorld = world.has_value();
        const bool isHandout = QDir(startUp.project).exists(Exercise::CASES);
        startUp.waitsForProject = hasProject && (catalog->helpers()->plugins().empty() || isHandout);
        origin = {QDir(QDir(startUp.project).absolutePath()).dirName()};
    }
    if (recipe.file.isEmpty()) {
        pickSeedIfNeeded(recipe);
    }
    if (!world) {
        origin = Document::originOf(recipe, registry);
    }
    if (!recipe.file.isEmpty()) {
        // The file is read after the window opens, so that progress and errors can be shown there.
        world = World(Scenario().rows, Scenario().cols);
        origin = {QObject::tr("Untitled")};
    } else if (!world) {
        world = makeWorld(recipe, registry);
    }
    requireDisplay();

    MainWindow window(catalog, std::move(*world), origin);
    window.setHooks(options.hooks);
    if (isProjectWorld) {
        window.simulation().setSpeed(PROJECT_STEPS_PER_SECOND);
    }
    if (options.showsOnlyMap) {
        window.showOnlyMap();
    }
    window.plugins().start();
    for (const QString& path : parser.values("plugin")) {
        if (QFileInfo(path).isDir()) {
            window.plugins().openProject(path);
        }
    }
    window.show();
    QTimer::singleShot(0, &window, [&] { finishStartUp(window, recipe, startUp); });
    return QApplication::exec();
}

int fail(int status) {
    std::fprintf(stderr, "%s: %s\n", qUtf8Printable(QCoreApplication::applicationName()),
                 qUtf8Printable(host::printable(host::describeCurrentException())));
    return status;
}

}  // namespace

int launch(int& argc, char** argv, Registry registry, std::optional<World> world, const RunnerOptions& options) {
    host::ignoreWriteSignals();
    hideHarmlessQtWarnings();
    muteReplays();
    const World* givenWorld = nullptr;
    if (world) {
        givenWorld = &*world;
    }
    // This comes before the application object, which starts threads.
    const Helpers helpers(std::move(registry), givenWorld);
    QByteArrayList words = withPluginsJoined(QByteArrayList(argv, argv + argc));
    std::vector<char*> pointers;
    for (QByteArray& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    int count = static_cast<int>(words.size());
    const std::unique_ptr<QCoreApplication> application = makeApplication(count, pointers.data());
    try {
        OptionParser parser;
        addOptions(parser, !world);
        parser.read(QCoreApplication::arguments());
        if (parser.isSet("help")) {
            std::fputs(qUtf8Printable(parser.helpText()), stdout);
            return 0;
        }
        if (parser.isSet("version")) {
            std::fputs("GridWorld " GRIDWORLD_VERSION "\n", stdout);
            return 0;
        }
        return showWindow(parser, helpers, std::move(world), options);
    } catch (const UsageError&) {
        return fail(BAD_USAGE);
    } catch (...) {
        return fail(FAILURE);
    }
}

}  // namespace gridworld::app
