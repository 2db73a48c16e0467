// Making, saving and exporting worlds in the window, and losing none when something goes wrong.

#include "app/cli/scratch.h"
#include "desk.h"
#include "paint/gif_writer.h"

#include <gridworld/bug.h>
#include <gridworld/p1/knight.h>

#include <QAbstractButton>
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

World withDawdler() {
    World world(10, 12);
    world.add<Bug>({5, 5});
    world.add<Dawdler>({7, 3});
    return world;
}

/// Leaves the worker in the Dawdler's act, until Dawdler::release().
void holdTheSecondStep(Desk& desk) {
    desk.press(Qt::Key_F8);
    Dawdler::isHeld = true;
    desk.press(Qt::Key_F8);
    VERIFY_SOON(Dawdler::waiting > 0);
}

/// The warning of a stalled act, which isn't modal.
const QMessageBox* warningOf(Desk& desk) {
    const auto* box = desk.window().findChild<QMessageBox*>();
    return box != nullptr && box->isVisible() ? box : nullptr;
}

}  // namespace

class WindowDocumentTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void theGeneratorExplainsBadChancesAndEnterGenerates() {
        Desk desk(World(5, 5));
        desk.expect<QDialog>([](const QDialog& dialog) {
            typeInto(dialog, "Rows", "8");
            typeInto(dialog, "Columns", "9");
            typeInto(dialog, "Chance of Rock", "100%");
            QVERIFY(!find<QAbstractButton>(dialog, "Generate").isEnabled());
            typeInto(dialog, "Chance of Fortress", "0");
            QTest::keyClick(&typeInto(dialog, "Seed", "42"), Qt::Key_Return);
        });
        desk.press(Qt::CTRL | Qt::Key_G);
        QCOMPARE(desk.status().actors, 72);
        QCOMPARE(desk.status().random.getSeed(), 42U);
    }

    void aDroppedFileIsOpened() {
        const QString path = m_home->filePath("dropped.gridworld");
        World saved(4, 6);
        saved.add<Bug>({1, 2});
        saveWorld(saved, path, Registry());
        Desk desk(World(5, 5));
        QMimeData load;
        load.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &load, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &load, Qt::LeftButton, {});
        QApplication::sendEvent(&desk.window(), &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(&desk.window(), &drop);
        COMPARE_SOON(desk.status().actors, 1);
        QCOMPARE(desk.at({1, 2}), "Bug #ff0000");
    }

    void cancelChangesNothing() {
        Desk desk(scenario("empires"));
        desk.press(Qt::Key_F8);
        desk.press(Qt::CTRL | Qt::Key_A);
        const app::Revision before = desk.status().revision;
        for (const QString action : {"New", "GridGenerator…", "Open…", "Save As…", "Import Actor Table…", "Recolour…",
                                     "Statistics…", "Memory for History…", "Duel", "Quit"}) {
            desk.expect<QDialog>([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
            desk.trigger(action);
            QVERIFY2(desk.unanswered() == 0 && desk.status().revision == before, qPrintable(action));
        }
        QVERIFY(desk.window().isVisible() && desk.window().isWindowModified());
    }

    void changesAreSavedWhenAskedAndOpenAgain() {
        const QString path = m_home->filePath("war.gridworld");
        Desk desk(scenario("empires"));
        QVERIFY(!desk.window().isWindowModified());
        desk.press(Qt::Key_F8);
        const World saved = desk.world();
        desk.expectMessage("Save the changes", "Save");
        desk.expectFileDialog(path);
        desk.trigger("New");
        QCOMPARE(desk.status().actors, 0);

        desk.expectFileDialog(path);
        desk.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(desk.status().step, 1);
        QCOMPARE(desk.status().random, saved.getRandom());
        VERIFY_CONTAINS(desk.window().windowTitle(), "war");
        desk.press(Qt::Key_F8);
        QVERIFY(desk.window().isWindowModified());
        desk.press(Qt::Key_F7);
        QVERIFY(!desk.window().isWindowModified());
    }

    void aBadFileLeavesTheWorldAsItWas() {
        const QString path = m_home->filePath("war.gridworld");
        Desk desk(scenario("empires"));
        QVERIFY(desk.window().document().saveTo(path));
        QVERIFY(QFile::resize(path, QFileInfo(path).size() / 2));
        const app::Revision before = desk.status().revision;
        desk.expectFileDialog(path);
        desk.expectMessage("cut short", "OK");
        desk.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(desk.unanswered(), 0);
        QCOMPARE(desk.status().revision, before);
    }

    void exportsLeaveTheRunAlone() {
        Desk desk(scenario("duel"));
        desk.press(Qt::Key_F8);
        desk.press(Qt::Key_F8);
        const app::Status before = desk.status();
        const auto exported = [&](const QString& action, const QString& name) {
            desk.expectFileDialog(m_home->filePath(name));
            desk.trigger(action);
            return readFile(m_home->filePath(name));
        };
        QCOMPARE(exported("Actor Table…", "actors.csv").count('\n'), before.actors + 1);
        QVERIFY(exported("Statistics…", "counts.csv").contains("\n2,"));
        QCOMPARE(QImage::fromData(exported("Picture of the Whole Map…", "map.png")).size(), QSize(960, 640));
        QVERIFY(!QImage::fromData(exported("Picture of the View…", "view.png")).isNull());
        if (app::GifWriter::isAvailable()) {
            desk.expect<QDialog>(
                [](const QDialog& dialog) { QTest::keyClick(&typeInto(dialog, "To step", "5"), Qt::Key_Return); });
            exported("Animated GIF…", "film.gif");
            QCOMPARE(QImageReader(m_home->filePath("film.gif")).imageCount(), 6);
        }
        QCOMPARE(desk.status().revision, before.revision);
        QCOMPARE(desk.status().random, before.random);
        QCOMPARE(desk.status().lastStep, 2);
    }

    void anActThatThrowsStopsTheRunAndIsNamed() {
        World world(10, 12);
        world.add<Bug>({5, 5});
        world.add<Grumbler>({7, 3});
        Desk desk(world);
        desk.press(Qt::Key_F5);
        VERIFY_SOON(!desk.notice().isEmpty());
        QCOMPARE(desk.at({5, 5}), "Bug #ff0000");
        QVERIFY(!desk.status().running);
        for (const char* part : {"Grumbler", "(7, 3)", "not <b>today</b>"}) {
            VERIFY_CONTAINS(desk.notice(), part);
        }
        desk.press(Qt::Key_Delete);
        desk.press(Qt::Key_F8);
        QCOMPARE(desk.at({4, 5}), "Bug #ff0000");
    }

    void anActThatStallsIsNamedAndTheLastGoodStateIsKept() {
        const QString path = m_home->filePath("rescued.gridworld");
        Desk desk(withDawdler());
        const auto release = qScopeGuard(&Dawdler::release);
        holdTheSecondStep(desk);
        VERIFY_SOON(warningOf(desk) != nullptr);
        VERIFY_CONTAINS(warningOf(desk)->text(), "Dawdler at (7, 3)");

        desk.expectFileDialog(path);
        clickButton(*warningOf(desk), "Save Last Good State…");
        QCOMPARE(loadWorld(path, desk.window().simulation().catalog()->registry()).getStep(), 1);

        VERIFY_SOON(warningOf(desk) != nullptr);
        clickButton(*warningOf(desk), "Go Back to It");
        QCOMPARE(desk.at({4, 5}), "Bug #ff0000");
        VERIFY_SOON(!autosaves().isEmpty());
    }

    void aCrashedWindowsWorldIsOfferedButALivingOnesIsNot() {
        auto first = std::make_unique<Desk>(scenario("empires"));
        first->press(Qt::Key_F8);
        COMPARE_SOON(autosaves().size(), 1);
        const QString kept = autosaves().first().filePath();
        {
            Desk second(World(5, 5));
            second.expectMessage("Recover", "Ask Later");
            second.window().autosave().offerRecovery();
            QCOMPARE(second.unanswered(), 1);
        }
        // A crash leaves the file with nobody holding its lock, and a proper close leaves nothing.
        QVERIFY(QFile::copy(kept, app::Autosave::folder() + "/crashed.gridworld"));
        const Random expected = first->status().random;
        first.reset();
        QCOMPARE(autosaves().size(), 1);

        Desk next(World(5, 5));
        next.expectMessage("Recover", "Recover");
        next.window().autosave().offerRecovery();
        QCOMPARE(next.world().getRandom(), expected);
        QVERIFY(next.window().isWindowModified());
    }

    void anExperimentsRunCanBeWatched() {
        Desk desk(scenario("duel"));
        desk.press(Qt::CTRL | Qt::Key_E);
        const auto& dialog = find<QDialog>(desk.window(), "Experiment");
        typeInto(dialog, "Values", "0.1,7");
        QVERIFY(!find<QAbstractButton>(dialog, "Start").isEnabled());
        typeInto(dialog, "Values", "0.1,0.3");
        typeInto(dialog, "Runs for each combination", "3");
        typeInto(dialog, "Steps", "20");
        VERIFY_CONTAINS(find<QLineEdit>(dialog, "The same experiment as a command").text(), "=0.1,0.3");
        clickButton(dialog, "Start");
        auto& runs = find<QTableView>(dialog, "Runs");
        COMPARE_SOON(runs.model()->rowCount(), 6);

        const QModelIndex seed = runs.model()->index(4, 2);
        QTest::mouseClick(runs.viewport(), Qt::LeftButton, {}, runs.visualRect(seed).center());
        QTest::mouseDClick(runs.viewport(), Qt::LeftButton, {}, runs.visualRect(seed).center());
        COMPARE_SOON(desk.status().random.getSeed(), seed.data().toULongLong());
        const Registry& registry = desk.window().simulation().catalog()->registry();
        QCOMPARE(desk.status().parameters.getNumber(registry.getParameter(u"fortress.footSoldier")), 0.3);
    }

    void aHookThatStallsCanBeLeftBehind() {
        Desk desk(withDawdler());
        const auto release = qScopeGuard(&Dawdler::release);
        desk.window().setHooks({.key = [](World& /*world*/, const QString& /*key*/) { Dawdler::isHeld.wait(true); }});
        Dawdler::isHeld = true;
        desk.press(Qt::Key_P);
        VERIFY_SOON(warningOf(desk) != nullptr);
        VERIFY_CONTAINS(warningOf(desk)->text(), "A hook");
        clickButton(*warningOf(desk), "Go Back to It");
        QCOMPARE(desk.at({5, 5}), "Bug #ff0000");
    }

    void aWorldThatWaitsBehindAnActIsNotYetTheDocument() {
        const QString other = m_home->filePath("other.gridworld");
        saveWorld(World(3, 3), other, Registry());
        Desk desk(withDawdler());
        const auto release = qScopeGuard(&Dawdler::release);
        holdTheSecondStep(desk);
        desk.expectMessage("Save the changes", "Discard");
        desk.expectToGiveUp();
        QVERIFY(!desk.window().document().load({.file = other}));

        Dawdler::release();
        QCOMPARE(desk.world().getStep(), 2);
        QCOMPARE(desk.window().document().origin().path, "");
        QVERIFY(desk.window().isWindowModified());
    }

    void anImportThatWaitsBehindAnActCanBeCancelled() {
        const QString table = m_home->filePath("bug.csv");
        World one(3, 3);
        one.add<Bug>({0, 0});
        saveActorTable(one, table, Registry());
        Desk desk(withDawdler());
        const auto release = qScopeGuard(&Dawdler::release);
        holdTheSecondStep(desk);
        desk.expectFileDialog(table);
        desk.expectToGiveUp();
        desk.trigger("Import Actor Table…");
        QCOMPARE(desk.unanswered(), 0);

        Dawdler::release();
        QCOMPARE(desk.at({0, 0}), "empty");
        desk.expectFileDialog(table);
        desk.trigger("Import Actor Table…");
        QCOMPARE(desk.at({0, 0}), "Bug #ff0000");
    }

    void whatHasJustBeenTypedCountsForSaveAndQuit() {
        Desk desk(withDawdler());
        QVERIFY(desk.window().document().saveTo(m_home->filePath("typed.gridworld")));
        desk.click({5, 5});
        typeInto(desk.window(), "color", "blue");
        desk.trigger("Save");
        QCOMPARE(desk.at({5, 5}), "Bug #0000ff");
        QVERIFY(!desk.window().isWindowModified());

        typeInto(desk.window(), "color", "green");
        desk.expectMessage("Save the changes", "Cancel");
        QVERIFY(!desk.window().close());
    }

    void anOlderAutosaveIsOfferedIfTheNewestIsBad() {
        const QDir folder(app::Autosave::folder());
        QVERIFY(folder.mkpath("."));
        saveWorld(World(3, 4), folder.filePath("older.gridworld"), Registry());
        QFile newest(folder.filePath("newest.gridworld"));
        QVERIFY(newest.open(QIODevice::WriteOnly));
        QVERIFY(newest.setFileTime(QDateTime::currentDateTime().addDays(1), QFile::FileModificationTime));

        Desk desk(World(5, 5));
        desk.expect<QMessageBox>([&](const QMessageBox& first) {
            desk.expect<QMessageBox>([&](const QMessageBox& error) {
                desk.expectMessage("Recover", "Recover");
                clickButton(error, "OK");
            });
            clickButton(first, "Recover");
        });
        desk.window().autosave().offerRecovery();
        QCOMPARE(desk.world().getGrid().getShape().getCols(), 4);
    }

    void anExperimentKeepsItsWorldWhenTheFileIsSavedAgain() {
        const QString path = m_home->filePath("war.gridworld");
        Desk desk(scenario("duel"));
        QVERIFY(desk.window().document().saveTo(path));
        desk.press(Qt::CTRL | Qt::Key_E);
        desk.press(Qt::Key_F8);
        desk.trigger("Save");

        const auto& dialog = find<QDialog>(desk.window(), "Experiment");
        typeInto(dialog, "Runs for each combination", "1");
        typeInto(dialog, "Steps", "1");
        clickButton(dialog, "Start");
        auto& runs = find<QTableView>(dialog, "Runs");
        VERIFY_SOON(runs.model()->rowCount() > 0);
        emit runs.doubleClicked(runs.model()->index(0, 0));
        QCOMPARE(desk.world().getStep(), 0);
    }

    void anExperimentDoesNotStartWithOldCode() {
        Desk desk(scenario("duel"));
        desk.press(Qt::CTRL | Qt::Key_E);
        const auto& start = find<QAbstractButton>(find<QDialog>(desk.window(), "Experiment"), "Start");
        QVERIFY(start.isEnabled());
        desk.window().simulation().announceCatalog(desk.window().simulation().catalog());
        QVERIFY(!start.isEnabled());
    }

    void anExperimentWhoseActStallsCanBeClosed() {
        Desk desk(withDawdler());
        const auto release = qScopeGuard(&Dawdler::release);
        desk.press(Qt::CTRL | Qt::Key_E);
        const QPointer dialog = &find<QDialog>(desk.window(), "Experiment");
        Dawdler::isHeld = true;
        clickButton(*dialog, "Start");
        VERIFY_SOON(!find<QAbstractButton>(*dialog, "Start").isEnabled());
        dialog->close();
        VERIFY_SOON(dialog.isNull());
    }

    void anExperimentOutlivesActsThatCrashOrStall() {
        SKIP_UNLESS_UNIX();
        const auto release = qScopeGuard(&Dawdler::release);
        Dawdler::isHeld = true;
        for (const bool crashes : {true, false}) {
            World world = withDawdler();
            if (crashes) {
                world.add<Crasher>({0, 0});
            }
            Desk desk(std::move(world));
            desk.press(Qt::CTRL | Qt::Key_E);
            const auto& dialog = find<QDialog>(desk.window(), "Experiment");
            typeInto(dialog, "Values", "0.1");
            typeInto(dialog, "Runs for each combination", "2");
            find<QSpinBox>(dialog, "Time limit").setValue(2);
            clickButton(dialog, "Start");
            const QAbstractItemModel& runs = *find<QTableView>(dialog, "Runs").model();
            COMPARE_SOON(runs.rowCount(), 2);
            VERIFY_CONTAINS(runs.index(1, 4).data().toString(),
                            crashes ? "Crasher at (0, 0) crashed" : "Dawdler at (7, 3) was still running");
        }
    }

    void saveAsksBeforeItReplacesAnotherWindowsChanges() {
        const QString path = m_home->filePath("war.gridworld");
        Desk desk(scenario("duel"));
        QVERIFY(desk.window().document().saveTo(path));
        QVERIFY(Desk(scenario("bugs")).window().document().saveTo(path));
        const QByteArray theirs = readFile(path);

        desk.expectMessage("has been changed by another window", "Cancel");
        QVERIFY(!desk.window().document().save());
        QCOMPARE(readFile(path), theirs);
        desk.expectMessage("has been changed by another window", "Replace");
        QVERIFY(desk.window().document().save());
        VERIFY_CONTAINS(readFile(path), "Fortress");
        QVERIFY(desk.window().document().save());
    }

    void anAutosaveFromAnotherMachineIsOfferedOnceItsLockHasExpired() {
        Desk desk{World()};
        const QString stem = app::Autosave::folder() + "/lab";
        QVERIFY(QDir().mkpath(app::Autosave::folder()));
        saveWorld(scenario("duel"), stem + ".gridworld", desk.window().simulation().catalog()->registry());
        writeFile(stem + ".lock", "4242\ngridworld\nanother-machine\n");
        desk.window().autosave().offerRecovery();
        QCOMPARE(desk.world().getActorCount(), 0);

        QFile lock(stem + ".lock");
        QVERIFY(lock.open(QIODevice::Append));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFileDevice::FileModificationTime));
        lock.close();
        desk.expectMessage("Recover", "Recover");
        desk.window().autosave().offerRecovery();
        QCOMPARE(desk.world().getActorCount(), scenario("duel").getActorCount());
    }

    void theTableForExcelIsMarkedAsUtf8() {
        World world;
        world.add<p1::Knight>({0, 0}, "Zoë", 0, 0);
        Desk desk(std::move(world));
        desk.expectFileDialog(m_home->filePath("t.csv"));
        desk.trigger("Actor Table for Excel…");
        QVERIFY(readFile(m_home->filePath("t.csv")).startsWith("\xef\xbb\xbfrow,col,"));
        VERIFY_CONTAINS(readFile(m_home->filePath("t.csv")), ",Zoë,");
    }

    void aMissingSpriteIsNamedOnTheMap() {
        class Faceless : public Actor {
            Appearance getAppearance() const override { return {":/sprites/face.svg"}; }
        };
        World world;
        world.add<Faceless>({1, 1});
        const Desk desk(std::move(world));
        VERIFY_SOON(desk.notice().contains(":/sprites/face.svg can't be drawn: it is missing"));
    }
};

QTEST_MAIN(WindowDocumentTest)
#include "window_document_test.moc"
