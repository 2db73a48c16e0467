// Speech, stepping one actor, an actor's life, building, crashes, games and pictures.

#include "app/cli/program.h"
#include "history/replaying.h"
#include "paint/sprite_cache.h"
#include "support/suite.h"
#include "window/dialogs/new_actor_dialog.h"
#include "window/plugins/build_panel.h"
#include "window_driver.h"

#include <gridworld/gridworld.h>
#include <gridworld/p1/knight.h>
#include <gridworld/standard_registry.h>

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QSignalSpy>

#include <sstream>

using namespace gridworld;
using namespace gridworld::testing;

/// Walks north, and says how often it has acted. It leaves in its sixth act.
class Counter : public Actor {
    Q_GADGET
    Q_PROPERTY(int acts MEMBER m_acts)

public:
    static inline std::atomic<int> actsOutsideReplays = 0;

    void act() override {
        actsOutsideReplays += host::ScopedReplay::isActive() ? 0 : 1;
        sayAloud("<b>", m_acts++, " at ", getLocation());
        m_acts < 6 ? moveTo(getLocation().getAdjacentLocation(Location::NORTH)) : removeSelfFromGrid();
    }

private:
    int m_acts = 0;
};

namespace {

World worldOfCounters(int count) {
    World world;
    for (int col = 0; col < count; ++col) {
        world.add<Counter>({9, col});
    }
    return world;
}

QStringList linesOf(const QListView& list) {
    QStringList lines;
    for (int row = 0; row < list.model()->rowCount(); ++row) {
        lines << list.model()->index(row, 0).data().toString();
    }
    return lines;
}

const app::Report& reportOf(WindowDriver& driver) {
    return *driver.window().simulation().report();
}

}  // namespace

class WindowClassroomTest : public QObject {
    Q_OBJECT

    const app::Helpers m_standardHelpers{standardRegistry()};  ///< They must start before any thread.
    std::optional<TemporaryHome> m_home;

private slots:
    void init() {
        m_home.emplace();
        Counter::actsOutsideReplays = 0;
    }

    void speechFollowsTheTimelineAndIsNeverRepeated() {
        WindowDriver driver(worldOfCounters(1));
        for (const Qt::Key key : {Qt::Key_F8, Qt::Key_F8, Qt::Key_F8, Qt::Key_F7, Qt::Key_F7, Qt::Key_F8}) {
            driver.press(key);
        }
        QCOMPARE(Counter::actsOutsideReplays, 3);
        QCOMPARE(linesOf(find<QListView>(driver.window(), "Log")),
                 QStringList({"Step 1: Counter at (8, 0): <b>0 at (9, 0)", "Step 2: Counter at (7, 0): <b>1 at (8, 0)",
                              "Step 3: Counter at (6, 0): <b>2 at (7, 0)"}));
        QCOMPARE(reportOf(driver).frame.bubbles.size(), 1);
        QCOMPARE(reportOf(driver).frame.bubbles.front().cell, Location(7, 0));
    }

    void actorsActOneAtATime() {
        World world = worldOfCounters(2);
        world.add<Rock>({0, 0});
        WindowDriver driver(std::move(world));
        const auto next = [&] { return reportOf(driver).debugger.nextActor.value_or(app::Inspection()).cell; };
        driver.press(Qt::Key_F9);
        COMPARE_SOON(next(), Location(9, 0));
        driver.press(Qt::Key_F9);
        COMPARE_SOON(next(), Location(9, 1));
        QCOMPARE(reportOf(driver).debugger.midStepSpeeches.size(), 1);
        QCOMPARE(driver.status().step, 0);
        driver.press(Qt::Key_F9);
        COMPARE_SOON(next(), Location(8, 0));
        QCOMPARE(driver.status().step, 1);
        QCOMPARE(Counter::actsOutsideReplays, 2);

        driver.press(Qt::Key_F9);
        driver.press(Qt::Key_F7);
        QCOMPARE(driver.status().step, 1);
        driver.press(Qt::Key_F9);
        driver.press(Qt::Key_F9);
        driver.placeRock({0, 5});
        QCOMPARE(driver.status().step, 2);
        QVERIFY(instanceOf<Counter>(driver.world().getGrid().get({7, 1})));
    }

    void theInspectorTellsALifeAndARunStopsAtItsEnd() {
        WindowDriver driver(worldOfCounters(1));
        driver.press(Qt::Key_F8);
        driver.press(Qt::Key_F8);
        driver.click({7, 0});
        clickButton(driver.window(), "Recent life, and when to stop");
        auto& life = find<QListView>(driver.window(), "Recent life");
        COMPARE_SOON(linesOf(life).size(), 2);
        QCOMPARE(linesOf(life).first(), "Step 1: said “<b>0 at (9, 0)”; moved to (8, 0); acts 0 → 1");

        find<QComboBox>(driver.window(), "When to stop").setCurrentIndex(1);
        driver.press(Qt::Key_F5);
        VERIFY_SOON(driver.status().step >= 6 && !driver.status().running);
        QCOMPARE(driver.status().step, 6);
        VERIFY_CONTAINS(linesOf(life).last(), "left the grid");
        emit life.clicked(life.model()->index(2, 0));
        COMPARE_SOON(driver.status().step, 3);
        QCOMPARE(linesOf(life).size(), 6);
        QCOMPARE(Counter::actsOutsideReplays, 6);
    }

    void theBuildButtonShowsErrorsAndThenLoadsTheProject() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        QCOMPARE(runCli("new project").status, 0);
        const QByteArray source = readFile("project/my_bug.cpp");
        writeFile("project/my_bug.cpp", QByteArray(source).replace(" move();", " mvoe();"));

        WindowDriver driver{World()};
        QVERIFY(!driver.window().plugins().openProject("."));
        QVERIFY(driver.window().plugins().openProject("project"));
        QSignalSpy builds(&driver.window().plugins().buildPanel(), &app::BuildPanel::finished);
        driver.trigger("Build");
        QVERIFY(builds.wait(TIMEOUT_MILLISECONDS));
        VERIFY_CONTAINS(find<QPlainTextEdit>(driver.window(), "Build messages").toPlainText(), "\nmy_bug.cpp:7:");

        writeFile("project/my_bug.cpp", source);
        driver.trigger("Build");
        QVERIFY(builds.wait(TIMEOUT_MILLISECONDS));
        VERIFY_SOON(driver.window().simulation().catalog()->find("MyBug") != nullptr);
        QCOMPARE(runCli("run --plugin project --populate MyBug=1%").status, 0);
    }

    void aNewProjectOpensOnItsOwnActorAndANewActorIsReadyToPlace() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        WindowDriver driver(World(), std::make_shared<const app::Catalog>(m_standardHelpers));
        driver.expectFileDialog(QDir::current().filePath("my frogs"));
        driver.trigger("New Project…");
        COMPARE_SOON(driver.notice().left(10), "Press Run.");
        QCOMPARE(driver.at({7, 5}), "MyBug #ff0000");

        driver.expect<app::NewActorDialog>([](app::NewActorDialog& dialog) {
            auto& name = *dialog.findChild<QLineEdit*>();
            QTest::keyClicks(&name, "hopper\r");
            VERIFY_CONTAINS(labelText(dialog, "Note"), "Begin with a capital");
            name.clear();
            QTest::keyClicks(&name, "Hopper\r");
        });
        driver.trigger("New Actor…");
        VERIFY_SOON(driver.notice().contains("edit hopper.cpp"));
        driver.click({10, 8});
        driver.trigger("Step");
        QCOMPARE(driver.at({9, 8}), "Hopper #ff0000");
    }

    void theStartAfterACrashOpensTheWorldJustBeforeIt() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        // The crash must happen in another process, which keeps its files here.
        QCOMPARE(runShell("XDG_DATA_HOME=$PWD XDG_CONFIG_HOME=$PWD gridworld --plugin '" FAULTY_PLUGIN
                          "' --populate Crasher=10% --seed 1 --run || true")
                     .status,
                 0);
        const QDir left("GridWorld/gridworld/autosave");
        QVERIFY(QDir().mkpath(app::Autosave::folder()));
        for (const QString& name : left.entryList({"*.gridworld", "*.ini"})) {
            QVERIFY(QFile::copy(left.filePath(name), app::Autosave::folder() + u'/' + name));
        }

        WindowDriver driver{World()};
        driver.expectMessage("In step 3, ", "Recover");
        driver.window().autosave().offerRecovery();
        driver.settle();
        QCOMPARE(driver.status().step, 2);
        VERIFY_CONTAINS(driver.notice(), "crashed the program");
        QVERIFY(reportOf(driver).debugger.inspection.has_value());
    }

    void aPluginsGameTakesBothClicksEndsAndStartsAgain() {
        WindowDriver driver{World()};
        QVERIFY(driver.window().plugins().load(LIGHTS_PLUGIN));
        QVERIFY(driver.window().document().load({.scenario = "lights", .rows = 1, .cols = 1, .seed = 1}));
        driver.settle();
        driver.click({0, 0}, Qt::RightButton);
        QCOMPARE(reportOf(driver).frame.figures.front().appearance.text, "?");
        for (int clicks = 0; clicks < 3; ++clicks) {
            driver.click({0, 0});
        }
        VERIFY_CONTAINS(driver.victory(), "All the lights are out!");
        QCOMPARE(driver.at({0, 0}), "Lamp " + Color::GRAY.toString());

        driver.press(Qt::Key_F2);
        QVERIFY(!driver.status().finishReason);
        QCOMPARE(reportOf(driver).frame.figures.front().appearance.text, "");
    }

    void aSpriteCanBeAnyPictureOrATileWithText() {
        const Scratch scratch;
        QImage wide(200, 100, QImage::Format_RGB32);
        wide.fill(Qt::green);
        QVERIFY(wide.save("wide.png"));
        app::SpriteCache sprites;
        const QImage icon = sprites.icon({"wide.png"}, Color::RED, 40);
        QCOMPARE(icon.pixel(20, 20), qRgb(0, 255, 0));
        QCOMPARE(qAlpha(icon.pixel(20, 2)), 0);

        QCOMPARE(sprites.icon(Appearance::tile(), Color::BLUE, 40).pixel(20, 20), qRgb(0, 0, 255));
        QCOMPARE(sprites.icon(Appearance::tile("I"), Color::BLUE, 40).pixel(20, 20), qRgb(255, 255, 255));
        QCOMPARE(sprites.takeWarnings(), QStringList());
    }

    void actorsAndTheirTextCanBePrinted() {
        const p1::Knight knight(std::string("Zoë"), 1, 2);
        std::ostringstream text;
        text << knight.getName() << Location(3, 4) << Color::RED << knight;
        QCOMPARE(QString::fromStdString(text.str()), "Zoë(3, 4)#ff0000" + knight.toString());
    }
};

GRIDWORLD_SUITE(WindowClassroomTest, WindowApplication)
#include "window_classroom_test.moc"
