// A student's first hour, in order: each test goes on from where the one before left the project.

#include "app/cli/program.h"
#include "plugins/plugin_sprites.h"
#include "session/edit_commands.h"
#include "support/commands.h"
#include "support/suite.h"
#include "window/main_window.h"

#include <gridworld/standard_registry.h>

#include <QApplication>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

constexpr auto PLUGIN = "my actors/build/my_plugin.so";
constexpr auto SPRITE = "my actors/sprites/my_bug.svg";

/// Runs @p script with the installed programs on the path, in the place of the built ones. macOS has no `timeout`, so
/// there commands run without a limit.
Result shell(const QString& script) {
    const QString setup =
        "export PATH=\"$PWD/moved prefix/bin:${PATH#*:}\"\n"
        "export CXX='" COMPILER "' CXXFLAGS='" COMPILER_FLAGS
        "'\n"
        "command -v timeout >/dev/null || timeout() { shift; \"$@\"; }\n";
    return runShell(setup + script);
}

/// Builds the plug-in anew with the probe, and a sprite of that build's own.
Result buildProbe(const QByteArray& number, const QByteArray& moods) {
    writeFile("my actors/plugin.cpp",
              readFile(TEST_DATA_DIR "/package/probe.txt").replace("@BUILD@", number).replace("@MOODS@", moods));
    writeFile(SPRITE, readFile(SPRITE) + "<!-- " + number + " -->\n");
    return shell("cmake --build 'my actors/build' --target my_plugin");
}

QString messageAfterStep(app::Simulation& simulation) {
    simulation.step();
    return askSession(simulation, [](const app::Session& session) { return session.world().getMessage(); });
}

QByteArray spriteOfMyBug(const app::Simulation& simulation) {
    return app::readSprite(simulation.catalog()->find("MyBug")->appearance.sprite);
}

}  // namespace

#define VERIFY_SUCCEEDS(command)                                                          \
    do {                                                                                  \
        const Result outcome = (command);                                                 \
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err + outcome.out.right(2000))); \
    } while (false)

class PackageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        SKIP_UNLESS_UNIX();
        QStandardPaths::setTestModeEnabled(true);
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, QDir().absoluteFilePath("settings"));
        VERIFY_SUCCEEDS(shell("cmake --install '" BUILD_DIR "' --prefix \"$PWD/prefix\"\n"
                              "mv prefix 'moved prefix'\n"
                              "gridworld-cli new 'my actors'\n"
                              "cd 'my actors'\n"
                              "cmake -B build\n"
                              "cmake --build build --parallel 2"));
    }

    void installStandsAlone() {
        for (const char* path : {"applications/gridworld.desktop", "mime/packages/gridworld.xml",
                                 "icons/hicolor/scalable/apps/gridworld.svg"}) {
            QVERIFY2(QFile::exists(QString("moved prefix/share/") + path), path);
        }
        QCOMPARE(shell("gridworld --version").out, "GridWorld " VERSION "\n");
        VERIFY_CONTAINS(readFile("my actors/build/CMakeCache.txt"), "/moved prefix/");
        QCOMPARE(shell("grep -rlIF '" BUILD_DIR "' 'moved prefix' 'my actors'").out, "");
#ifdef Q_OS_LINUX
        const Result libraries = shell("ldd 'moved prefix'/bin/* 'my actors/build/my_runner' | grep libgridworld");
        VERIFY_CONTAINS(libraries.out, "/moved prefix/");
        QVERIFY2(!libraries.out.contains(BUILD_DIR) && !libraries.out.contains("not found"), libraries.out);
#endif
    }

    void projectPassesItsTestAndHasOneLibrary() {
        VERIFY_SUCCEEDS(shell("env -u QT_QPA_PLATFORM ctest --test-dir 'my actors/build' --no-tests=error"));
        QCOMPARE(shell("find 'my actors' -name '*.so*'").out.trimmed(), PLUGIN);
        VERIFY_CONTAINS(shell("'my actors/build/my_runner' --help").out, "--run");
    }

    void newOverwritesNothing() {
        QVERIFY(QDir().mkdir("taken"));
        writeFile("taken/runner.cpp", "mine");
        const Result result = shell("gridworld-cli new taken");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "runner.cpp already exists");
        QCOMPARE(readFile("taken/runner.cpp"), "mine");
        QCOMPARE(QDir("taken").entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
        QCOMPARE(shell("gridworld-cli new my actors").status, 2);
    }

    void buildTreeIsAPackageAndThePrefixPathComesFirst() {
        VERIFY_SUCCEEDS(runCli("new other"));
        VERIFY_SUCCEEDS(shell("cmake -S other -B other/build"));
        VERIFY_CONTAINS(readFile("other/build/CMakeCache.txt"), "GridWorld_DIR:PATH=" BUILD_DIR);
        VERIFY_SUCCEEDS(
            shell("cmake -S other -B other/build -UGridWorld_DIR -DCMAKE_PREFIX_PATH=\"$PWD/moved prefix\""));
        VERIFY_CONTAINS(readFile("other/build/CMakeCache.txt"), "/moved prefix/");
    }

    /// Every installed header is included too, so one that needs another that isn't installed adds an error.
    void usualMistakesGetOneErrorEach() {
        QByteArray source = readFile(TEST_DATA_DIR "/package/mistakes.txt");
        const QDir headers("moved prefix/include");
        for (QDirIterator files(headers.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            source +=
                "#include <" + headers.relativeFilePath(QFileInfo(files.next()).absoluteFilePath()).toUtf8() + ">\n";
        }
        writeFile("other/my_bug.cpp", source);
        // GCC 16 explains an error in indented lines below it, which may also say "error:".
        const QStringList errors = shell("LC_ALL=C cmake --build other/build --target my_actors")
                                       .err.split(u'\n')
                                       .filter(QRegularExpression("^(?! ).*error:"));
        for (const char* message :
             {"This class is not an Actor", "no public constructor for the arguments", "must be copyable",
              "is abstract", "needs a public constructor with no arguments", "'bool canMove() const override'",
              "'void processActors(const ActorList& actors) override'", "never call Act(). Name it act()",
              "never call processActor(). Name it processActors()"}) {
            QVERIFY2(errors.filter(message).size() == 1, qPrintable(errors.join(u'\n')));
        }
        QVERIFY2(errors.size() == 9, qPrintable(errors.join(u'\n')));
    }

    void aNewActorIsRegisteredBuiltAndTracedToItsLine() {
        VERIFY_SUCCEEDS(
            shell("gridworld-cli new frogs; cd frogs; sed -i 's/$/\\r/' CMakeLists.txt plugin.cpp\n"
                  "gridworld-cli new --actor TreeFrog --from critter\n"
                  "gridworld-cli new --actor Time --from TreeFrog"));
        VERIFY_CONTAINS(shell("gridworld-cli types --plugin frogs").out, "properties: acts, actsAsTime");
        VERIFY_CONTAINS(readFile("frogs/build/CMakeFiles/my_actors.dir/flags.make"), "-O1");
        const QByteArray plugin = readFile("frogs/plugin.cpp");
        QCOMPARE(plugin.count('\n'), plugin.count("\r\n"));
        for (const auto& [words, message] : {std::pair("'tree frog'", "can't name a class"),
                                             {"TreeFrog", "the project already has"},
                                             {"Location", "GridWorld already has"},
                                             {"NULL", "C++ already uses"},
                                             {"Toad --from Buq", "did you mean Bug"},
                                             {"Runner", "already exists"}}) {
            VERIFY_CONTAINS(shell(QString("gridworld-cli new frogs --actor ") + words).err, message);
            QCOMPARE(readFile("frogs/plugin.cpp"), plugin);
        }

        writeFile(
            "frogs/tree_frog.cpp",
            readFile("frogs/tree_frog.cpp").replace("Critter::act();", "getGrid().get({0, 0})->removeSelfFromGrid();"));
        writeFile("frog.csv", "row,col,type\n1,1,TreeFrog\n");
        VERIFY_SUCCEEDS(shell("cmake --build frogs/build --target my_plugin"));
        const Result crash = shell("ulimit -c 0; gridworld-cli run frog.csv --plugin frogs --steps 1");
        const bool hasBacktrace = shell("$CXX -print-file-name=libbacktrace.a").out.startsWith("/usr/");
        if (QByteArray(COMPILER_FLAGS).contains("undefined")) {
            VERIFY_CONTAINS(crash.err, "tree_frog.cpp:9:");  // The sanitizer reports it first.
        } else {
            VERIFY_CONTAINS(crash.err, hasBacktrace ? "It was at tree_frog.cpp:9." : "crashed the program.");
        }

        writeFile("frogs/tree_frog.h", readFile("frogs/tree_frog.h").replace("Q_GADGET", ""));
        const Result moc = shell("cmake --build frogs/build --target my_plugin 2>&1");
        VERIFY_CONTAINS(moc.out, "so it needs Q_GADGET");
        QVERIFY(!moc.out.contains("lacks Q_OBJECT"));
    }

    void savedWorldNeedsItsPlugin() {
        QVERIFY(QFile::copy(PLUGIN, "first.so"));
        writeFile("bug.csv", "row,col,type,color,direction\n5,5,MyBug,red,0\n");
        VERIFY_SUCCEEDS(shell("gridworld-cli run bug.csv --plugin first.so --steps 2 --save bug.gridworld"));
        VERIFY_CONTAINS(
            shell("gridworld-cli run bug.gridworld --plugin first.so --plugin ./first.so --steps 2 --actors -").out,
            "2,5,MyBug,#ff0000,45");
        VERIFY_CONTAINS(shell("gridworld-cli run bug.gridworld").err, "unknown type 'MyBug'");
        VERIFY_CONTAINS(shell("gridworld-cli types --plugin first.so").out, "properties: sideLength, steps");
    }

    void badPluginsAreRefused_data() {
        const QByteArray bytes = readFile("first.so");
        writeFile("twin.so", bytes);
        writeFile("old.so",
                  QByteArray(bytes).replace("for version " VERSION, "for version 0" + QByteArray(VERSION).mid(1)));
        writeFile("half.so", bytes.first(bytes.size() - 100));
        addCommandsAndMessages({{"missing.so", "no such file"},
                                {"bug.csv", "not a GridWorld plug-in"},
                                {"'moved prefix/bin/gridworld-cli'", "not a GridWorld plug-in"},
                                {"old.so", "built for GridWorld '0."},
                                {"half.so", "cut short"},
                                {"first.so --plugin twin.so", "twin.so: there is already a type named 'MyBug'"}});
    }

    void badPluginsAreRefused() {
        QFETCH(QString, words);
        QFETCH(QString, message);
        for (const QString program : {"gridworld-cli run", "gridworld-cli sweep", "timeout 20 gridworld"}) {
            const Result result = shell(program + " --plugin " + words);
            VERIFY_CONTAINS(result.err, message);
            QCOMPARE(result.status, 1);
        }
    }

    void mistakesInAnActAreNamed() {
        VERIFY_SUCCEEDS(buildProbe("1", "Calm, Angry"));
        QVERIFY(QFile::copy(PLUGIN, "probe.so"));
        const QString options = " --plugin probe.so --rows 1 --cols 1 --steps 1 --populate ";
        const Result offGrid = shell("gridworld-cli run" + options + "Lemming=1");
        QCOMPARE(offGrid.status, 1);
        VERIFY_CONTAINS(offGrid.err, "Lemming");
        VERIFY_CONTAINS(offGrid.err, "(-1, 0)");
        const Result removed = shell("gridworld-cli sweep" + options + "Ghost=1");
        VERIFY_CONTAINS(removed.err, "this Ghost has been removed from the grid");
        VERIFY_CONTAINS(removed.err.section("to repeat it:", 1), "/probe.so");
    }

    void anActThatCrashesIsNamed_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("cause");
        for (const char* program :
             {"gridworld-cli run --steps 1", "gridworld-cli sweep --steps 1", "gridworld --run"}) {
            QTest::addRow("%s, null", program) << program << "Trusting"
                                               << "a null pointer";
            QTest::addRow("%s, recursion", program) << program << "Echo"
                                                    << "calls itself";
            QTest::addRow("%s, index", program) << program << "Hasty"
                                                << "a bad index";
        }
    }

    void anActThatCrashesIsNamed() {
        QFETCH(QString, program);
        QFETCH(QString, type);
        QFETCH(QString, cause);
        const Result result =
            shell("ulimit -c 0; XDG_DATA_HOME=$(mktemp -d -p \"$PWD\") XDG_CONFIG_HOME=$PWD TMPDIR=$PWD timeout 20 " +
                  program + " --plugin probe.so --rows 1 --cols 1 --populate " + type + "=1");
        VERIFY_CONTAINS(result.err,
                        type + " at (0, 0) crashed the " + (program.contains("sweep") ? "run." : "program."));
        VERIFY_CONTAINS(result.err, cause);
        QVERIFY(result.status != 0);
    }

    void sweepIsResumedOnlyWithTheSameBytes() {
        writeFile("changed.so", readFile("first.so") + "more");
        const QString sweep = "gridworld-cli sweep --populate MyBug=1% --runs 2 --steps 3 --out runs.csv --plugin ";
        VERIFY_SUCCEEDS(shell(sweep + "first.so"));
        VERIFY_CONTAINS(shell(sweep + "twin.so").err, "already has 2 of its 2 runs");
        QCOMPARE(shell(sweep + "changed.so").status, 1);
    }

    void windowCarriesOnWithEachRebuild() {
        app::MainWindow window(std::make_shared<const app::Catalog>(app::Helpers(standardRegistry())), World(),
                               {"Untitled"});
        window.show();
        app::Simulation& simulation = window.simulation();
        const app::Banner& banner = *window.findChild<app::Banner*>();
        QVERIFY(window.plugins().load(PLUGIN));
        QVERIFY(!window.document().isModified());
        simulation.send(app::PaintCells{{"Place"}, app::ActorPaint{"Probe", std::nullopt}, {{1, 1}}});
        QCOMPARE(messageAfterStep(simulation), "build 1, act 1, mood 0");

        VERIFY_SUCCEEDS(buildProbe("2", "Angry, Bored, Calm"));
        QTRY_COMPARE_WITH_TIMEOUT(banner.text(), "Reloaded my_plugin.so.", TIMEOUT_MILLISECONDS);
        QCOMPARE(messageAfterStep(simulation), "build 2, act 2, mood 2");
        QCOMPARE(spriteOfMyBug(simulation), readFile(SPRITE));
        QVERIFY(window.document().isModified());

        // A build that lacks a type in the world, and then a file that is no build at all.
        writeFile(PLUGIN, readFile("first.so"));
        QTRY_VERIFY_WITH_TIMEOUT(banner.text().contains("unknown type 'Probe'"), TIMEOUT_MILLISECONDS);
        writeFile(PLUGIN, "rubbish");
        QTRY_VERIFY_WITH_TIMEOUT(banner.text().contains("not a GridWorld plug-in"), TIMEOUT_MILLISECONDS);
        QVERIFY(!window.plugins().load("twin.so"));
        VERIFY_CONTAINS(banner.text(), "already a type named 'MyBug'");
        QCOMPARE(messageAfterStep(simulation), "build 2, act 3, mood 2");
        QCOMPARE(spriteOfMyBug(simulation), readFile(SPRITE));

        // The build folder is deleted and made again, with an older build in it.
        QVERIFY(QDir("my actors/build").removeRecursively());
        QTest::qWait(500);
        QVERIFY(QDir().mkdir("my actors/build") && QFile::copy("probe.so", PLUGIN));
        QTRY_COMPARE_WITH_TIMEOUT(banner.text(), "Reloaded my_plugin.so.", TIMEOUT_MILLISECONDS);
        QCOMPARE(messageAfterStep(simulation), "build 1, act 4, mood 0");
        QVERIFY(spriteOfMyBug(simulation).endsWith("<!-- 1 -->\n"));
    }

private:
    Scratch m_scratch;
};

GRIDWORLD_SUITE(PackageTest, QApplication)
#include "package_test.moc"
