// `gridworld-cli mark`, and the --trace that it is built on.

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

    void namesakesAreToldApartByTheirIds() {
        SKIP_UNLESS_UNIX();
        SKIP_IF_SANITIZED();
        const Scratch scratch;
        QVERIFY(QDir().mkdir("class"));
        writeFile("class/liwei_11_5_essay.pdf", "%PDF");
        writeFile("class/liwei_22_6_essay.pdf", "%PDF");
        const Result result = runCli("mark \"" MARKING_DIR "/pacer\" class --unconfined");
        VERIFY_CONTAINS(result.out, "liwei 11: no mark");
        VERIFY_CONTAINS(result.out, "liwei 22: no mark");
    }

    void eachSubmissionGetsItsVerdict() {
        SKIP_UNLESS_UNIX();
        SKIP_IF_SANITIZED();
        const Scratch scratch;
        const QByteArray solution = readFile(MARKING_DIR "/pacer/solution/pacer.h");
        QVERIFY(QDir().mkpath("class/ada lovelace/src") && QDir().mkpath("class/fay"));
        writeFile("class/ada lovelace/src/Pacer.h", solution);
        writeFile("class/=ben_LATE_7_8_pacer-1.h", QByteArray(solution).replace("HALF_CIRCLE", "HALF_RIGHT"));
        writeFile("class/=ben_LATE_7_9_fixed.h", solution);
        writeFile("class/cy.h", QByteArray(solution).replace(" move();", " mvoe();"));
        writeFile("class/dee.h", QByteArray(solution).replace(" move();", " getGrid().get({0, 0})->act();"));
        writeFile("class/eve.h", QByteArray(solution).replace(" move();", " while (canMove()) {}"));
        writeFile("class/gus.h", "struct Pacer : gridworld::Bug {\n Q_PROPERTY(int x MEMBER x)\n int x; };");
        writeFile("class/hal.hpp", "class Pacer : public gridworld::Bug {\n Q_GADGET\npublic: void act() override; };");
        writeFile("class/hal.cpp",
                  "#include \"Pacer.hpp\"\n#include <iostream>\nvoid Pacer::act() { std::cout << 1;\n"
                  "if (canMove()) move(); else setDirection(getDirection() + 180); }");

        const Result result = runCli("mark \"" MARKING_DIR
                                     "/pacer\" class --unconfined --time-limit 3 --csv marks.csv "
                                     "--feedback pages --gradescope results.json");
        QVERIFY2(result.status == 0, qPrintable(result.err));
        for (const char* verdict :
             {"ada lovelace: 2 of 2",
              "=ben (late): 0 of 2\n  between two rocks: differs at step 3: (1, 5) should hold a Pacer",
              "cy: 0 of 2\n  between two rocks: didn't build\n    pacer.h:9:",
              "dee: 0 of 2\n  between two rocks: crashed: step 1", "eve: 0 of 2\n  between two rocks: hung: step 1",
              "fay: no mark, because there is no pacer.h", "so it needs Q_GADGET", "note: not used: fixed.h",
              "hal: 2 of 2"}) {
            VERIFY_CONTAINS(result.out, verdict);
        }
        for (const char* row : {"name,id,late,points,max_points,files,notes,case: between two rocks,case: in a crowd\n",
                                "\n'=ben,7,yes,0,2,pacer-1.h,", "\nada lovelace,,no,2,2,src/Pacer.h,,1,1\n",
                                "\nfay,,no,,2,,\"there is no pacer.h, nor any other file\",,\n"}) {
            VERIFY_CONTAINS(readFile("marks.csv"), row);
        }
        QCOMPARE(QDir("pages").entryList(QDir::Files).size(), 8);
        VERIFY_CONTAINS(readFile("pages/_ben_7.txt"), "differs at step 3");
        const QJsonDocument results = QJsonDocument::fromJson(readFile("results.json"));
        QCOMPARE(results["score"], 4);
        QCOMPARE(results["tests"].toArray().size(), 14);
        QCOMPARE(results["tests"][2]["name"], "ada lovelace: between two rocks");
        QCOMPARE(results["tests"][2]["score"], 1);
    }

    void weightsHiddenCasesAndTestsAreMarkedAndAHandoutHasNoSecrets() {
        SKIP_UNLESS_UNIX();
        SKIP_IF_SANITIZED();
        const Scratch scratch;
        const QByteArray solution = readFile(MARKING_DIR "/mormont/solution/mormont.h");
        writeFile("mormont.h", QByteArray(solution).replace("0.4", "0.9").replace("Stand", "Sit") + "int main() {}");
        QCOMPARE(
            runCli("mark \"" MARKING_DIR "/mormont\" mormont.h --single --unconfined --feedback . --gradescope out")
                .status,
            0);
        const QByteArray page = readFile("mormont.txt");
        VERIFY_CONTAINS(page, "mormont: 2 of 8\n  words and age: failed: standsAndGrowsOld()");
        VERIFY_CONTAINS(page, "in all of Westeros (3 points): not passed (the details of this case are hidden)");
        const QJsonValue hidden = QJsonDocument::fromJson(readFile("out"))["tests"][3];
        QCOMPARE(hidden["visibility"], "after_published");
        QVERIFY(!hidden["output"].toString().contains("step"));

        QCOMPARE(runCli("mark \"" MARKING_DIR "/mormont\" --handout handout").status, 0);
        QCOMPARE(runShell("grep -rlE 'all of Westeros|getWoundChance' handout").out, "");
        writeFile("handout/mormont.h", QByteArray(solution).replace("0.4", "0.9"));
        const Result check = runShell("cd handout; gridworld-cli mark .");
        VERIFY_CONTAINS(check.out, "handout: 3 of 5");
        VERIFY_CONTAINS(check.out, "(2 points): differs at step");
        VERIFY_CONTAINS(check.err, "add --open");
        QCOMPARE(check.status, 1);
    }

    void whenTheMarkerFailsItsFilesSaySoAndQuoteNoSolution() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        const Result result =
            runShell("cp -r '" MARKING_DIR
                     "/pacer' .; echo '#error secret' >pacer/solution/pacer.h\n"
                     "mkdir class; touch class/ada.h\n"
                     "gridworld-cli mark pacer class --unconfined --csv csv --feedback . --gradescope json");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "the solution didn't build:\npacer.h:1:");
        for (const char* path : {"csv", "ada.txt", "json"}) {
            VERIFY_CONTAINS(readFile(path), "marker itself failed");
            QVERIFY(!readFile(path).contains("secret"));
        }
    }

    void mistakesInAnExerciseAreFoundBeforeAnythingIsBuilt() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        QCOMPARE(runShell("cp -r '" MARKING_DIR "/pacer' .; mkdir class").status, 0);
        const QByteArray rocks = readFile("pacer/rocks.csv");
        VERIFY_CONTAINS(runCli("mark pacer class --csv pacer/rocks.csv").err, "the marks would overwrite");
        QCOMPARE(readFile("pacer/rocks.csv"), rocks);
        for (const auto& [line, message] : {std::pair("a: rocks.csv", "a run needs --steps"),
                                            {"a: rocks.csv --steps 3 --point 2", "did you mean --points"},
                                            {"a: rock.csv --steps 3", "there is no file 'rock.csv'"},
                                            {"Part 1: a: rocks.csv --steps 3", "can't have a colon"}}) {
            writeFile("pacer/cases.txt", QByteArray("# A comment\n") + line);
            const QString error = runCli("mark pacer").err;
            VERIFY_CONTAINS(error, "cases.txt, line 2: ");
            VERIFY_CONTAINS(error, message);
        }
    }

    void theOtherSolutionsPassTheirCases() {
        SKIP_UNLESS_UNIX();
        SKIP_IF_SANITIZED();
        const Scratch scratch;
        QVERIFY(QDir().mkpath("class/nobody"));
        for (const QString exercise : {"catapult", "characters", "collector", "wall_follower"}) {
            const Result result = runCli("mark \"" MARKING_DIR "/" + exercise + "\" class --unconfined");
            QVERIFY2(result.status == 0, qPrintable(result.err));
            VERIFY_CONTAINS(result.out, "nobody: no mark");
        }
    }

    void mistakesAreNamed_data() {
        addCommandsAndMessages({{"mark", "needs an exercise"},
                                {"mark pacer --csv marks.csv", "--csv needs SUBMISSIONS"},
                                {"mark pacer class --open", "--open takes no SUBMISSIONS"},
                                {"mark pacer class.zip --csv class.zip", "is named twice"}});
    }

    void mistakesAreNamed() {
        const Scratch scratch;
        checkRefusal(2);
    }
};

GRIDWORLD_SUITE(MarkingTest, QCoreApplication)
#include "marking_test.moc"
