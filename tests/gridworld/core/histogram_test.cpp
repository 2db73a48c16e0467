// Distributions, and the histograms that show them.

#include "core/histogram.h"
#include "core/measures.h"
#include "support/testing.h"

#include <gridworld/gridworld.h>

#include <algorithm>
#include <cmath>
#include <limits>

using namespace gridworld;
using host::Histogram;

namespace {

QString describeBins(const std::vector<double>& values) {
    QStringList bins;
    for (const auto& [from, to, count] : Histogram::of(values).bins) {
        if (count > 0) {
            bins << QString("%1..%2:%3").arg(from).arg(to).arg(count);
        }
    }
    return bins.join(u' ');
}

}  // namespace

class HistogramTest : public QObject {
    Q_OBJECT

private slots:
    void binsBeginAtRoundNumbers() {
        QCOMPARE(describeBins({3, 1, 3}), "1..2:1 3..4:2");
        QCOMPARE(describeBins({-5, 0, 9, 10, 250}), "-10..0:1 0..10:2 10..20:1 250..260:1");
        QCOMPARE(describeBins({0.3, 0.7, 2.5}), "0.3..0.4:1 0.7..0.8:1 2.5..2.6:1");
        QCOMPARE(describeBins({0, 0}), "0..1:2");
        QCOMPARE(describeBins({0.25}), "0.25..0.3:1");
    }

    void whatIsNoNumberIsLeftOut() {
        const Histogram histogram = Histogram::of({std::nan(""), 4, std::numeric_limits<double>::infinity(), 1});
        QCOMPARE(histogram.count, 2);
        QCOMPARE(histogram.median, 2.5);
        QVERIFY(Histogram::of({std::nan("")}).bins.empty());
        QVERIFY(!Histogram::of({}).median);
    }

    void everyValueIsInItsBinWhateverTheScale() {
        Random random(1);
        for (int round = 0; round < 600; ++round) {
            const double scale = std::pow(10.0, random.nextInt(620) - 313);
            const double middle = round % 2 == 0 ? 0 : scale;
            const double spread = round % 3 == 0 ? scale : scale * std::pow(10.0, -random.nextInt(18));
            std::vector<double> values(1 + random.nextInt(40));
            std::ranges::generate(values, [&] { return random.normal(middle, spread); });
            const Histogram histogram = Histogram::of(values);
            QVERIFY(std::ssize(histogram.bins) <= Histogram::MAX_BINS);
            std::int64_t total = 0;
            for (const Histogram::Bin& bin : histogram.bins) {
                const auto isInBin = [&](double value) { return value >= bin.from && value < bin.to; };
                QCOMPARE(bin.count, std::ranges::count_if(values, isInBin));
                total += bin.count;
            }
            QCOMPARE(total, std::ssize(values));
        }
    }

    void aDistributionIsDeclaredAsAMeasureIs() {
        const StepPhase phase("turning", StepPhase::AfterActors, "", [](World& /*world*/) {});
        const auto directions = [](const World& world) { return world.getValues<Bug>(&Bug::getDirection); };
        Registry registry;
        registry.addDistribution({"direction", "", directions}, phase);
        World world;
        world.add<Bug>({0, 0}).setDirection(90);
        world.add<Rock>({0, 1});
        QVERIFY(host::distributionsOf(world, registry).empty());
        world.addPhase(phase);
        const Histogram histogram = host::readDistribution(host::distributionsOf(world, registry).at(0), world);
        QCOMPARE(histogram.count, 1);
        QCOMPARE(histogram.median, 90);
        QVERIFY_THROWS_EXCEPTION(Error, registry.addMeasure({"direction", "", &World::getActorCount}));
        QVERIFY_THROWS_EXCEPTION(Error, host::findMeasure(u"direction", registry));
    }
};

GRIDWORLD_SUITE(HistogramTest, QCoreApplication)
#include "histogram_test.moc"
