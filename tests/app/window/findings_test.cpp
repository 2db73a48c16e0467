// What Experiment says about luck, on made-up results whose true cause is known.

#include "window/experiment/findings.h"

#include "experiment/significance.h"
#include "support/testing.h"

#include <gridworld/standard_registry.h>

#include <cmath>

using namespace gridworld;
using namespace gridworld::app;

namespace {

enum class Quantity : std::uint8_t { Wins, RareWins, WinsOfTheBestSide, Leads, Measure, SkewedMeasure, Actors };

/// The row of a run on which the parameter has no effect.
Row randomRow(Quantity result, Random& random) {
    const Color either = random.chance(0.5) ? Color::RED : Color::BLUE;
    switch (result) {
    case Quantity::Wins:
        return {.outcome = RunOutcome::Won, .winner = either};
    case Quantity::RareWins:
        return {.outcome = RunOutcome::Won, .winner = random.chance(0.15) ? Color::RED : Color::BLUE};
    case Quantity::WinsOfTheBestSide:
        return {.outcome = RunOutcome::Won, .winner = getSideColor(random.nextInt(6))};
    case Quantity::Leads:
        return {.leaders = {{{.side = either}, 9}}};
    case Quantity::Measure:
        return {.measures = {random.nextDouble() + random.nextDouble()}};
    case Quantity::SkewedMeasure:
        return {.measures = {-std::log(1 - random.nextDouble())}};
    case Quantity::Actors:
        break;
    }
    return {.actors = random.nextInt(20)};
}

Plan planFor(Quantity result, int values, int runs) {
    Plan plan;
    plan.world = {.scenario = result == Quantity::Actors ? "bugs" : "duel", .rows = 8, .cols = 10};
    plan.runs = runs;
    Variation variation{{"archer.hit"}, {}};
    if (result == Quantity::Wins || result == Quantity::RareWins) {
        variation.key.side = Color::RED;
    }
    for (int index = 0; index < values; ++index) {
        variation.values.push_back(index / 100.0);
    }
    plan.variations = {variation};
    if (result == Quantity::Measure || result == Quantity::SkewedMeasure) {
        plan.measures = QStringList{"count.Archer"};
    }
    return plan;
}

RunningMean meanOf(std::initializer_list<double> values) {
    RunningMean mean;
    for (const double value : values) {
        mean.add(value);
    }
    return mean;
}

}  // namespace

class FindingsTest : public QObject {
    Q_OBJECT

    const Registry m_registry = standardRegistry();

    bool rulesOutLuck(const Plan& plan, const Summary& summary) const {
        return Findings{plan, summary}.answer(m_registry, {}).contains("Luck is unlikely");
    }

private slots:
    void luckIsRuledOutWronglyOneTimeInTwenty_data() {
        QTest::addColumn<Quantity>("result");
        QTest::addColumn<int>("values");
        QTest::addColumn<int>("runs");
        for (const Quantity result : {Quantity::Wins, Quantity::RareWins, Quantity::WinsOfTheBestSide, Quantity::Leads,
                                      Quantity::Measure, Quantity::SkewedMeasure, Quantity::Actors}) {
            for (const auto& [values, runs] : {std::pair{2, 30}, {5, 30}, {11, 10}, {21, 30}}) {
                QTest::addRow("result %d, %d values", static_cast<int>(result), values) << result << values << runs;
            }
        }
    }

    void luckIsRuledOutWronglyOneTimeInTwenty() {
        QFETCH(const Quantity, result);
        QFETCH(const int, values);
        QFETCH(const int, runs);
        constexpr int EXPERIMENTS = 2000;
        const Plan plan = planFor(result, values, runs);
        const Summary empty(Sweep(plan, m_registry));
        Random random(1);
        int falseAlarms = 0;
        for (int experiment = 0; experiment < EXPERIMENTS; ++experiment) {
            Summary summary = empty;
            for (int run = 1; run <= values * runs; ++run) {
                Row row = randomRow(result, random);
                row.run = run;
                summary.add(row);
            }
            falseAlarms += rulesOutLuck(plan, summary) ? 1 : 0;
        }
        const double percent = 100.0 * falseAlarms / EXPERIMENTS;
        qInfo("%.1f%% false alarms", percent);
        QVERIFY(percent >= 3 && percent <= 7);
    }

    void aRealDifferenceIsFound() {
        const Plan plan = planFor(Quantity::Wins, 2, 30);
        Summary summary(Sweep(plan, m_registry));
        for (int run = 1; run <= 60; ++run) {
            const bool redWins = run <= 21 || run > 49;
            summary.add({.run = run, .outcome = RunOutcome::Won, .winner = redWins ? Color::RED : Color::BLUE});
        }
        QVERIFY(rulesOutLuck(plan, summary));
    }

    void pValuesAreThoseOfTheClosedForms() {
        // With two degrees of freedom, the tail of chi-squared is exp(-x / 2), and that of F is a power.
        QCOMPARE(pValueOfRates({{10, 20}, {5, 20}, {15, 20}}), std::exp(-10.0 * 59 / 60 / 2));
        QCOMPARE(pValueOfRates({{21, 30}, {11, 30}}), std::erfc(std::sqrt(59.0 * 300 * 300 / (900 * 32 * 28) / 2)));
        QCOMPARE(pValueOfMeans({meanOf({1, 2, 3}), meanOf({2, 3, 4}), meanOf({6, 7, 8})}), std::pow(6.0 / 48, 3));
        QCOMPARE(pValueOfMeans({meanOf({0, 3, 6}), meanOf({1, 4, 7}), meanOf({2, 5, 8})}), std::pow(54.0 / 60, 3));
    }

    void rareWinsGetTheirExactChance() {
        // All three wins fall in one of the three groups in 3 * C(30, 3) of the C(90, 3) ways.
        const double exact = 3.0 * (30 * 29 * 28) / (90 * 89 * 88);
        QVERIFY(std::abs(pValueOfRates({{0, 30}, {0, 30}, {3, 30}}) - exact) < 0.015);
        QVERIFY(std::abs(pValueOfRates({{30, 30}, {27, 30}, {30, 30}}) - exact) < 0.015);
        QVERIFY(pValueOfRates({{0, 30}, {0, 30}, {7, 30}}) < SIGNIFICANCE_LEVEL);
    }

    void tooLittleEvidenceCouldBeLuck() {
        QCOMPARE(pValueOfRates({{0, 9}, {0, 9}, {0, 0}}), 1);
        QCOMPARE(pValueOfMeans({meanOf({1, 2})}), 1);
        QVERIFY(pValueOfMeans({meanOf({1}), meanOf({50}), meanOf({900})}) > SIGNIFICANCE_LEVEL);
        QVERIFY(pValueOfMeans({meanOf({0, 0}), meanOf({1, 1})}) > SIGNIFICANCE_LEVEL);
        QVERIFY(pValueOfMeans({meanOf({0, 0, 0, 0}), meanOf({1, 1, 1, 1})}) < SIGNIFICANCE_LEVEL);
    }
};

GRIDWORLD_SUITE(FindingsTest, QCoreApplication)
#include "findings_test.moc"
