// The marking recipe, and the --trace that it is built on.

#include "app/cli/program.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace gridworld;
using namespace gridworld::testing;

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void theTraceHasEveryActorAtEveryStep() {
        const Scratch scratch;
        writeFile("start.csv", "row,col,type\n1,0,BoxBug\n");
        QCOMPARE(runCli("run start.csv --seed 1 --steps 1 --trace - --properties steps").out,
                 "step,row,col,type,color,direction,steps\n"
                 "0,1,0,BoxBug,#ff0000,0,0\n"
                 "1,0,0,BoxBug,#ff0000,0,1\n"
                 "1,1,0,Flower,#ff0000,0,\n");
    }

    void eachSubmissionGetsItsVerdict() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        // A sanitizer would report the crash itself.
        qputenv("ASAN_OPTIONS", "handle_segv=0");
        const QByteArray solution = readFile(MARKING_DIR "/pacer/solution/pacer.h");
        QVERIFY(QDir().mkpath("class/ada lovelace/src") && QDir().mkpath("class/fay"));
        writeFile("class/ada lovelace/src/Pacer.h", solution);
        writeFile("class/ben.h", QByteArray(solution).replace("HALF_CIRCLE", "HALF_RIGHT"));
        writeFile("class/cy.h", QByteArray(solution).replace(" move();", " mvoe();"));
        writeFile("class/dee.h", QByteArray(solution).replace(" move();", " getGrid().get({0, 0})->act();"));
        writeFile("class/eve.h", QByteArray(solution).replace(" move();", " while (canMove()) {}"));

        const Result result = runShell("'" MARKING_DIR "/mark.py' '" MARKING_DIR
                                       "/pacer' class --time-limit 2 --gradescope results.json");
        QVERIFY2(result.status == 0, qPrintable(result.err));
        for (const char* verdict :
             {"ada lovelace: 2 of 2", "ben: 0 of 2\n  between two rocks: differs at step 3: (1, 5) should hold a Pacer",
              "cy: 0 of 2\n  between two rocks: didn't build: pacer.h:9:",
              "dee: 0 of 2\n  between two rocks: crashed: step 1", "eve: 0 of 2\n  between two rocks: hung: step 1",
              "fay: 0 of 2\n  between two rocks: didn't build: there is no pacer.h"}) {
            VERIFY_CONTAINS(result.out, verdict);
        }
        const QJsonArray tests = QJsonDocument::fromJson(readFile("results.json"))["tests"].toArray();
        QCOMPARE(tests.size(), 12);
        QCOMPARE(
            tests.first().toObject(),
            QJsonObject(
                {{"name", "ada lovelace: between two rocks"}, {"score", 1}, {"max_score", 1}, {"output", "passed"}}));
    }

    void theOtherSolutionsPassTheirCases() {
        SKIP_UNLESS_UNIX();
        for (const QString exercise : {MARKING_DIR "/collector", MARKING_DIR "/wall_follower"}) {
            const Result result =
                runShell(QString("'" MARKING_DIR "/mark.py' '%1' '%1/solution' --single").arg(exercise));
            QVERIFY2(result.status == 0, qPrintable(result.err));
            QCOMPARE(result.out.count(": passed"), readFile(exercise + "/cases.txt").count('\n'));
        }
    }
};

GRIDWORLD_SUITE(MarkingTest, QCoreApplication)
#include "marking_test.moc"
