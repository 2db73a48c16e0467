// What the window does with a beginner's mistakes, and with a project that was copied or renamed.

#include "app/cli/program.h"
#include "files/formats.h"
#include "support/suite.h"
#include "trials/hidden_state.h"
#include "window/plugins/build_panel.h"
#include "window_driver.h"

#include <QApplication>
#include <QBuffer>
#include <QSignalSpy>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

/// Loads a copy of the beginner's plug-in, and opens a table with these @p rows.
void openWithPlugin(WindowDriver& driver, const QByteArray& rows) {
    QVERIFY(QFile::copy(BEGINNER_PLUGIN, "mine.so"));
    QVERIFY(driver.window().plugins().load("mine.so"));
    writeFile("start.csv", "row,col,type\n" + rows);
    QVERIFY(driver.window().document().load({.file = "start.csv", .rows = 9, .cols = 9, .seed = 1}));
    driver.settle();
}

bool reloadMended(WindowDriver& driver) {
    writeFile("mine.so", readFile(MENDED_BEGINNER_PLUGIN));
    return driver.window().plugins().load("mine.so");
}

void takeSteps(WindowDriver& driver, int steps) {
    for (; steps > 0; --steps) {
        driver.press(Qt::Key_F8);
    }
}

QString textOf(WindowDriver& driver) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    host::writeWorld(driver.world(), buffer, driver.window().simulation().catalog()->registry());
    return buffer.data();
}

/// Builds the project in @p folder with the Build button, and waits until its MyBug has this @p description.
void buildAndExpect(WindowDriver& driver, const QString& folder, const QString& description) {
    QVERIFY(driver.window().plugins().openProject(folder));
    QSignalSpy builds(&driver.window().plugins().buildPanel(), &app::BuildPanel::finished);
    driver.trigger("Build");
    QVERIFY(builds.wait(TIMEOUT_MILLISECONDS));
    const auto loaded = [&] {
        const ActorType* const type = driver.window().simulation().catalog()->registry().findType(u"MyBug");
        return type != nullptr ? type->getDescription() : QString();
    };
    COMPARE_SOON(loaded(), description);
}

}  // namespace

class WindowBeginnerTest : public QObject {
    Q_OBJECT

    std::optional<TemporaryHome> m_home;
    std::optional<Scratch> m_scratch;

private slots:
    void init() {
#ifndef Q_OS_LINUX
        QSKIP("This needs fork(), and a linker that can redirect rand().");
#endif
        m_home.emplace();
        m_scratch.emplace();
    }
    void cleanup() {
        m_scratch.reset();
    }

    void randIsRewound() {
        WindowDriver driver{World()};
        openWithPlugin(driver, "4,4,Dice\n1,1,Dice\n");
        takeSteps(driver, 6);
        const QString first = textOf(driver);
        driver.press(Qt::Key_F7);
        driver.press(Qt::Key_F9);
        driver.press(Qt::Key_F9);
        driver.press(Qt::Key_F8);
        QCOMPARE(textOf(driver), first);
        QVERIFY(!driver.notice().contains("differs"));
    }

    void aReplayThatDiffersNamesTheClass_data() {
        QTest::addColumn<QByteArray>("type");
        for (const char* type : {"Tallier", "Opener", "Twister"}) {
            QTest::newRow(type) << QByteArray(type);
        }
    }

    void aReplayThatDiffersNamesTheClass() {
        QFETCH(QByteArray, type);
        WindowDriver driver{World()};
        openWithPlugin(driver, "1,1,Dice\n4,4," + type + "\n7,7,Sleeper\n");
        takeSteps(driver, 5);
        driver.press(Qt::Key_F7);
        VERIFY_CONTAINS(driver.notice(), "differs from what was first shown. The code of " + type + " depends on");
    }

    void saveNamesTheClassWhoseStateIsLost_data() {
        addCommandsAndMessages({{"Sleeper", "A member of Sleeper is no property"}, {"Opener", "The code of Opener"}});
    }

    void saveNamesTheClassWhoseStateIsLost() {
        QFETCH(QString, words);
        QFETCH(QString, message);
        WindowDriver driver{World()};
        openWithPlugin(driver, "1,1,Dice\n4,4," + words.toUtf8() + "\n");
        takeSteps(driver, 5);
        driver.expectMessage(message, "OK");
        QVERIFY(driver.window().document().saveTo("w.gridworld"));
        QCOMPARE(driver.unanswered(), 0);
    }

    void saveFindsAMemberThatOnlyAConstructorHasSet() {
        WindowDriver driver{World()};
        openWithPlugin(driver, "1,1,Dice\n");
        QVERIFY(driver.window().document().load({.scenario = "pacing", .seed = 1}));
        driver.expectMessage("A member of Pacer is no property", "OK");
        QVERIFY(driver.window().document().saveTo("w.gridworld"));
        QCOMPARE(driver.unanswered(), 0);
    }

    void aCrashThatComesWithoutSavingIsNotBlamedOnHiddenState() {
        const app::TrialWorld world{
            .makeStart = []() -> World { std::abort(); }, .steps = 1, .classes = {&typeid(Actor)}};
        QCOMPARE(app::findHiddenState(world, standardRegistry(), {}).describe(), "");
    }

    void aReloadThatWouldLoseAMemberOffersToReplay() {
        WindowDriver driver{World()};
        openWithPlugin(driver, "1,1,Dice\n4,4,Sleeper\n");
        takeSteps(driver, 10);
        const app::Revision before = driver.status().revision;
        driver.expectMessage("A member of Sleeper", "Cancel");
        QVERIFY(!reloadMended(driver));
        QCOMPARE(driver.status().revision, before);

        driver.expectMessage("A member of Sleeper", "Replay from the Start");
        QVERIFY(reloadMended(driver));
        QCOMPARE(driver.world().getStep(), 10);
        QCOMPARE(driver.status().firstStep, 0);
        takeSteps(driver, 30);
        QCOMPARE(driver.at({4, 4}), "Sleeper " + Color::GREEN.toString());
    }

    void registeringAnEggAsTheMessageSaysMendsTheReload() {
        WindowDriver driver{World()};
        openWithPlugin(driver, "4,4,Hen\n");
        takeSteps(driver, 3);
        QVERIFY(!driver.window().plugins().load("mine.so"));
        VERIFY_CONTAINS(driver.notice(), "registry.add<Egg>");

        QVERIFY2(reloadMended(driver), qPrintable(driver.notice()));
        VERIFY_CONTAINS(textOf(driver), "4 5 HensEgg #0000ff 0 age=2");
        VERIFY_CONTAINS(textOf(driver), "4 4: 3");
    }

    void aDoubleDeleteIsRecoveredAtItsStepWithThePast() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer reports it first.");
#endif
        writeFile("start.csv", "row,col,type\n2,3,Deleter\n");
        const QString plugin = " --plugin '" BEGINNER_PLUGIN "' ";
        const Result crash =
            runShell("gridworld-cli run start.csv --seed 1 --steps 697 --save w.gridworld" + plugin +
                     "\nXDG_DATA_HOME=$PWD XDG_CONFIG_HOME=$PWD exec gridworld w.gridworld --run" + plugin);
        QCOMPARE(crash.signal, SIGABRT);
        const QDir left("GridWorld/gridworld/autosave");
        QVERIFY(QDir().mkpath(app::Autosave::folder()));
        for (const QString& name : left.entryList({"*.gridworld", "*.ini"})) {
            QVERIFY(QFile::copy(left.filePath(name), app::Autosave::folder() + u'/' + name));
        }

        WindowDriver driver{World()};
        driver.expectMessage("In step 700, Deleter at (2, 3) crashed", "Recover");
        driver.window().autosave().offerRecovery();
        driver.settle();
        QCOMPARE(driver.status().step, 699);
        QCOMPARE(driver.status().firstStep, 697);
    }

    void aCopiedOrRenamedProjectBuildsItsOwnCode() {
        const auto describe = [](const QString& folder, const QByteArray& old, const QByteArray& text) {
            writeFile(folder + "/plugin.cpp", readFile(folder + "/plugin.cpp").replace(old, text));
        };
        QCOMPARE(runCli("new week1").status, 0);
        describe("week1", "Walks a few cells, then turns.", "first");
        WindowDriver driver{World()};
        buildAndExpect(driver, "week1", "first");

        writeFile("week1/build/homework.gridworld", "precious");
        QCOMPARE(runShell("cp -r week1 week2").status, 0);
        describe("week2", "first", "second");
        VERIFY_CONTAINS(runCli("run --plugin week2").err, "was last built in");
        VERIFY_CONTAINS(runShell("cmake --build week2/build --target my_plugin").err, "this build folder is a copy");
        buildAndExpect(driver, "week2", "second");
        QCOMPARE(readFile("week2/build/homework.gridworld"), "precious");

        QVERIFY(QDir().rename("week2", "week 3"));
        describe("week 3", "second", "third");
        buildAndExpect(driver, "week 3", "third");
    }
};

GRIDWORLD_SUITE(WindowBeginnerTest, WindowApplication)
#include "window_beginner_test.moc"
