// Making, saving and exporting worlds in the window, and losing none when something goes wrong.

#include "app/cli/scratch.h"
#include "paint/gif_writer.h"
#include "support/suite.h"
#include "window_driver.h"

#include <gridworld/bug.h>
#include <gridworld/p1/knight.h>

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTableView>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

QFileInfoList autosaves() {
    return QDir(app::Autosave::folder()).entryInfoList({"*.gridworld"}, QDir::Files);
}

World withBlockingActor() {
    World world(10, 12);
    world.add<Bug>({5, 5});
    world.add<BlockingActor>({7, 3});
    return world;
}

/// Leaves the worker in the BlockingActor's act, until BlockingActor::release().
void holdTheSecondStep(WindowDriver& driver) {
    driver.press(Qt::Key_F8);
    BlockingActor::isHeld = true;
    driver.press(Qt::Key_F8);
    VERIFY_SOON(BlockingActor::waiting > 0);
}

/// The warning of a stalled act, which isn't modal.
const QMessageBox* warningOf(WindowDriver& driver) {
    const auto* box = driver.window().findChild<QMessageBox*>();
    return box != nullptr && box->isVisible() ? box : nullptr;
}

}  // namespace

class WindowDocumentTest : public QObject {
    Q_OBJECT

    std::optional<TemporaryHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void theGeneratorExplainsBadChancesAndEnterGenerates() {
        WindowDriver driver(World(5, 5));
        driver.expect<QDialog>([](const QDialog& dialog) {
            typeInto(dialog, "Rows", "8");
            typeInto(dialog, "Columns", "9");
            typeInto(dialog, "Chance of Rock", "100%");
            QVERIFY(!find<QAbstractButton>(dialog, "Generate").isEnabled());
            typeInto(dialog, "Chance of Fortress", "0");
            QTest::keyClick(&typeInto(dialog, "Seed", "42"), Qt::Key_Return);
        });
        driver.press(Qt::CTRL | Qt::Key_G);
        QCOMPARE(driver.status().actors, 72);
        QCOMPARE(driver.status().random.getSeed(), 42U);
    }

    void aDroppedFileIsOpened() {
        const QString path = m_home->filePath("dropped.gridworld");
        World saved(4, 6);
        saved.add<Bug>({1, 2});
        saveWorld(saved, path, Registry());
        WindowDriver driver(World(5, 5));
        QMimeData load;
        load.setUrls({QUrl::fromLocalFile(path)});
        const std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint> position(50, 50);
        QDragEnterEvent enter(position, Qt::CopyAction, &load, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &load, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(&driver.window(), &drop);
        COMPARE_SOON(driver.status().actors, 1);
        QCOMPARE(driver.at({1, 2}), "Bug #ff0000");
    }

    void cancelChangesNothing() {
        WindowDriver driver(scenario("empires"));
        driver.placeRock({0, 0});
        driver.press(Qt::CTRL | Qt::Key_A);
        const app::Revision before = driver.status().revision;
        for (const QString action : {"New", "GridGenerator…", "Open…", "Save As…", "Actors of a Table…", "Recolour…",
                                     "Statistics…", "Memory for History…", "Duel", "Quit"}) {
            driver.expect<QDialog>([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
            driver.trigger(action);
            QVERIFY2(driver.unanswered() == 0 && driver.status().revision == before, qPrintable(action));
        }
        QVERIFY(driver.window().isVisible() && driver.window().isWindowModified());
    }

    void changesAreSavedWhenAskedAndOpenAgain() {
        const QString path = m_home->filePath("war.gridworld");
        WindowDriver driver(scenario("empires"));
        QVERIFY(!driver.window().isWindowModified());
        driver.press(Qt::Key_F8);
        driver.placeRock({0, 0});
        const World saved = driver.world();
        driver.expectMessage("Save the changes", "Save");
        driver.expectFileDialog(path);
        driver.trigger("New");
        QCOMPARE(driver.status().actors, 0);

        driver.expectFileDialog(path);
        driver.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(driver.status().step, 1);
        QCOMPARE(driver.status().random, saved.getRandom());
        VERIFY_CONTAINS(driver.window().windowTitle(), "war");
        driver.placeRock({0, 1});
        QVERIFY(driver.window().isWindowModified());
        driver.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!driver.window().isWindowModified());
    }

    void watchingNeverAsksButAnEditAnywhereInHistoryDoes() {
        WindowDriver driver(World(10, 12));
        for (int step = 0; step < 3; ++step) {
            driver.press(Qt::Key_F8);
        }
        QVERIFY(driver.window().document().confirmDiscard());
        driver.placeRock({1, 1});
        clickButton(driver.window(), "Reset");
        QCOMPARE(driver.at({1, 1}), "empty");
        driver.expectMessage("Save the changes", "Cancel");
        QVERIFY(!driver.window().close());
    }

    void aSavedWorldOpensWithItsPast() {
        WindowDriver driver(World(10, 12));
        driver.placeRock({0, 0});
        driver.press(Qt::Key_F8);
        driver.placeRock({1, 1});
        driver.press(Qt::Key_F8);
        driver.expectFileDialog(m_home->filePath("hit 0.25"));
        driver.trigger("Save");
        driver.trigger("New");
        QVERIFY(driver.window().document().load({.file = m_home->filePath("hit 0.25.gridworld")}));
        QCOMPARE(driver.world().getStep(), 2);
        QVERIFY(!driver.window().isWindowModified());
        clickButton(driver.window(), "Reset");
        QCOMPARE(driver.at({0, 0}), "Rock #000000");
        QCOMPARE(driver.at({1, 1}), "empty");
        driver.press(Qt::Key_F8);
        QCOMPARE(driver.at({1, 1}), "Rock #000000");
    }

    void aBadFileLeavesTheWorldAsItWas() {
        const QString path = m_home->filePath("war.gridworld");
        WindowDriver driver(scenario("empires"));
        QVERIFY(driver.window().document().saveTo(path));
        QVERIFY(QFile::resize(path, QFileInfo(path).size() / 2));
        const app::Revision before = driver.status().revision;
        driver.expectFileDialog(path);
        driver.expectMessage("cut short", "OK");
        driver.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(driver.unanswered(), 0);
        QCOMPARE(driver.status().revision, before);
    }

    void exportsLeaveTheRunAlone() {
        WindowDriver driver(scenario("duel"));
        driver.press(Qt::Key_F8);
        driver.press(Qt::Key_F8);
        const app::Status before = driver.status();
        const auto exported = [&](const QString& action, const QString& name) {
            driver.expectFileDialog(m_home->filePath(name));
            driver.trigger(action);
            return readFile(m_home->filePath(name));
        };
        QCOMPARE(exported("Actor Table…", "actors.csv").count('\n'), before.actors + 1);
        VERIFY_CONTAINS(driver.notice(), QDir::toNativeSeparators(m_home->filePath("actors.csv")));
        QVERIFY(exported("Statistics…", "counts.csv").contains("\n2,"));
        QCOMPARE(QImage::fromData(exported("Picture of the Whole Map…", "map.png")).size(), QSize(960, 640));
        QVERIFY(!QImage::fromData(exported("Picture of the View…", "view.png")).isNull());
        if (app::GifWriter::isAvailable()) {
            driver.expect<QDialog>([](QDialog& dialog) {
                find<QComboBox>(dialog, "Format").setCurrentText("GIF");
                typeInto(dialog, "Seconds", "2");
                QTest::keyClick(&typeInto(dialog, "To step", "5"), Qt::Key_Return);
            });
            exported("Film or GIF…", "film.gif");
            const QImageReader film(m_home->filePath("film.gif"));
            QCOMPARE(film.imageCount(), 20);
            QCOMPARE(film.size(), QSize(960, 540));
        }
        QCOMPARE(driver.status().revision, before.revision);
        QCOMPARE(driver.status().random, before.random);
        QCOMPARE(driver.status().lastStep, 2);
    }

    void anActThatThrowsStopsTheRunAndIsNamed() {
        World world(10, 12);
        world.add<Bug>({5, 5});
        world.add<ThrowingActor>({7, 3});
        WindowDriver driver(world);
        driver.press(Qt::Key_F5);
        VERIFY_SOON(!driver.notice().isEmpty());
        QCOMPARE(driver.at({5, 5}), "Bug #ff0000");
        QVERIFY(!driver.status().running);
        for (const char* part : {"ThrowingActor", "(7, 3)", "not <b>today</b>"}) {
            VERIFY_CONTAINS(driver.notice(), part);
        }
        driver.press(Qt::Key_Delete);
        driver.press(Qt::Key_F8);
        QCOMPARE(driver.at({4, 5}), "Bug #ff0000");
    }

    void anActThatStallsIsNamedAndTheLastGoodStateIsKept() {
        const QString path = m_home->filePath("rescued.gridworld");
        WindowDriver driver(withBlockingActor());
        const auto release = qScopeGuard(&BlockingActor::release);
        driver.placeRock({0, 0});
        holdTheSecondStep(driver);
        VERIFY_SOON(warningOf(driver) != nullptr);
        VERIFY_CONTAINS(warningOf(driver)->text(), "BlockingActor at (7, 3)");

        driver.expectFileDialog(path);
        clickButton(*warningOf(driver), "Save Last Good State…");
        QCOMPARE(loadWorld(path, driver.window().simulation().catalog()->registry()).getStep(), 1);

        VERIFY_SOON(warningOf(driver) != nullptr);
        clickButton(*warningOf(driver), "Go Back to It");
        QCOMPARE(driver.at({4, 5}), "Bug #ff0000");
        VERIFY_SOON(!autosaves().isEmpty());
        QCOMPARE(driver.status().undoLabel, "Place");
        clickButton(driver.window(), "Reset");
        QCOMPARE(driver.at({5, 5}), "Bug #ff0000");
        QCOMPARE(driver.at({0, 0}), "Rock #000000");
    }

    void aCrashedWindowsWorldIsOfferedButALivingOnesIsNot() {
        auto first = std::make_unique<WindowDriver>(scenario("empires"));
        first->press(Qt::Key_F8);
        COMPARE_SOON(autosaves().size(), 1);
        const QString kept = autosaves().first().filePath();
        {
            WindowDriver second(World(5, 5));
            second.expectMessage("Recover", "Ask Later");
            second.window().autosave().offerRecovery();
            QCOMPARE(second.unanswered(), 1);
        }
        // A crash leaves the file with nobody holding its lock, and a proper close leaves nothing.
        QVERIFY(QFile::copy(kept, app::Autosave::folder() + "/crashed.gridworld"));
        const Random expected = first->status().random;
        first.reset();
        QCOMPARE(autosaves().size(), 1);

        WindowDriver next(World(5, 5));
        next.expectMessage("Recover", "Recover");
        next.window().autosave().offerRecovery();
        QCOMPARE(next.world().getRandom(), expected);
        QVERIFY(next.window().isWindowModified());
    }

    void anExperimentsRunCanBeWatched() {
        WindowDriver driver(scenario("duel"));
        driver.press(Qt::CTRL | Qt::Key_E);
        const auto& dialog = find<QDialog>(driver.window(), "Experiment");
        typeInto(dialog, "Values", "0.1,7");
        QVERIFY(!find<QAbstractButton>(dialog, "Start").isEnabled());
        typeInto(dialog, "Values", "0.1,0.3");
        typeInto(dialog, "Runs for each combination", "3");
        typeInto(dialog, "Steps", "20");
        clickButton(dialog, "Seed, file and command");
        VERIFY_CONTAINS(find<QLineEdit>(dialog, "The same experiment as a command").text(), "=0.1,0.3");
        clickButton(dialog, "Start");
        auto& runs = find<QTableView>(dialog, "Runs");
        COMPARE_SOON(runs.model()->rowCount(), 6);

        const QModelIndex seed = runs.model()->index(4, 4);
        QTest::mouseClick(runs.viewport(), Qt::LeftButton, {}, runs.visualRect(seed).center());
        QTest::mouseDClick(runs.viewport(), Qt::LeftButton, {}, runs.visualRect(seed).center());
        COMPARE_SOON(driver.status().random.getSeed(), seed.data().toULongLong());
        const Registry& registry = driver.window().simulation().catalog()->registry();
        QCOMPARE(driver.status().parameters.getNumber(registry.getParameter(u"fortress.footSoldier"), Color::RED), 0.3);
        VERIFY_SOON(driver.status().step > 0);
        QVERIFY(!dialog.isVisible());
        VERIFY_CONTAINS(driver.window().windowTitle(), "Run 5 of");
        driver.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(dialog.isVisible());
    }

    void aHookThatStallsCanBeLeftBehind() {
        WindowDriver driver(withBlockingActor());
        const auto release = qScopeGuard(&BlockingActor::release);
        driver.window().setHooks(
            {.onKeyPressed = [](World& /*world*/, const QString& /*key*/) { BlockingActor::isHeld.wait(true); }});
        BlockingActor::isHeld = true;
        driver.press(Qt::Key_P);
        VERIFY_SOON(warningOf(driver) != nullptr);
        VERIFY_CONTAINS(warningOf(driver)->text(), "A hook");
        clickButton(*warningOf(driver), "Go Back to It");
        QCOMPARE(driver.at({5, 5}), "Bug #ff0000");
    }

    void aWorldThatWaitsBehindAnActIsNotYetTheDocument() {
        const QString other = m_home->filePath("other.gridworld");
        saveWorld(World(3, 3), other, Registry());
        WindowDriver driver(withBlockingActor());
        const auto release = qScopeGuard(&BlockingActor::release);
        driver.placeRock({0, 0});
        holdTheSecondStep(driver);
        driver.expectMessage("Save the changes", "Discard");
        driver.expectToCancelTask();
        QVERIFY(!driver.window().document().load({.file = other}));

        BlockingActor::release();
        QCOMPARE(driver.world().getStep(), 2);
        QCOMPARE(driver.window().document().origin().path, "");
        QVERIFY(driver.window().isWindowModified());
    }

    void anImportThatWaitsBehindAnActCanBeCancelled() {
        const QString table = m_home->filePath("bug.csv");
        World one(3, 3);
        one.add<Bug>({0, 0});
        saveActorTable(one, table, Registry());
        WindowDriver driver(withBlockingActor());
        const auto release = qScopeGuard(&BlockingActor::release);
        holdTheSecondStep(driver);
        driver.expectFileDialog(table);
        driver.expectToCancelTask();
        driver.trigger("Actors of a Table…");
        QCOMPARE(driver.unanswered(), 0);

        BlockingActor::release();
        QCOMPARE(driver.at({0, 0}), "empty");
        driver.expectFileDialog(table);
        driver.trigger("Actors of a Table…");
        QCOMPARE(driver.at({0, 0}), "Bug #ff0000");
    }

    void whatHasJustBeenTypedCountsForSaveAndQuit() {
        WindowDriver driver(withBlockingActor());
        QVERIFY(driver.window().document().saveTo(m_home->filePath("typed.gridworld")));
        driver.click({5, 5});
        typeInto(driver.window(), "color", "blue");
        driver.trigger("Save");
        QCOMPARE(driver.at({5, 5}), "Bug #0000ff");
        QVERIFY(!driver.window().isWindowModified());

        typeInto(driver.window(), "color", "green");
        driver.expectMessage("Save the changes", "Cancel");
        QVERIFY(!driver.window().close());
    }

    void anOlderAutosaveIsOfferedIfTheNewestIsBad() {
        const QDir folder(app::Autosave::folder());
        QVERIFY(folder.mkpath("."));
        saveWorld(World(3, 4), folder.filePath("older.gridworld"), Registry());
        QFile newest(folder.filePath("newest.gridworld"));
        QVERIFY(newest.open(QIODevice::WriteOnly));
        QVERIFY(newest.setFileTime(QDateTime::currentDateTime().addDays(1), QFile::FileModificationTime));

        WindowDriver driver(World(5, 5));
        driver.expect<QMessageBox>([&](const QMessageBox& first) {
            driver.expect<QMessageBox>([&](const QMessageBox& error) {
                driver.expectMessage("Recover", "Recover");
                clickButton(error, "OK");
            });
            clickButton(first, "Recover");
        });
        driver.window().autosave().offerRecovery();
        QCOMPARE(driver.world().getGrid().getShape().getCols(), 4);
    }

    void anExperimentKeepsItsWorldWhenTheFileIsSavedAgain() {
        const QString path = m_home->filePath("war.gridworld");
        WindowDriver driver(scenario("duel"));
        QVERIFY(driver.window().document().saveTo(path));
        driver.press(Qt::CTRL | Qt::Key_E);
        driver.press(Qt::Key_F8);
        driver.trigger("Save");

        const auto& dialog = find<QDialog>(driver.window(), "Experiment");
        typeInto(dialog, "Runs for each combination", "1");
        typeInto(dialog, "Steps", "1");
        clickButton(dialog, "Start");
        auto& runs = find<QTableView>(dialog, "Runs");
        VERIFY_SOON(runs.model()->rowCount() > 0);
        const std::uint64_t before = driver.status().revision.world;
        emit runs.doubleClicked(runs.model()->index(0, 0));
        VERIFY_SOON(driver.status().revision.world != before);
        QCOMPARE(driver.status().originStep, 0);
    }

    void anExperimentDoesNotStartWithOldCode() {
        WindowDriver driver(scenario("duel"));
        driver.press(Qt::CTRL | Qt::Key_E);
        const auto& start = find<QAbstractButton>(find<QDialog>(driver.window(), "Experiment"), "Start");
        QVERIFY(start.isEnabled());
        driver.window().simulation().announceCatalog(driver.window().simulation().catalog());
        QVERIFY(!start.isEnabled());
    }

    void anExperimentWhoseActStallsCanBeClosed() {
        WindowDriver driver(withBlockingActor());
        const auto release = qScopeGuard(&BlockingActor::release);
        driver.press(Qt::CTRL | Qt::Key_E);
        const QPointer dialog = &find<QDialog>(driver.window(), "Experiment");
        BlockingActor::isHeld = true;
        clickButton(*dialog, "Start");
        VERIFY_SOON(!find<QAbstractButton>(*dialog, "Start").isEnabled());
        dialog->close();
        VERIFY_SOON(dialog.isNull());
    }

    void anExperimentOutlivesActsThatCrashOrStall() {
        SKIP_UNLESS_UNIX();
        for (const bool crashes : {true, false}) {
            World world = withBlockingActor();
            world.add<Hanger>({7, 3});
            if (crashes) {
                world.add<Crasher>({0, 0});
            }
            WindowDriver driver(std::move(world));
            driver.press(Qt::CTRL | Qt::Key_E);
            const auto& dialog = find<QDialog>(driver.window(), "Experiment");
            typeInto(dialog, "Values", "shuffled");
            typeInto(dialog, "Runs for each combination", "2");
            find<QSpinBox>(dialog, "Time limit").setValue(2);
            clickButton(dialog, "Start");
            const QAbstractItemModel& runs = *find<QTableView>(dialog, "Runs").model();
            COMPARE_SOON(runs.rowCount(), 2);
            VERIFY_CONTAINS(runs.index(1, 2).data().toString(),
                            crashes ? "Crasher at (0, 0) crashed" : "Hanger at (7, 3) was still running");
        }
    }

    void saveAsksBeforeItReplacesAnotherWindowsChanges() {
        const QString path = m_home->filePath("war.gridworld");
        WindowDriver driver(scenario("duel"));
        QVERIFY(driver.window().document().saveTo(path));
        QVERIFY(WindowDriver(scenario("bugs")).window().document().saveTo(path));
        const QByteArray theirs = readFile(path);

        driver.expectMessage("has been changed by another window", "Cancel");
        QVERIFY(!driver.window().document().save());
        QCOMPARE(readFile(path), theirs);
        driver.expectMessage("has been changed by another window", "Replace");
        QVERIFY(driver.window().document().save());
        VERIFY_CONTAINS(readFile(path), "Fortress");
        QVERIFY(driver.window().document().save());
    }

    void anAutosaveFromAnotherMachineIsOfferedOnceItsLockHasExpired() {
        WindowDriver driver{World()};
        const QString stem = app::Autosave::folder() + "/lab";
        QVERIFY(QDir().mkpath(app::Autosave::folder()));
        saveWorld(scenario("duel"), stem + ".gridworld", driver.window().simulation().catalog()->registry());
        writeFile(stem + ".lock", "4242\ngridworld\nanother-machine\n");
        driver.window().autosave().offerRecovery();
        QCOMPARE(driver.world().getActorCount(), 0);

        QFile lock(stem + ".lock");
        QVERIFY(lock.open(QIODevice::Append));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFileDevice::FileModificationTime));
        lock.close();
        driver.expectMessage("Recover", "Recover");
        driver.window().autosave().offerRecovery();
        QCOMPARE(driver.world().getActorCount(), scenario("duel").getActorCount());
    }

    void theTableForExcelIsMarkedAsUtf8() {
        World world;
        world.add<p1::Knight>({0, 0}, "Zoë", 0, 0);
        WindowDriver driver(std::move(world));
        driver.expectFileDialog(m_home->filePath("t.csv"));
        driver.trigger("Actor Table for Excel…");
        QVERIFY(readFile(m_home->filePath("t.csv")).startsWith("\xef\xbb\xbfrow,col,"));
        VERIFY_CONTAINS(readFile(m_home->filePath("t.csv")), ",Zoë,");
    }

    void aMissingSpriteIsNamedOnTheMap() {
        class Faceless : public Actor {
            Appearance getAppearance() const override { return {":/sprites/face.svg"}; }
        };
        World world;
        world.add<Faceless>({1, 1});
        const WindowDriver driver(std::move(world));
        VERIFY_SOON(driver.notice().contains(":/sprites/face.svg can't be drawn: it is missing"));
    }
};

GRIDWORLD_SUITE(WindowDocumentTest, WindowApplication)
#include "window_document_test.moc"
