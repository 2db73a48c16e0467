// Seeded property tests: whatever is written comes back, and runs on as if it had never left.

#include "core/layers.h"
#include "hoarder.h"
#include "in_memory.h"
#include "support/testing.h"

#include <gridworld/limits.h>

#include <QLocale>

#include <bit>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

void run(World& world, int steps) {
    for (int step = 0; step < steps; ++step) {
        world.step();
    }
}

/// Compares with a twin that is never saved, again and again, so that state which only shows later is caught.
void verifyResumes(World resumed) {
    World straight = resumed;
    for (const int steps : {1, 2, 7, 13, 30}) {
        QStringList warnings;
        const QByteArray saved = worldBytes(resumed, registry(), collecting(warnings));
        resumed = worldFrom(saved, registry(), collecting(warnings));
        QCOMPARE(warnings, QStringList());
        QCOMPARE(worldBytes(resumed), saved);
        run(resumed, steps);
        run(straight, steps);
        QCOMPARE(worldBytes(resumed), worldBytes(straight));
        QCOMPARE(resumed.getSides(), straight.getSides());
        QCOMPARE(resumed.getOutcome(), straight.getOutcome());
    }
}

void addRowsForEveryGrid(const QString& name) {
    for (const GridKind& kind : registry().getGridKinds()) {
        QTest::newRow(qPrintable(name + " on " + kind.name)) << name << kind.name;
    }
}

QString awkwardText(Random& random) {
    static const QStringList pieces{"=", "+", "-", "@", "'", "\"", ",", ";",  " ",   "\t", "\n", "\r",     "\\",
                                    "[", ")", "#", "5", "é", "雪", "🐞", "NA", "<b>", "%1", "a",  "\u2028", "\ufeff"};
    QString text;
    for (int length = random.nextInt(5); length > 0; --length) {
        text += random.pick(pieces);
    }
    return text;
}

std::uint64_t anyBits(Random& random) {
    std::uint64_t bits = 0;
    for (int quarter = 0; quarter < 4; ++quarter) {
        bits = bits << 16U | static_cast<std::uint64_t>(random.nextInt(1 << 16));
    }
    return bits;
}

void fillWithAnything(Hoarder& hoarder, Random& random) {
    hoarder.setColor(Color::fromRgb(static_cast<std::uint32_t>(anyBits(random))));
    hoarder.setDirection(random.nextInt(Location::FULL_CIRCLE));
    hoarder.flag = random.chance(0.5);
    hoarder.whole = static_cast<int>(anyBits(random));
    hoarder.large = anyBits(random);
    // Without the top bit of its exponent, a number is never NaN, which would not equal itself.
    hoarder.real = std::bit_cast<double>(anyBits(random) & ~(1ULL << 62U)) * (random.chance(0.5) ? 1 : 1e300);
    hoarder.rough = std::bit_cast<float>(static_cast<std::uint32_t>(anyBits(random)) & ~(1U << 30U));
    hoarder.name = awkwardText(random);
    hoarder.motto = awkwardText(random).toStdString();
    hoarder.letter = static_cast<char>(anyBits(random));
    hoarder.mood = random.chance(0.5) ? Hoarder::Mood::Low : Hoarder::Mood::VeryCross;
    hoarder.phase = random.chance(0.5) ? Hoarder::Phase::Egg : Hoarder::Phase::Adult;
    hoarder.favorite = Color::fromRgb(static_cast<std::uint32_t>(anyBits(random)));
    hoarder.home = {static_cast<int>(anyBits(random)), -1};
    for (int count = random.nextInt(3); count > 0; --count) {
        hoarder.words.append(awkwardText(random));
        hoarder.route.emplace_back(count, hoarder.whole);
    }
}

auto valuesOf(const Actor* actor) {
    const Hoarder& h = *actor->as<Hoarder>();
    return std::tuple(h.getLocation(), h.getColor(), h.getDirection(), h.flag, h.whole, h.large, h.real, h.rough,
                      h.name, h.motto, h.letter, h.mood, h.phase, h.favorite, h.home, h.words, h.route);
}

World worldOfHoarders() {
    Random random(4);
    World world{UnboundedGrid(3, 4)};
    for (int count = 0; count < 2000; ++count) {
        const int row = random.nextInt(2 * limits::MAX_COORDINATE) - limits::MAX_COORDINATE;
        fillWithAnything(world.add<Hoarder>({row, count - 1000}), random);
    }
    return world;
}

void verifySameHoarders(const World& actual, const World& expected) {
    QCOMPARE(actual.getActorCount(), expected.getActorCount());
    for (const Actor* original : expected.getActors()) {
        const Actor* const copy = actual.getGrid().get(original->getLocation());
        QVERIFY2(copy != nullptr && valuesOf(copy) == valuesOf(original), qPrintable(original->toString()));
    }
}

}  // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    /// Its numbers have decimal commas and points between thousands, none of which may reach a file.
    void initTestCase() { QLocale::setDefault(QLocale::German); }

    void everyScenarioResumes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("grid");
        for (const Scenario& scenario : registry().getScenarios()) {
            addRowsForEveryGrid(scenario.name);
        }
    }

    void everyScenarioResumes() {
        QFETCH(const QString, name);
        QFETCH(const QString, grid);
        for (const RandomEngine engine : {RandomEngine::Default, RandomEngine::Java}) {
            World world(GridShape(registry().getGridKind(grid), 20, 30), Random(~std::uint64_t{7}, engine));
            world.getParameters().set(actingOrder, engine == RandomEngine::Java ? Order::Shuffled : Order::Rows);
            registry().setUpScenario(name, world);
            QVERIFY(host::weightOf(world) > 0);
            verifyResumes(std::move(world));
        }
    }

    void everyTypeResumes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("grid");
        for (const ActorType& type : registry().getTypes()) {
            addRowsForEveryGrid(type.getName());
        }
    }

    /// Each type meets its own kind, in several colours, and a sample of all the others.
    void everyTypeResumes() {
        QFETCH(const QString, name);
        QFETCH(const QString, grid);
        World world(GridShape(registry().getGridKind(grid), 12, 12), Random(1));
        for (int count = 0; count < 30; ++count) {
            const ActorType type =
                count % 2 == 0 ? registry().getType(name) : world.getRandom().pick(registry().getTypes());
            type.place(world, *world.getRandomEmptyLocation()).setColor(Color(count % 3 * 100, 0, 0));
        }
        verifyResumes(std::move(world));
    }

    void handlesResume() {
        World world;
        auto& first = world.add<Hoarder>({0, 0});
        auto& second = world.add<Hoarder>({5, 5});
        auto& gone = world.add<Hoarder>({9, 9});
        second.setColor(Color::GREEN);
        first.partner = second.getHandle();
        second.partner = gone.getHandle();
        first.rivals = {first.getHandle(), gone.getHandle(), {}};
        gone.removeSelfFromGrid();

        World opened = worldFrom(worldBytes(world));
        opened.add<Hoarder>({9, 9}).getHandle();
        opened.step();
        const Hoarder& copy = *opened.getGrid().get({0, 0})->as<Hoarder>();
        QCOMPARE(copy.getColor(), Color::GREEN);
        QCOMPARE(copy.rivals, first.rivals);
        QCOMPARE(opened.findActor(copy.rivals[0]), &copy);
        QCOMPARE(opened.findActor(copy.rivals[1]), nullptr);
    }

    void anyValueSurvivesASavedWorld() {
        const World world = worldOfHoarders();
        const World opened = worldFrom(worldBytes(world));
        verifySameHoarders(opened, world);
        QCOMPARE(opened.getGrid().getShape().getCols(), 4);
    }

    void anyValueSurvivesATable() {
        const World world = worldOfHoarders();
        verifySameHoarders(tableFrom(tableBytes(world, hoarderColumns()), {GridKind::unbounded()}), world);
    }
};

GRIDWORLD_SUITE(RoundTripTest, QCoreApplication)
#include "round_trip_test.moc"
