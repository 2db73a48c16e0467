// The shuffles, samples and distributions of Random.

#include "support/testing.h"

#include <gridworld/random.h>

#include <cmath>
#include <functional>
#include <map>
#include <numbers>
#include <vector>

using namespace gridworld;

namespace {

constexpr int DRAWS = 40'000;

/// Whether the share of draws that are at most @p limit is within four standard errors of @p expected.
bool hasShareUpTo(const std::function<double()>& draw, double limit, double expected) {
    int count = 0;
    for (int round = 0; round < DRAWS; ++round) {
        if (draw() <= limit) {
            ++count;
        }
    }
    return std::abs((1.0 * count / DRAWS) - expected) <= 4 * std::sqrt(expected * (1 - expected) / DRAWS);
}

double poissonShareUpTo(int limit, double mean) {
    double share = 0;
    double logOfTerm = -mean;
    for (int count = 0; count <= limit; ++count) {
        share += std::exp(logOfTerm);
        logOfTerm += std::log(mean / (count + 1));
    }
    return share;
}

}  // namespace

class DistributionsTest : public QObject {
    Q_OBJECT

private slots:
    void everyOrderAndSampleIsEquallyLikely() {
        Random random(1);
        std::map<std::vector<int>, int> counts;
        for (int round = 0; round < 6000; ++round) {
            std::vector<int> list{1, 2, 3};
            ++counts[random.sample(list, 2)];
            random.shuffle(list);
            ++counts[list];
        }
        QCOMPARE(counts.size(), 12U);
        for (const auto& [list, count] : counts) {
            QVERIFY(std::abs(count - 1000) < 120);
        }
    }

    void wholeNumbersAndChancesAreThoseOfNextDouble() {
        for (const RandomEngine engine : {RandomEngine::Default, RandomEngine::Java}) {
            Random quick(3, engine);
            Random plain(3, engine);
            for (int count = 1; count < DRAWS; ++count) {
                const int limit = count % 2 == 0 ? (count % 2100) + 1 : count * 50'000;
                QCOMPARE(quick.nextInt(limit), static_cast<int>(plain.nextDouble() * limit));
                const double probability = 1.0 * count / DRAWS;
                QCOMPARE(quick.chance(probability), plain.nextDouble() < probability);
            }
        }
    }

    void aProductThatADoubleRoundsUpIsRoundedUp() {
        // The first number of this seed is just below 6/7. Times 7, that is 6, but only once it is rounded.
        const Random random(65545201479537ULL, RandomEngine::Java);
        QVERIFY(std::fma(Random(random).nextDouble(), 7, -6) < 0);
        QCOMPARE(static_cast<int>(Random(random).nextDouble() * 7), 6);
        QCOMPARE(Random(random).nextInt(7), 6);
    }

    void normalNumbersFollowTheBellCurve() {
        Random random(2);
        for (const double deviations : {-2.5, -1.0, 0.0, 0.5, 2.0}) {
            const double expected = std::erfc(-deviations / std::numbers::sqrt2) / 2;
            QVERIFY(hasShareUpTo([&] { return random.normal(10, 3); }, 10 + (3 * deviations), expected));
        }
        QCOMPARE(random.normal(4, 0), 4.0);
    }

    void exponentialNumbersHaveTheirMean() {
        Random random(3);
        for (const double limit : {0.0, 0.1, 2.0, 9.0}) {
            QVERIFY(hasShareUpTo([&] { return random.exponential(2); }, limit, 1 - std::exp(-limit / 2)));
        }
    }

    void poissonCountsAreRightForSmallAndLargeMeans() {
        Random random(4);
        for (const double mean : {0.0, 0.3, 4.0, 25.0, 900.0}) {
            for (const double deviations : {-1.0, 0.0, 1.5}) {
                const auto limit = static_cast<int>(mean + (deviations * std::sqrt(mean)));
                const double expected = poissonShareUpTo(limit, mean);
                QVERIFY(hasShareUpTo([&] { return random.poisson(mean); }, limit, expected));
            }
        }
    }

    /// Saved worlds are replayed, so these must stay the same in every release and with every compiler.
    void theNumbersOfASeedArePinned() {
        Random random(2026);
        QStringList numbers;
        for (const double number :
             {random.normal(), random.exponential(), 1.0 * random.poisson(3), 1.0 * random.poisson(5000)}) {
            numbers.append(QString::number(number, 'g', 17));
        }
        QCOMPARE(numbers.join(' '), "-1.2318694160150374 1.2799894302247772 2 5070");
    }

    void impossibleRequestsAreRefused() {
        Random random(5);
        VERIFY_CONTAINS(errorOf([&] { random.sample(std::vector{1, 2}, 3); }), "sample");
        VERIFY_CONTAINS(errorOf([&] { random.normal(0, -1); }), "normal");
        VERIFY_CONTAINS(errorOf([&] { random.exponential(std::nan("")); }), "exponential");
        VERIFY_CONTAINS(errorOf([&] { random.poisson(1e10); }), "poisson");
    }
};

GRIDWORLD_SUITE(DistributionsTest, QCoreApplication)
#include "distributions_test.moc"
