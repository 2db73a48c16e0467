#include "hoarder.h"
#include "in_memory.h"
#include "support/testing.h"

#include <QDirIterator>
#include <QStringEncoder>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

const QByteArray clean =
    "row,col,type,color,direction,name,real\n"
    "0,3,FootSoldier,#ff0000,90,,\n"
    "1,2,Peasant,#0000ff,45,,\n"
    "2,0,Hoarder,#00ff00,0,Zoë “Z”,-2.5\n";

QByteArray edited(const QByteArray& before, const QByteArray& after) {
    return QByteArray(clean).replace(before, after);
}

QByteArray encoded(QStringConverter::Encoding encoding, QStringConverter::Flag flag) {
    return QStringEncoder(encoding, flag)(QString::fromUtf8(edited(",", "\t").replace("\n", "\r\n")));
}

QString refusalOf(const QByteArray& table, const TableGrid& grid) {
    return errorOf([&] { tableFrom(table, grid); });
}

}  // namespace

class ActorTableTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheRecordingsByteForByte() {
        int count = 0;
        QDirIterator files(TEST_DATA_DIR "/conformance", {"st*.csv"}, QDir::Files, QDirIterator::Subdirectories);
        for (; files.hasNext(); ++count) {
            const World world = loadActorTable(files.next(), registry());
            QCOMPARE(tableBytes(world), contentsOf(files.filePath()));
            QVERIFY(world.getRandom() == Random(0));
        }
        QVERIFY(count > 30);
    }

    void readsTablesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("semicolons and decimal commas") << edited(",", ";").replace(".5", ",500").replace("3;", "3,0;");
        QTest::newRow("tabs") << edited(",", "\t");
        QTest::newRow("sep line") << "sep=:\n" + edited(",", ":");
        QTest::newRow("quoted decimal comma") << edited("-2.5", "\"-2,5\"");
        QTest::newRow("BOM") << "\xef\xbb\xbf" + clean;
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-32") << encoded(QStringConverter::Utf32LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("CRLF") << edited("\n", "\r\n");
        QTest::newRow("CR") << edited("\n", "\r");
        QTest::newRow("no last line end") << clean.chopped(1);
        QTest::newRow("all quoted") << '"' + edited(",", "\",\"").replace("\n", "\"\n\"").chopped(1);
        QTest::newRow("spaces") << edited(",", " , ").replace("Peasant", " \"Peasant\" ");
        QTest::newRow("empty rows") << "\n" + edited("\n", "\n\n,,,\n \n");
        QTest::newRow("short rows") << edited(",,", "");
        QTest::newRow("empty columns") << edited("\n", ",,\n");
        QTest::newRow("titles") << "The 5\" war; row 1\n\"Class 7, 2nd row\",,,\n\n" + clean;
        QTest::newRow("spellings") << edited("row,col,type,color", "ROW,Column,Type,Colour").replace("real", "Real");
        QTest::newRow("pandas index") << "," + edited("\n", "\n7,").chopped(2);
        QTest::newRow("pandas index twice") << "Unnamed: 0," + edited("\n", "\n7,").chopped(2);
        QTest::newRow("R row names") << edited("\n", "\n\"7\",").chopped(4);
        QTest::newRow("R missing values") << edited(",,\n", ",NA,NA\n");
        QTest::newRow("floats") << edited("0,3,", "0.0,3.000,").replace("90", "9e1");
        QTest::newRow("type names") << edited("FootSoldier", "foot soldier").replace("Peasant", "PEASENT");
        QTest::newRow("colours") << edited("#ff0000", "Red").replace("#0000ff", "#00F").replace("00ff00", "00FF00");
        QTest::newRow("directions") << edited("90", "east").replace("45", "NE").replace(",0,Z", ",-360,Z");
        QTest::newRow("defaults") << edited("#ff0000", "").replace(",0,Z", ",,Z");
        QTest::newRow("any order") << QByteArray(
            "real,type,direction,name,col,color,row\n-2.5,Hoarder,0,Zoë “Z”,0,#00ff00,2\n"
            ",FootSoldier,90,,3,#ff0000,0\n,Peasant,45,,2,#0000ff,1\n");
    }

    void readsTablesAsPeopleSaveThem() {
        QFETCH(const QByteArray, table);
        QStringList warnings;
        QCOMPARE(tableBytes(tableFrom(table, {}, collecting(warnings)), {"name", "real"}), clean);
        QCOMPARE(warnings, QStringList());
    }

    void readsAcrossBlocks() {
        // Some padding puts each byte of the first row, its CRLF and surrogate pair included, at a block's edge.
        for (int padding = 32'730; padding < 32'752; ++padding) {
            const QString text = "row,col,type,name" + QString(padding, u' ') + "\r\n0,0,Hoarder,🐞\r\n0,1,Bug\r\n";
            const QByteArray table = QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text);
            QCOMPARE(tableFrom(table).getActors().front()->as<Hoarder>()->name, "🐞");
            VERIFY_CONTAINS(refusalOf(table, {GridKind::bounded(), 1, 1}), "line 3: ");
        }
    }

    void refusesWithLineAndCause_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("expected");
        const auto add = [](const QByteArray& table, const char* expected) {
            QTest::newRow(expected) << table << expected;
        };
        add("", "line 1: the file is empty");
        add("0,0,Bug\n", "line 1: there is no header");
        add("PK\x03\x04", "line 1: this is a workbook");
        add("Title\n" + edited("type", "kind"), "line 2: the header has no column called type");
        add("\"row,col,type\"\n", "line 1: the header has no column called row; are its quotes misplaced?");
        add("5,5,Bug\n" + clean, "line 1: this actor stands above the header, which is on line 2");
        add(edited("real", "colour"), "line 1: the columns 'color' and 'colour' mean the same");
        add(edited("real", "NAME"), "line 1: the columns 'name' and 'NAME' mean the same");
        add(edited("real", QByteArray(20'000, ',')), "line 1: the header is past the limit of 16,384 columns");
        add(edited("Peasant", "Pesant"), "line 3: unknown type 'Pesant' (did you mean Peasant?)");
        add(edited("Peasant", ""), "line 3: the type is missing");
        add(edited("1,2", ",2"), "line 3: the row is missing");
        add(edited("1,2", "1,2.5"), "line 3: the col must be a whole number, not '2.5'");
        add(edited("1,2", "1,\"1,000\""), "line 3: '1,000' could have decimals or thousands");
        add(edited(",", ";").replace("1;2", "1;1.000"), "line 3: '1.000' could have decimals or thousands");
        add(edited("1,2", "-1,2"), "line 3: the cell (-1, 2) is outside the grid");
        add(edited("1,2", "9000,9000"), "line 3: a grid of 9001 by 9001 is past the limit of 67,108,864 cells");
        add(edited("1,2", "99999999999,2"), "line 3: row 99999999999 is outside the grid");
        add(edited("2,0,H", "0,3,H"), "line 4: the cell (0, 3) already holds the actor of line 2");
        add(edited("#0000ff", "bleu"), "line 3: 'bleu' is not a colour");
        add(edited("45", "up"), "line 3: 'up' is not a direction");
        add(edited("-2.5", "much"), "line 4: real: 'much' is not a number");
        add(edited("-2.5", "-2,5"), "line 4: '5' stands past the last column");
        add(edited("Peasant", "\"Peasant"), "line 3: a cell opens a double quote, and doesn't close it");
        add(edited("Peasant", "\"Pea\"sant"), "line 3: 'sant,#0000ff,45,,' follows the closing quote");
        add(edited("Zoë", "\"a\nb\",\n9,9,Bugg,,,"), "line 6: unknown type 'Bugg'");
        add(clean + "5,5,Hoarder,,,Zo\xeb\n", "line 5: the text is not UTF-8; use Save As");
        add(edited("ë “Z”", "\xeb \x93Z\x94"), "line 4: the text is not UTF-8");
        add(encoded(QStringConverter::Utf16LE, QStringConverter::Flag::Default), "line 1: the text is not UTF-8");
        add(encoded(QStringConverter::Utf16BE, QStringConverter::Flag::Default), "line 1: the text is not UTF-8;");
        add(clean + QByteArray(2 << 20, '0'), "line 5: the line is past the limit of 1,048,576 bytes");
    }

    void refusesWithLineAndCause() {
        QFETCH(const QByteArray, table);
        QFETCH(const QString, expected);
        VERIFY_CONTAINS(refusalOf(table, {}), "t.csv, " + expected);
    }

    void growsOnlyWhereNoSizeIsGiven() {
        const QByteArray table = "row,col,type\n99,3,Rock\n";
        const auto sizeOf = [&](const TableGrid& grid) {
            const GridShape shape = tableFrom(table, grid).getGrid().getShape();
            return Location(shape.getRows(), shape.getCols());
        };
        QCOMPARE(sizeOf({}), Location(100, 76));
        QCOMPARE(sizeOf({GridKind::torus(), {}, 4}), Location(100, 4));
        QCOMPARE(sizeOf({GridKind::unbounded()}), Location(45, 76));
        VERIFY_CONTAINS(refusalOf(table, {GridKind::torus(), 99, {}}), "line 2: the cell (99, 3) is outside the grid");
        VERIFY_CONTAINS(refusalOf(table, {GridKind::bounded(), {}, 3}), "rows 0 to 99 and columns 0 to 2");
    }

    void warnsOnceOfWhatItIgnores() {
        QStringList warnings;
        const World world = tableFrom(
            "row,col,type,colr,,wordCount,partner,whole\n0,0,Hoarder,red,x,3,@1,5\n"
            "0,1,Rock,red,x,,,5\n0,2,Hoarder,red,x,3,@1,5\n0,3,Rock,red,x,,,5\n",
            {}, collecting(warnings));
        QCOMPARE(warnings,
                 QStringList({
                     "t.csv, line 1: the unknown column 'colr' is ignored (did you mean color?)",
                     "t.csv, line 2: column 5 has no name, and is ignored",
                     "t.csv, line 2: the column 'wordCount' is ignored for every Hoarder, since a table can't set it",
                     "t.csv, line 2: the column 'partner' is ignored for every Hoarder, since a table can't set it",
                     "t.csv, line 3: the column 'whole' is ignored for every Rock, since it has no such property",
                 }));
        QCOMPARE(world.getActors().front()->as<Hoarder>()->whole, 5);
    }

    void textStaysText_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("cell");
        const auto add = [](const char* name, const QByteArray& cell) {
            QTest::newRow(QByteArray(name).toPercentEncoding()) << name << cell;
        };
        add("=1+1", "'=1+1");
        add("-5", "'-5");
        add("+a", "'+a");
        add("@a", "'@a");
        add("'=a", "''=a");
        add("'tis", "'tis");
        add("\t=a", "\"'\t=a\"");
        add("a;=b", "\"a;=b\"");
        add(" a ", "\" a \"");
        add("a,\"b\"\r\nc", "\"a,\"\"b\"\"\r\nc\"");
        add("<b>雪</b>", "<b>雪</b>");
    }

    void textStaysText() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, cell);
        World world;
        auto& hoarder = world.add<Hoarder>({0, 0});
        hoarder.name = name;
        hoarder.whole = -5;
        const QByteArray table = tableBytes(world, {"WHOLE", "name"});
        QCOMPARE(table, "row,col,type,color,direction,whole,name\n0,0,Hoarder,#0000ff,0,-5," + cell + "\n");
        QCOMPARE(tableFrom(table).getActors().front()->as<Hoarder>()->name, name);
    }

    void refusesToWriteUnknownOrDoubledColumns() {
        VERIFY_CONTAINS(errorOf([] { tableBytes(World(), {"helth"}); }), "'helth' (did you mean health?)");
        VERIFY_CONTAINS(errorOf([] { tableBytes(World(), {"name", "Name"}); }), "already has the column 'Name'");
        VERIFY_CONTAINS(errorOf([] { tableBytes(World(), {"colour"}); }), "already has the column 'colour'");
    }
};

GRIDWORLD_SUITE(ActorTableTest, QCoreApplication)
#include "actor_table_test.moc"
