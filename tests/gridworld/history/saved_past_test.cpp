#include "history/saved_past.h"

#include "in_memory.h"
#include "run_history.h"
#include "support/testing.h"

#include <gridworld/rock.h>

#include <QBuffer>

using namespace gridworld;
using namespace gridworld::host;
using namespace gridworld::testing;

namespace {

World duel() {
    World world(BoundedGrid(20, 30), Random(1));
    registry().setUpScenario(u"duel", world);
    return world;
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
        opened->replayPast();
        QVERIFY(!opened->takeDivergence());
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

    void aWorldOpensBeforeItsPastIsReplayed() {
        History history(duel(), registry());
        stageABattle(history);
        const QByteArray bytes = bytesWithPast(history);
        QStringList warnings;
        const std::unique_ptr<History> opened = historyFrom(bytes, warnings);
        QCOMPARE(opened->pastProgress(), 0.0);
        QCOMPARE(bytesWithPast(*opened), bytes);
        opened->replayPast();
        QVERIFY(!opened->pastProgress());
        QCOMPARE(bytesWithPast(*opened), bytes);
    }

    /// The same random steps, edits, seeks and undos are made in the first history and in one that is still replaying.
    void whatIsDoneDuringTheReplayComesOutTheSame() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            History first(duel(), registry());
            stageABattle(first);
            QStringList warnings;
            const std::unique_ptr<History> opened = historyFrom(bytesWithPast(first), warnings);
            Random random(seed);
            int undoableEdits = 0;
            for (int round = 0; round < 12; ++round) {
                opened->replayPast([steps = random.nextInt(12)]() mutable { return steps-- > 0; });
                const int kind = random.nextInt(4);
                const int amount = random.nextInt(20);
                for (History* history : {&first, opened.get()}) {
                    if (kind == 0) {
                        run(*history, amount);
                    } else if (kind == 1) {
                        addRock(*history, {amount, 15});
                    } else if (kind == 2) {
                        history->seek(history->timeline().lastStep() - amount);
                    } else if (undoableEdits > 0) {
                        history->undo();
                    }
                }
                undoableEdits = std::max(0, undoableEdits + (kind == 1 ? 1 : 0) - (kind == 3 ? 1 : 0));
                QCOMPARE(worldBytes(opened->world()), worldBytes(first.world()));
            }
            opened->replayPast();
            QVERIFY(!opened->takeDivergence());
            QCOMPARE(worldBytes(opened->world()), worldBytes(first.world()));
            QVERIFY(opened->totals().bySide == first.totals().bySide);
            // A file holds the edit at step 0 as a part of its start.
            std::vector<ChronicleEntry> expected = first.runLog().entries;
            std::erase_if(expected, [](const ChronicleEntry& entry) { return entry.step == 0; });
            QVERIFY(opened->runLog().entries == expected);
        }
    }

    void aPastThatLeadsElsewhereKeepsItsStartAndItsEdits() {
        History history(duel(), registry());
        stageABattle(history);
        const QByteArray present = worldBytes(history.world());
        QByteArray otherPast = bytesWithPast(history);
        otherPast.replace(otherPast.lastIndexOf("#ff0000"), 7, "#00ff00");
        QStringList warnings;
        const std::unique_ptr<History> opened = historyFrom(otherPast, warnings);
        opened->replayPast();
        QCOMPARE(opened->takeDivergence().value().step, 60);
        QCOMPARE(worldBytes(opened->world()), present);

        history.seek(0);
        opened->seek(0);
        QCOMPARE(worldBytes(opened->world()), worldBytes(history.world()));
        opened->seek(25);
        QVERIFY(instanceOf<Rock>(opened->world().getGrid().get({0, 1})));
        opened->seek(59);
        opened->step();
        QCOMPARE(worldBytes(opened->world()), present);

        const std::unique_ptr<History> again = historyFrom(bytesWithPast(*opened), warnings);
        again->replayPast();
        QVERIFY(!again->takeDivergence());
        QCOMPARE(again->timeline().originStep(), 0);
    }

    void aPastThatIsCutKeepsWhatCanBeRead() {
        History history(duel(), registry());
        stageABattle(history);
        const QByteArray whole = bytesWithPast(history);
        for (const auto& [bytes, lost, origin] :
             {std::tuple(whole.chopped(40), "without its later edits", 0),
              {whole.first(whole.indexOf("\nstart\n") + 50), "without its past", 60}}) {
            QStringList warnings;
            const std::unique_ptr<History> opened = historyFrom(bytes, warnings);
            opened->replayPast();
            VERIFY_CONTAINS(warnings.join(u' '), lost);
            QCOMPARE(worldBytes(opened->world()), worldBytes(history.world()));
            QCOMPARE(opened->timeline().originStep(), origin);
        }
    }

    void aPastThatIsSkippedKeepsTheSavedWorld() {
        History history(duel(), registry());
        stageABattle(history);
        QStringList warnings;
        const std::unique_ptr<History> opened = historyFrom(bytesWithPast(history), warnings);
        opened->skipPastReplay();
        QVERIFY(!opened->pastProgress());
        opened->seek(0);
        opened->seek(60);
        QCOMPARE(worldBytes(opened->world()), worldBytes(history.world()));
    }

    void theFormatterGivesWhatTheWriterDoes() {
        History history(duel(), registry());
        PastFormatter formatter;
        for (int edit = 0; edit < 3; ++edit) {
            run(history, 5);
            addRock(history, {0, edit});
            QCOMPARE(formatter.format(history.world(), SavedPast::of(history), registry()).join(),
                     bytesWithPast(history));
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

GRIDWORLD_SUITE(SavedPastTest, QCoreApplication)
#include "saved_past_test.moc"
