#include "hoarder.h"
#include "in_memory.h"
#include "support/testing.h"

#include <gridworld/bug.h>
#include <gridworld/standard_registry.h>

#include <QDate>
#include <QSet>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

/// Typed from the description in docs/files.md, rather than made by the writer.
const QByteArray sample = contentsOf(TEST_DATA_DIR "/worlds/sample.gridworld");

QByteArray editedSample(const QByteArray& before, const QByteArray& after) {
    return QByteArray(sample).replace(before, after);
}

/// Each word of a saved world, with the start of its line. It leaves out what a later release may write
/// differently: the version, the number of parameters, and which of them are at their defaults.
QSet<QString> factsIn(const QByteArray& file) {
    QSet<QString> facts;
    for (const QString& line : QString::fromUtf8(file).split(u'\n').mid(1)) {
        const QString subject = line.section(u' ', 0, line.left(1) <= u"9" ? 1 : 0);
        for (const QString& word : line.split(u' ')) {
            if (subject != u"parameters" && word != u"default") {
                facts.insert(subject + ": " + word);
            }
        }
    }
    return facts;
}

class Forgetful : public Bug {};

namespace mine {

/// It has the name of its base, but not its Q_GADGET.
class Bug : public gridworld::Bug {};

}  // namespace mine

const Parameter<int> pluginPower{"plugin.power", 3, {0, 9}, "A parameter that only some registries have."};

}  // namespace

class Diarist : public Actor {
    Q_GADGET
    Q_PROPERTY(QDate day MEMBER day)
    Q_PROPERTY(int pages MEMBER pages)

public:
    void addedToWorld() override { pages += 1 + random().nextInt(5); }

    QDate day;
    int pages = 0;
};

class Copyist : public Diarist {
    Q_GADGET
    Q_PROPERTY(int pages MEMBER copies)

public:
    int copies = 0;
};

class SavedWorldTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryLine() {
        World world = worldFrom(sample);
        const AnyParameter& hit = registry().getParameter(u"archer.hit");
        QCOMPARE(world.getGrid().getShape().getKind().edges, Edges::Wrapped);
        QCOMPARE(world.getGrid().getNumCols(), 5);
        QCOMPARE(world.getMessage(), "Say \"when\"\n");
        QCOMPARE(world.getStep(), 12);
        QCOMPARE(world.getOutcome(), Outcome::Drawn);
        QCOMPARE(world.getRandom().getSeed(), ~std::uint64_t{0});
        QCOMPARE(world.getRandom().nextDouble(), Random(42, RandomEngine::Java).nextDouble());
        QCOMPARE(world.getParameters().get(actingOrder), Order::Shuffled);
        QCOMPARE(world.getParameters().getNumber(hit), 0.5);
        QCOMPARE(world.getParameters().getNumber(hit, Color::RED), 1);
        QCOMPARE(tableBytes(world, {"sideLength", "steps", "name"}),
                 "row,col,type,color,direction,sideLength,steps,name\n"
                 "0,1,BoxBug,#00ff00,90,7,0,\n2,2,Rock,#123456,0,,,\n3,4,Hoarder,#0000ff,359,,,a b=c\n");
        Hoarder& hoarder = *world.getGrid().get({3, 4})->as<Hoarder>();
        QCOMPARE(world.findActor(hoarder.partner), world.getGrid().get({2, 2}));
        QCOMPARE(hoarder.getHandle().getNumber(), 10U);
    }

    void opensVersionOneWhole_data() {
        QTest::addColumn<QString>("path");
        for (const char* scenario : {"empires", "duel", "bugs", "critters", "westeros", "heroes", "melee"}) {
            QTest::newRow(scenario) << QString(TEST_DATA_DIR "/worlds/%1-v1.gridworld").arg(scenario);
        }
    }

    /// These files are never made again: they stand for those that users have.
    void opensVersionOneWhole() {
        QFETCH(const QString, path);
        QStringList warnings;
        World world = loadWorld(path, standardRegistry(), collecting(warnings));
        QCOMPARE(warnings, QStringList());
        const QSet<QString> kept = factsIn(worldBytes(world));
        for (const QString& fact : factsIn(contentsOf(path))) {
            QVERIFY2(kept.contains(fact), qPrintable(fact + " is lost"));
        }
        world.step();
        QCOMPARE(world.getStep(), 16);
    }

    void takesWhatAnEditorLeaves() {
        const QByteArray rewritten = worldBytes(worldFrom(sample));
        QCOMPARE(worldBytes(worldFrom("\xef\xbb\xbf" + editedSample("\n", "\r\n"))), rewritten);
        QCOMPARE(worldBytes(worldFrom(editedSample("\n", "  \n\n"))), rewritten);
        QCOMPARE(worldBytes(worldFrom(editedSample("2 2 Rock", " 2   2  rock"))), rewritten);
    }

    void refusesEveryCut() {
        for (const QByteArray& whole : {sample, editedSample("\n", "\r\n")}) {
            for (qsizetype length = whole.indexOf('1') + 1; length < whole.trimmed().size(); ++length) {
                VERIFY_CONTAINS(errorOf([&] { worldFrom(whole.first(length)); }), "cut short");
            }
        }
        QCOMPARE(errorOf([] { worldFrom(""); }), "w.gridworld, line 1: the file is empty");
    }

    void refusesEveryLostOrDoubledLine() {
        const QByteArrayList lines = sample.split('\n');
        for (qsizetype index = 0; index < lines.size() - 1; ++index) {
            QByteArrayList fewer = lines;
            QByteArrayList more = lines;
            more.insert(index, fewer.takeAt(index));
            VERIFY_CONTAINS(errorOf([&] { worldFrom(fewer.join('\n')); }), "w.gridworld, line ");
            VERIFY_CONTAINS(errorOf([&] { worldFrom(more.join('\n')); }), "w.gridworld, line ");
        }
    }

    void refusesDamageWithLineAndCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("expected");
        const auto add = [](const QByteArray& before, const QByteArray& after, const char* expected) {
            QTest::newRow(after.left(40).toPercentEncoding(" =")) << editedSample(before, after) << expected;
        };
        add("gridworld 1", "row,col,type", "line 1: this is not a saved world");
        add("gridworld 1", "gridworld 99 zip", "line 1: the file is of version 99, from a newer GridWorld");
        add("torus 4 5", "torus 8192 8193", "line 2: a grid of 8192 by 8193 is past the limit of 67,108,864 cells");
        add("torus 4 5", "torus 4 99999999999", "line 2: the grid is past the limit of 67,108,864 cells");
        add("torus 4 5", "torus 0 5", "line 2: a grid needs at least 1 row");
        add("when", "\xff", "line 4: the text is not UTF-8");
        add("when", QByteArray(1 << 20, 'x'), "line 4: the line is past the limit of 1,048,576 bytes");
        add("step 12", "step 9223372036854775807", "line 5: step must be a whole number from 0 to");
        add("step 12", "step 12 13", "line 5: the line should end before '13'");
        add("decided", "finished", "line 6: unknown contest 'finished'; use none, open or decided");
        add("handles 9", "handles 18446744073709551615", "line 7: handles must be a whole number from 0 to");
        add("615\n", "616\n", "line 8: the seed must be");
        add("java 25214903879", "java 281474976710656", "line 9: the generator can never be in this state");
        add("java 25214903879", "default 0 0 0 0", "line 9: the generator can never be in this state");
        add("java", "default", "line 9: the line ends before the generator's state");
        add("shuffled", "shuffled red", "line 11: order holds for the whole world");
        add("hit=1", "hit=2", "line 13: archer.hit must be a number from 0 to 1");
        add("hit=1 #ff0000", "hit=1", "line 13: archer.hit is given twice");
        add("actors 3", "actors 20000001", "line 14: the file is past the limit of 20,000,000 actors");
        add("actors 3", "actors 20000000", "line 18: the line 'actors' says 20000000, but there are only 3");
        add("sideLength=7", "sideLength=x", "line 15: sideLength: 'x' is not a whole number");
        add("sideLength=7", "steps=1 steps=1", "line 15: steps is given twice");
        add("sideLength=7", "sideLength", "line 15: expected name=value");
        add("2 2 Rock", "4 2 Rock", "line 16: the cell (4, 2) is outside the grid");
        add("2 2 Rock", "0 1 Rock", "line 16: the cell (0, 1) already holds");
        add("0 @4", "0 @10", "line 16: handle 10 has not been given out");
        add("359", "359 @4", "line 17: two actors have handle 4");
        add("359", "360", "line 17: the direction must be a whole number from 0 to 359");
        add("b=c\"", "b=c", "line 17: a closing double quote is missing");
    }

    void refusesDamageWithLineAndCause() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, expected);
        VERIFY_CONTAINS(errorOf([&] { worldFrom(file); }), "w.gridworld, " + expected);
    }

    void namesAllThatIsMissing() {
        QCOMPARE(errorOf([] { worldFrom(editedSample("Rock", "Rok"), standardRegistry()); }),
                 "w.gridworld, line 16: unknown type 'Rok' (did you mean Rock?) and type 'Hoarder'; a plug-in may "
                 "supply them, if you load it first with --plugin, File > Open Project or File > Load Plug-in");
        VERIFY_CONTAINS(errorOf([] { worldFrom(editedSample("torus", "hex").replace("BoxBug", "Zebra"), Registry()); }),
                        "line 2: unknown kind of grid 'hex', parameter 'archer.hit', type 'Zebra' and type 'Hoarder'");
    }

    void needsAPluginOnlyForChangedParameters() {
        Registry withPlugin;
        withPlugin.addParameter(pluginPower);
        World world;
        QCOMPARE(worldBytes(worldFrom(worldBytes(world, withPlugin), Registry())), worldBytes(world));
        world.getParameters().set(pluginPower, 4);
        VERIFY_CONTAINS(errorOf([&] { worldFrom(worldBytes(world, withPlugin), Registry()); }),
                        "unknown parameter 'plugin.power'");
    }

    void warnsOnceOfWhatItPassesOver() {
        QStringList warnings;
        const QByteArray file = editedSample("2 2 Rock #123456 0 @4", "2 2 BoxBug red 0 fuel=1")
                                    .replace("sideLength=7", "fuel=[1, 2]")
                                    .replace("terrain \"\"", "terrain \"Mars\"");
        const World world = worldFrom(file, registry(), collecting(warnings));
        QCOMPARE(world.getActorCount(), 3);
        QCOMPARE(world.getTerrain(), "Mars");
        QCOMPARE(warnings.size(), 2);
        VERIFY_CONTAINS(warnings.value(0), "line 3: the unknown terrain 'Mars'");
        VERIFY_CONTAINS(warnings.value(1), "line 15: BoxBug has no saved property 'fuel'");
    }

    void warnsOnceOfWhatItCannotSave() {
        Registry types;
        types.add<Forgetful>("Forgetful");
        types.add<Diarist>("Diarist");
        World world;
        for (int col = 0; col < 2; ++col) {
            world.add<Forgetful>({0, col});
            world.add<Diarist>({1, col});
        }
        QStringList warnings;
        worldBytes(world, types, collecting(warnings));
        QCOMPARE(warnings.size(), 2);
        VERIFY_CONTAINS(warnings.value(0), "Forgetful has no Q_GADGET");
        VERIFY_CONTAINS(warnings.value(1), "Diarist is saved without day");
    }

    void warnsOfAPlainSubclassWithTheNameOfItsBase() {
        Registry types;
        types.add<mine::Bug>("MyBug");
        World world;
        world.add<mine::Bug>({0, 0});
        QStringList warnings;
        worldBytes(world, types, collecting(warnings));
        VERIFY_CONTAINS(warnings.value(0), "MyBug has no Q_GADGET");
    }

    void warnsOfASetParameterThatIsNotRegistered() {
        Registry types;
        World world;
        world.getParameters().setNumber(pluginPower, 5, Color::RED);
        QStringList warnings;
        worldBytes(world, types, collecting(warnings));
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings.value(0), "saved without plugin.power");

        types.addParameter(pluginPower);
        worldBytes(world, types, collecting(warnings));
        QCOMPARE(warnings.size(), 1);
    }

    void restoresRatherThanAdds() {
        Registry types;
        types.add<Copyist>("Copyist");
        World world;
        auto& original = world.add<Copyist>({0, 0});
        original.copies = 40;
        const World opened = worldFrom(worldBytes(world, types), types);
        QCOMPARE(opened.getGrid().get({0, 0})->as<Copyist>()->pages, original.pages);
        QCOMPARE(opened.getGrid().get({0, 0})->as<Copyist>()->copies, 40);
        QVERIFY(opened.getRandom() == world.getRandom());
    }

    void writesNothingThatItCouldNotOpen() {
        World world;
        world.add<Hoarder>({1, 2}).name = QString(1 << 20, u'x');
        VERIFY_CONTAINS(errorOf([&] { worldBytes(world); }), "Hoarder at (1, 2) can't be saved: the line is past");
        world.add<Forgetful>({1, 2});
        VERIFY_CONTAINS(errorOf([&] { worldBytes(world); }),
                        "Forgetful can't be written to a file until it is registered");
        VERIFY_CONTAINS(errorOf([] { worldBytes(World(GridShape({"hex"}, 2, 2))); }), "unknown kind of grid 'hex'");
    }
};

GRIDWORLD_SUITE(SavedWorldTest, QCoreApplication)
#include "saved_world_test.moc"
