// `--layer` and `--save-layer`.

#include "app/cli/program.h"
#include "support/suite.h"

#include <QImage>

#include <optional>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

/// Reads @p file into @p layer of a world of 2 by 3, and writes that layer out again.
Result readBack(const QString& layer, const QString& file) {
    return runCli(
        QString("run --rows 2 --cols 3 --populate Rock=0 --seed 1 --layer %1=%2 --save-layer %1=-").arg(layer, file));
}

Result readBackText(const QString& layer, const QByteArray& text) {
    writeFile("in.csv", text);
    return readBack(layer, "in.csv");
}

}  // namespace

class CliLayersTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void tablesFromEveryProgramGiveTheSameLayer_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        add("plain", "0,1.5,2\n3,4,5");
        add("Excel",
            "\xEF\xBB\xBF"
            "0,1.5,2,,\r\n3,4,5,,\r\n,,,,\r\n");
        add("German Excel", "sep=;\r\n0;1,5;2\r\n3;4;5\r\n");
        add("tabs", "0\t1,5\t2\n3\t4\t5\n");
        add("NumPy", "# scent, day 1\n0.000e+00 1.500e+00 2.000e+00\n3.000e+00 4.000e+00 5.000e+00\n");
        add("aligned", "   0  1.5    2\n\n   3    4    5\n");
        add("title", "The scent\n\nwest;middle;east\n0;1,5E+00;2\n3;4;5\n");
        add("pandas", ",0,1,2\n0,0,1.5,2\n1,3,4,5\n");
        add("pandas with a named index", "y,0,1,2\n0,0,1.5,2\n1,3,4,5\n");
        add("write.table with no header", "\"1\" 0 1.5 2\n\"2\" 3 4 5\n");
        add("all quoted", "\"0\",\"1.5\",\"2\"\n\"3\",\"4\",\"5\"\n");
        add("write.csv", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1.5,2\n\"2\",3,4,5\n");
        add("write.csv with no names", "\"V1\",\"V2\",\"V3\"\n0,1.5,2\n3,4,5\n");
        add("write.table", "\"V1\" \"V2\" \"V3\"\n\"1\" 0 1.5 2\n\"2\" 3 4 5\n");
    }

    void tablesFromEveryProgramGiveTheSameLayer() {
        QFETCH(QByteArray, text);
        QCOMPARE(readBackText("ants.scent", text).out, "0,1.5,2\n3,4,5\n");
    }

    void aChoiceIsAWordOrItsPosition() {
        QCOMPARE(readBackText("fire.forest", "bare,Tree,burning\n3,1.0,0\n").out, "0,1,2\n3,1,0\n");
        VERIFY_CONTAINS(readBackText("fire.forest", "0,1,2\n3,4,0\n").err, "line 2, column 2: fire.forest must be");
    }

    void numbersOfColumnsAreAHeaderIfTheLayerCantHoldThem() {
        const QString run =
            "run --rows 2 --cols 6 --populate Rock=0 --layer fire.forest=in.csv --save-layer fire.forest=-";
        const QByteArray values = "0,1,1,0,0,2\n3,0,0,0,1,1\n";
        writeFile("in.csv", "0,1,2,3,4,5\n" + values);
        QCOMPARE(runCli(run).out, values);
        writeFile("in.csv", "0,1,2,3,4,5\n3,0,0,0,1,1\n");
        VERIFY_CONTAINS(runCli(run).err, "line 1 was taken for a header");
    }

    void savingALayerThatTheWorldLacksGivesAWarning() {
        const QString run = "run --scenario fire --seed 1 --rows 2 --cols 3 --save-layer ";
        const Result absent = runCli(run + "ants.scent=-");
        QCOMPARE(absent.out, "0,0,0\n0,0,0\n");
        VERIFY_CONTAINS(absent.err, "this world has no layer ants.scent");
        QCOMPARE(runCli(run + "fire.forest=-").err, "");
    }

    void aFaultGetsItsLineAndColumn_data() {
        addCommandsAndMessages(
            {{"0,1,2\n3,NA,5", "in.csv, line 2, column 2: "},
             {"0,1,2\n#N/A,4,5", "line 2, column 1: "},
             {"0,1,2\n3,4,-5", "line 2, column 3: "},
             {",1,2\n3,4,5", "line 1, column 1: a value is missing"},
             {",1990,1991,1992\n7,0,1,2\n8,3,4,5", "if its rows and columns are labelled with numbers"},
             {"\"1\" 0 1\n\"2\" 3 4", "it has 2 by 2 values"},
             {"0,1,2\n\n3,4", "line 3, column 3: a value is missing"},
             {"0,1,2\n3,4,5,6", "line 2, column 4: this row is longer"},
             {"0,1\n3,4", "line 1, column 3: it has 2 by 2 values"},
             {"0,1,2\n0,1,2\n3,4,5",
              "line 3: it has 3 by 3 values, but the grid has 2 rows and 3 columns; if its rows or "
              "columns are numbered"},
             {"NA,NA,NA\n0,1,2\n3,4,5", "line 1, column 1: "},
             {"#N/A,#DIV/0!,#N/A\n0,1,2\n3,4,5", "line 1, column 1: "},
             {"nan nan nan\n3 4 5", "line 1, column 1: "},
             {"one,two,six\n3,4,5", "line 1 was taken for a header"},
             {"\"1,500\",1,2\n3,4,5", "may mean 1500 or 1.5"},
             {"0;1.500;2\n3;4;5", "may mean 1500 or 1.5"},
             {"a,b,c\n", "has no row of numbers"}});
    }

    void aFaultGetsItsLineAndColumn() {
        QFETCH(QString, words);
        QFETCH(QString, message);
        const Result result = readBackText("ants.scent", words.toUtf8());
        VERIFY_CONTAINS(result.err, message);
        QVERIFY(result.status > 0 && result.out.isEmpty());
    }

    void greysRunFromTheLowestValueToTheHighest() {
        QImage picture(3, 2, QImage::Format_RGB32);
        picture.fill(Qt::black);
        picture.setPixel(1, 0, qRgb(128, 128, 128));
        picture.setPixel(2, 1, qRgb(255, 255, 255));
        QVERIFY(picture.save("hills.png"));
        QCOMPARE(readBack("sugarscape.sugar", "hills.png").out, "0,2,0\n0,0,4\n");
        picture.setPixel(0, 1, qRgb(255, 0, 0));
        QVERIFY(picture.save("hills.png"));
        VERIFY_CONTAINS(readBack("sugarscape.sugar", "hills.png").err, "row 2, column 1: this pixel is coloured");
    }

    void savedLayersAreReadBackExactly() {
        const QString save = " --save-layer ants.scent=%1.csv --save-layer ants.patch=%1-patch.csv";
        QCOMPARE(runCli("run --scenario ants --seed 1 --steps 60" + save.arg("a")).status, 0);
        const QString load = "run --scenario ants --layer ants.scent=a.csv --layer ants.patch=a-patch.csv";
        QCOMPARE(runCli(load + save.arg("b")).status, 0);
        QVERIFY(readFile("a.csv").contains('.'));
        QCOMPARE(readFile("b.csv"), readFile("a.csv"));
        QCOMPARE(readFile("b-patch.csv"), readFile("a-patch.csv"));
        VERIFY_CONTAINS(runCli(load + " --stats a.csv").err, "--stats would overwrite the layer");
        VERIFY_CONTAINS(runCli(load + " --layer ants.scent=b.csv").err, "ants.scent twice");
        VERIFY_CONTAINS(runCli(load + " --stats c.csv" + save.arg("c")).err, "can't both write");
    }

    void sugarStartsAtTheCapacitiesOfAFile() {
        writeFile("hills.csv", "0,4,1\n0,0,2\n");
        const Result result = runCli(
            "run --scenario sugarscape --rows 2 --cols 3 --seed 1 --layer sugarscape.capacity=hills.csv "
            "--save-layer sugarscape.sugar=-");
        QCOMPARE(result.out, readFile("hills.csv"));
    }

    void aSweepIsNotResumedWithAnotherLayer() {
        const QString sweep =
            "sweep --scenario fire --rows 2 --cols 3 --layer fire.forest=trees.csv --runs 2 --steps 9 "
            "--measure fire.burned --out r.csv";
        writeFile("trees.csv", "2,1,0\n0,0,1\n");
        QCOMPARE(runCli(sweep).status, 0);
        const QByteArray results = readFile("r.csv");
        VERIFY_CONTAINS(results, ",0.666");
        writeFile("trees.csv", "2;1;0\r\n0;0;1\r\n");
        QCOMPARE(runCli(sweep).status, 0);
        writeFile("trees.csv", "2,1,1\n0,0,1\n");
        VERIFY_CONTAINS(runCli(sweep).err, "a file that the sweep reads has changed");
        QVERIFY(runCli(sweep).status > 0);
        QCOMPARE(readFile("r.csv"), results);
    }
};

GRIDWORLD_SUITE(CliLayersTest, QCoreApplication)
#include "cli_layers_test.moc"
