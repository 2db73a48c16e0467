// The means over time that Experiment plots.

#include "experiment/curve.h"
#include "support/testing.h"

#include <gridworld/random.h>

#include <algorithm>

using namespace gridworld;
using namespace gridworld::app;

namespace {

/// The curve of a run whose value is its step.
Curve risingFor(std::int64_t lastStep) {
    Curve curve{.lastStep = lastStep, .last = lastStep};
    for (std::int64_t step = 0; step <= lastStep; ++step) {
        if (curve.isDue(step)) {
            curve.add(step);
        }
    }
    return curve;
}

}  // namespace

class CurveTest : public QObject {
    Q_OBJECT

private slots:
    void aRunThatHasEndedKeepsItsLastValue() {
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            MeanCurve mean;
            std::vector<std::int64_t> lengths(1 + random.nextInt(6));
            for (std::int64_t& length : lengths) {
                length = random.nextInt(random.chance(0.5) ? 20 : 3000);
                mean.add(risingFor(length));
            }
            const std::vector<MeanCurve::Point> points = mean.points();
            QVERIFY(points.size() <= Curve::MAX_POINTS + 1);
            QCOMPARE(points.front().step, 0);
            QCOMPARE(points.back().step, std::ranges::max(lengths));
            for (const MeanCurve::Point& point : points) {
                RunningMean expected;
                for (const std::int64_t length : lengths) {
                    expected.add(static_cast<double>(std::min(point.step, length)));
                }
                QCOMPARE(point.mean.count(), expected.count());
                QCOMPARE(point.mean.mean(), expected.mean());
            }
        }
    }

    void failedRunsAndMissingValuesAreLeftOut() {
        MeanCurve mean;
        mean.add({});
        QVERIFY(mean.points().empty());
        mean.add({.points = {4, std::nullopt}, .lastStep = 1});
        mean.add({.points = {2, 6, 8}, .lastStep = 2, .last = 8});
        QCOMPARE(mean.points().at(0).mean.mean(), 3);
        QCOMPARE(mean.points().at(1).mean.mean(), 6);
        QCOMPARE(mean.points().at(2).mean.count(), 1);
    }
};

GRIDWORLD_SUITE(CurveTest, QCoreApplication)
#include "curve_test.moc"
