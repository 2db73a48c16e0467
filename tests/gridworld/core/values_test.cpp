#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <climits>
#include <sstream>

using namespace gridworld;
using namespace fixtures;

/// Location, Color and Random.
class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void locationsAreOrderedByRowThenColumn() {
        QVERIFY(Location(1, 9) < Location(2, 0));
        QVERIFY(Location(2, -1) < Location(2, 0));
        QCOMPARE(Location(), Location(0, 0));
    }

    void valuesArePrinted() {
        std::ostringstream stream;
        stream << Location(3, -4) << Color(0, 10, 255);
        QCOMPARE(stream.str(), "(3, -4)#000aff");
    }

    void anyDirectionIsRoundedToAnEighth() {
        const std::vector<Location> clockwise{{4, 5}, {4, 6}, {5, 6}, {6, 6}, {6, 5}, {6, 4}, {5, 4}, {4, 4}};
        std::vector<int> directions{INT_MIN, INT_MAX};
        for (int direction = -800; direction <= 800; ++direction) {
            directions.push_back(direction);
        }
        for (const int direction : directions) {
            const std::int64_t eighth = (((std::int64_t{direction} + 22) % 360) + 360) % 360 / 45;
            QCOMPARE(Location(5, 5).getAdjacentLocation(direction), clockwise[eighth]);
        }
    }

    void directionTowardANeighbourLeadsThere() {
        const Location here(5, 5);
        for (int direction = 0; direction < 360; direction += 45) {
            QCOMPARE(here.getDirectionToward(here.getAdjacentLocation(direction)), direction);
        }
        QCOMPARE(here.getDirectionToward(here), Location::EAST);
        QCOMPARE(Location(INT_MAX, INT_MIN).getDirectionToward({INT_MIN, INT_MAX}), Location::NORTHEAST);
    }

    void theAngleIsTruncatedBeforeItIsRounded() {
        // 22.6 degrees counts as 22, and 23.2 as 23, on both sides of east.
        QCOMPARE(Location().getDirectionToward({-5, 12}), Location::EAST);
        QCOMPARE(Location().getDirectionToward({5, 12}), Location::EAST);
        QCOMPARE(Location().getDirectionToward({-3, 7}), Location::NORTHEAST);
        QCOMPARE(Location().getDirectionToward({3, 7}), Location::SOUTHEAST);
    }

    void channelsAreClamped() {
        const Color color(-5, 128, 300);
        QCOMPARE(color.getRed(), 0);
        QCOMPARE(color.getGreen(), 128);
        QCOMPARE(color.getBlue(), 255);
        QCOMPARE(Color::fromRgb(0xab0080ffU), color);
    }

    void shadesAreThoseOfJava() {
        QCOMPARE(Color::PINK.darker(), Color::fromRgb(0xb27a7a));
        QCOMPARE(Color(10, 90, 200).darker(), Color::fromRgb(0x073e8c));
        QCOMPARE(Color(10, 90, 200).brighter(), Color::fromRgb(0x0e80ff));
        QCOMPARE(Color(0, 1, 70).brighter(), Color::fromRgb(0x000464));
        QCOMPARE(Color::BLACK.brighter(), Color::fromRgb(0x030303));
    }

    void colorsAreParsed() {
        QCOMPARE(Color::parse("red"), Color::RED);
        QCOMPARE(Color::parse(u"#FFafAF"), Color::PINK);
        QCOMPARE(Color::parse(u" #1a3 "), Color::fromRgb(0x11aa33));
        QCOMPARE(Color::parse(u"RED"), Color::RED);
        QCOMPARE(Color::parse(u"Dark_Grey"), Color::DARK_GRAY);
        for (const QString text : {"", "#", "#12", "#1234567", "#ggg", "#-12", "ff0000", "reddish"}) {
            QVERIFY2(!Color::parse(text), qPrintable(text));
        }
    }

    void namesTellColorsApart() {
        QCOMPARE(Color::RED.getName(), "red");
        QCOMPARE(Color::GREEN.getName(), "green");
        QCOMPARE(Color::fromRgb(0x8a8c21).getName(), "olive #8a8c21");
    }

    void theJavaEngineGivesJavasNumbers() {
        Random random(42, RandomEngine::Java);
        for (const double expected : {0.7275636800328681, 0.6832234717598454, 0.30871945533265976}) {
            QVERIFY(random.nextDouble() == expected);
        }
    }

    void theJavaEngineFollowsJavasAlgorithm() {
        for (const std::uint64_t seed : {std::uint64_t{0}, UINT64_MAX}) {
            std::uint64_t state = seed ^ 0x5DEECE66DULL;
            const auto next = [&](unsigned bits) {
                state = ((state * 0x5DEECE66DULL) + 11) % (1ULL << 48U);
                return static_cast<double>(state >> (48 - bits));
            };
            Random random(seed, RandomEngine::Java);
            for (int draw = 0; draw < 1000; ++draw) {
                const double high = next(26);
                QVERIFY(random.nextDouble() == std::ldexp(high, -26) + std::ldexp(next(27), -53));
            }
        }
    }

    void theDefaultEngineIsXoshiro() {
        // The first and the thousandth output of xoshiro256++ after SplitMix64, from a separate program.
        const std::vector<std::array<std::uint64_t, 3>> cases{{0, 0x53175d61490b23df, 0x376300fa032f6483},
                                                              {42, 0xd0764d4f4476689f, 0xa3ed059c1cc38790},
                                                              {UINT64_MAX, 0x56ccf8ce948e27b2, 0x6e67f58f11f35060}};
        const auto asDraw = [](std::uint64_t bits) { return std::ldexp(static_cast<double>(bits >> 11U), -53); };
        for (const auto& [seed, first, thousandth] : cases) {
            Random random(seed);
            QVERIFY(random.nextDouble() == asDraw(first));
            for (int draw = 2; draw < 1000; ++draw) {
                random.nextDouble();
            }
            QVERIFY(random.nextDouble() == asDraw(thousandth));
            QCOMPARE(random.getSeed(), seed);
        }
    }

    void everyChoiceTakesOneDraw() {
        Random random(42, RandomEngine::Java);
        QCOMPARE(random.nextInt(1), 0);
        VERIFY_CONTAINS(errorOf([&] { random.nextInt(0); }), "nothing to pick");
        VERIFY_CONTAINS(errorOf([&] { random.pick(LocationList()); }), "nothing to pick");
        QCOMPARE(random.pick(std::string("abcdefghij")), 'g');
        QVERIFY(random.chance(0.31));
        QVERIFY(!random.chance(0.27));
    }

    void picksAreUniform() {
        for (const RandomEngine engine : {RandomEngine::Default, RandomEngine::Java}) {
            Random random(1, engine);
            std::array<int, 7> counts{};
            for (int draw = 0; draw < 70000; ++draw) {
                ++counts.at(random.nextInt(7));
            }
            for (const int count : counts) {
                QVERIFY(fitsChance(count, 70000, 1.0 / 7));
            }
        }
    }
};

GRIDWORLD_SUITE(ValuesTest, gridworld::testing::NoApplication)
#include "values_test.moc"
