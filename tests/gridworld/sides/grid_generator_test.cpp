#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <gridworld/flower.h>
#include <gridworld/registry.h>
#include <gridworld/rock.h>

#include <set>

using namespace gridworld;
using namespace fixtures;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

// Full colour blindness in linear RGB, after Machado, Oliveira and Fernandes (2009).
constexpr Matrix PROTANOPIA{{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}};
constexpr Matrix DEUTERANOPIA{{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}};
constexpr Matrix TRITANOPIA{{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}};
constexpr Matrix FULL_SIGHT{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
// From linear RGB to XYZ, and white in XYZ.
constexpr Matrix TO_XYZ{{{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}};
constexpr Triple WHITE{0.9505, 1, 1.089};

Triple times(const Matrix& matrix, const Triple& color) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](const Triple& row) {
        return (row[0] * color[0]) + (row[1] * color[1]) + (row[2] * color[2]);
    });
    return result;
}

/// The CIELAB coordinates of @p color, as someone with the given @p sight sees it.
Triple seenWith(const Matrix& sight, Color color) {
    const auto linear = [](int channel) {
        const double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto felt = [](double value) { return value > 0.008856 ? std::cbrt(value) : (7.787 * value) + (16.0 / 116); };
    Triple seen = times(sight, {linear(color.getRed()), linear(color.getGreen()), linear(color.getBlue())});
    for (double& channel : seen) {
        channel = std::clamp(channel, 0.0, 1.0);
    }
    const auto [x, y, z] = times(TO_XYZ, seen);
    return {(116 * felt(y)) - 16, 500 * (felt(x / WHITE[0]) - felt(y)), 200 * (felt(y) - felt(z / WHITE[2]))};
}

std::set<Color> colorsIn(const World& world) {
    std::set<Color> colors;
    for (const Actor* actor : world.getActors()) {
        colors.insert(actor->getColor());
    }
    return colors;
}

}  // namespace

class GridGeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void countsAreExactAndMustFit() {
        const Registry registry;
        World world(10, 10);
        GridGenerator generator{.chances = {{"Flower", 1}}, .counts = {{"Rock", 7}, {"Bug", 30}}};
        QCOMPARE(generator.fill(world, registry), 100);
        QCOMPARE(world.countOfType(registry.getType(u"Rock").getClass()), 7);
        QCOMPARE(world.countOfType(registry.getType(u"Bug").getClass()), 30);

        World small(6, 6);
        VERIFY_CONTAINS(errorOf([&] { generator.fill(small, registry); }), "only 36 cells are empty");
        generator.counts = {{"Rock", -1}};
        VERIFY_CONTAINS(errorOf([&] { generator.fill(small, registry); }), "0 or more");
        QCOMPARE(small.getActorCount(), 0);
    }

    void initTestCase() { m_registry.add<Banner>("Keep").setStronghold(); }

    void eachEmptyCellGetsOneDraw() {
        World world = javaWorld(1, 6);
        world.add<Actor>({0, 1});
        QCOMPARE(fill(world, {{{"Rock", 0.3}, {"Bug", 0}, {"Flower", 0.4}}}), 4);
        QCOMPARE(cellsOf(world.getActors()), "(0, 1) (0, 2) (0, 3) (0, 4) (0, 5)");
        QVERIFY(world.getGrid().get({0, 4})->is<Rock>());
        QCOMPARE(world.countOfType(typeid(Flower)), 3);
        QCOMPARE(drawsOf(world), 5);
    }

    void countsFollowTheChances() {
        World world(300, 300);
        fill(world, {{{"Rock", 0.015}, {"Flower", 0.4}}});
        QVERIFY(fitsChance(world.countOfType(typeid(Rock)), 90000, 0.015));
        QVERIFY(fitsChance(world.countOfType(typeid(Flower)), 90000, 0.4));
        QCOMPARE(colorsIn(world), std::set({Color::BLACK, Color::PINK}));
    }

    void chancesThatMakeOneFillTheArea() {
        World world{UnboundedGrid(7, 9)};
        QCOMPARE(fill(world, {{{"Rock", 0.33}, {"Flower", 0.56}, {"Bug", 0.11}}}), 63);
        QCOMPARE(world.getActors().back()->getLocation(), Location(6, 8));
    }

    void impossibleRequestsChangeNothing() {
        World world{UnboundedGrid(5000, 5000)};
        const auto refusal = [&](const GridGenerator& generator) { return errorOf([&] { fill(world, generator); }); };
        VERIFY_CONTAINS(refusal({{{"Rock", 0.1}, {"Rok", 0.1}}}), "unknown type 'Rok'");
        VERIFY_CONTAINS(refusal({{{"Rock", -0.1}}}), "the chance for Rock must be from 0 to 1, not -0.1");
        VERIFY_CONTAINS(refusal({{{"Rock", std::nan("")}}}), "from 0 to 1");
        VERIFY_CONTAINS(refusal({{{"Rock", 0.6}, {"Bug", 0.5}}}), "add up to 1.1");
        VERIFY_CONTAINS(refusal({{{"Rock", 0.9}}}), "past the limit");
        VERIFY_CONTAINS(refusal({{{"Rock", 0.1}}, Coloring::Sides, {}, 0}), "number of sides");
        QCOMPARE(world.getActorCount(), 0);
        QCOMPARE(drawsOf(world), 0);
    }

    void eachStrongholdGetsAColorThatNoSideHolds() {
        World world(100, 100);
        world.add<Banner>({50, 50}, Color::BLUE);
        fill(world, {{{"Keep", 0.3}}});
        fill(world, {{{"Keep", 0.3}}});
        QVERIFY(world.getActorCount() > 4000);
        QCOMPARE(std::ssize(world.getSides()), world.getActorCount());
    }

    void colorsAreRandomFixedOrOfSomeEmpires() {
        const auto filled = [&](Coloring coloring) {
            World world(30, 30);
            fill(world, {{{"Keep", 0.5}, {"Bug", 0.5}}, coloring, Color::CYAN, 3});
            return colorsIn(world);
        };
        QCOMPARE(std::ssize(filled(Coloring::Random)), 900);
        QCOMPARE(filled(Coloring::Fixed), std::set{Color::CYAN});
        QCOMPARE(filled(Coloring::Sides), std::set({Color::RED, Color::BLUE, getSideColor(2)}));
    }

    void empireColorsAreNumberedFromZero() {
        QCOMPARE(getSideColor(0), Color::RED);
        QCOMPARE(getSideColor(1), Color::BLUE);
        VERIFY_CONTAINS(errorOf([] { getSideColor(-1); }), "no number -1");
    }

    void theFirstEightEmpiresStayApartWithColorBlindness() {
        for (const Matrix& sight : {FULL_SIGHT, PROTANOPIA, DEUTERANOPIA, TRITANOPIA}) {
            for (int one = 0; one < 8; ++one) {
                for (int other = 0; other < one; ++other) {
                    const Triple a = seenWith(sight, getSideColor(one));
                    const Triple b = seenWith(sight, getSideColor(other));
                    // A difference of about 2 can just be noticed.
                    QCOMPARE_GT(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]), 20.0);
                }
            }
        }
    }

private:
    int fill(World& world, const GridGenerator& generator) const { return generator.fill(world, m_registry); }

    Registry m_registry;
};

GRIDWORLD_SUITE(GridGeneratorTest, gridworld::testing::NoApplication)
#include "grid_generator_test.moc"
