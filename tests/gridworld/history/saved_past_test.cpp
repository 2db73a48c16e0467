#include "host/saved_past.h"

#include "in_memory.h"
#include "support/testing.h"

#include <gridworld/rock.h>

#include <QBuffer>

using namespace gridworld;
using namespace gridworld::detail;
using namespace gridworld::testing;

namespace {

World duel() {
    World world(BoundedGrid(20, 30), Random(1));
    registry().setUpScenario(u"duel", world);
    return world;
}

void run(History& history, int steps) {
    for (; steps > 0; --steps) {
        history.step();
    }
}

void addRock(History& history, Location cell) {
    history.edit({"Place a \"rock\""}, [cell](World& world) { return world.add<Rock>(cell).isInGrid(); });
}

/// Runs to step 60, with an edit at step 0 and another at step 25.
void stageABattle(History& history) {
    addRock(history, {0, 0});
    run(history, 25);
    addRock(history, {0, 1});
    run(history, 35);
}

QByteArray bytesWithPast(History& history) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeWorldWithPast(history.snapshot()->restore(), SavedPast::of(history), buffer, registry());
    return buffer.data();
}

std::unique_ptr<History> historyFrom(QByteArray bytes, QStringList& warnings) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readWorldWithPast(buffer, "w.gridworld", registry(), History::DEFAULT_BUDGET, collecting(warnings));
}

}  // namespace

class SavedPastTest : public QObject {
    Q_OBJECT

private slots:
    void aWorldAtItsStartIsSavedWithNoPast() {
        History history(duel(), registry());
        addRock(history, {0, 0});
        QCOMPARE(bytesWithPast(history), worldBytes(history.world()));
        QVERIFY(!bytesWithPast(history).contains("\npast "));
    }

    void everyStepComesBack() {
        History history(duel(), registry());
        stageABattle(history);
        history.seek(10);  // The edit at step 25 is in the future of the saved world.
        QStringList warnings;
        const std::unique_ptr<History> opened = historyFrom(bytesWithPast(history), warnings);
        QCOMPARE(warnings, QStringList());
        QCOMPARE(opened->world().getStep(), 10);
        for (const int step : {0, 24, 25}) {
            history.seek(step);
            opened->seek(step);
            QCOMPARE(worldBytes(opened->world()), worldBytes(history.world()));
            QVERIFY(opened->totals().bySide == history.totals().bySide);
        }
    }

    void aProgramThatLoadsItGetsTheSavedWorld() {
        History history(duel(), registry());
        stageABattle(history);
        QCOMPARE(worldBytes(worldFrom(bytesWithPast(history))), worldBytes(history.world()));
    }

    void aPastThatIsCutOrLeadsElsewhereIsDroppedWithAWarning() {
        History history(duel(), registry());
        stageABattle(history);
        const QByteArray whole = bytesWithPast(history);
        QByteArray otherPast = whole;
        otherPast.replace(whole.lastIndexOf("#ff0000"), 7, "#00ff00");
        for (const QByteArray& bytes : {whole.chopped(40), otherPast}) {
            QStringList warnings;
            const std::unique_ptr<History> opened = historyFrom(bytes, warnings);
            VERIFY_CONTAINS(warnings.join(u' '), "without its past");
            QCOMPARE(worldBytes(opened->world()), worldBytes(history.world()));
            QCOMPARE(opened->timeline().originStep(), 60);
        }
    }

    void onlyTheLatestEditsAreKeptPastTheLimit() {
        History history(World(2, 2), registry());
        for (int edit = 0; edit <= SavedPast::MAX_WORLDS; ++edit) {
            history.step();
            addRock(history, {0, 0});
        }
        const SavedPast past = SavedPast::of(history);
        QVERIFY(past.isIncomplete);
        QCOMPARE(std::ssize(past.edits), SavedPast::MAX_WORLDS);
    }

    void chosenNamesAreSavedAndHoldAtEveryStep() {
        History history(duel(), registry());
        stageABattle(history);
        const ChosenSideNames names{{Color::RED, "Zoë's \"Own\""}};
        history.setSideNames({"Rename"}, names);
        QStringList warnings;
        const std::unique_ptr<History> opened = historyFrom(bytesWithPast(history), warnings);
        (*opened).reset();
        QCOMPARE(warnings, QStringList());
        QCOMPARE(opened->world().getStep(), 0);
        QVERIFY(opened->sideNames() == names);
        QVERIFY(chosenSideNames(worldFrom(bytesWithPast(history))) == names);
    }
};

QTEST_MAIN(SavedPastTest)
#include "saved_past_test.moc"
