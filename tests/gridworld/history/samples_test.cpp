// The chart's samples keep the low and the high of every series, however they are thinned.

#include "history/history.h"
#include "support/testing.h"

#include <gridworld/gridworld.h>

#include <algorithm>

using namespace gridworld;
using namespace gridworld::host;

namespace {

const WorldVariable<double> level{"test.level", 0, ""};

class Pawn : public Actor {
public:
    Pawn() : Actor(Color::RED) {}
    void act() override {}
    bool holdsSide() const override { return true; }
};

/// Gives the level a random value, and the world from zero to four actors of the class @p T.
template <class T>
void flicker(World& world) {
    world.clear();
    world.set(level, world.getRandom().nextDouble() - 0.5);
    for (int count = world.getRandom().nextInt(5); count > 0; --count) {
        world.add<T>({0, count});
    }
}

/// The lowest and highest of @p values after the step @p before and before the step @p after.
std::pair<double, double> rangeBetween(const std::vector<double>& values, std::int64_t before, std::int64_t after) {
    const auto [low, high] = std::minmax_element(values.begin() + before + 1, values.begin() + after);
    return {*low, *high};
}

std::pair<double, double> pairOf(std::optional<Range> range) {
    return range ? std::pair(range->minimum, range->maximum) : std::pair(0.0, 0.0);
}

}  // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void eachSampleHasTheRangeOfTheStepsSkippedBeforeIt_data() {
        QTest::addColumn<bool>("hasSides");
        QTest::newRow("sides") << true;
        QTest::newRow("types") << false;
    }

    void eachSampleHasTheRangeOfTheStepsSkippedBeforeIt() {
        QFETCH(const bool, hasSides);
        const Registry registry;
        World world(1, 5);
        world.addPhase({"test.flicker", StepPhase::AfterActors, "", hasSides ? flicker<Pawn> : flicker<Rock>});
        History history(world, registry);
        std::vector<double> levels{0};
        std::vector<double> counts{0};
        while (history.world().getStep() < 5003) {
            history.step();
            levels.push_back(history.world().get(level));
            counts.push_back(history.world().getActorCount());
            if (history.world().getStep() % 1777 == 0) {
                history.edit({"Nothing"}, [](World& /*edited*/) { return true; });
            }
        }

        const std::vector<SamplePointer> all = history.runLog().samples;
        QVERIFY(all.size() < 600);
        for (const std::vector<SamplePointer>& samples : {all, thinnedOut(all, 37, 0)}) {
            for (std::size_t index = 1; index < samples.size(); ++index) {
                const std::int64_t before = samples[index - 1]->step;
                const Sample& sample = *samples[index];
                QCOMPARE(sample.skipped.sampleCount, sample.step - before - 1);
                if (sample.skipped.sampleCount == 0) {
                    continue;
                }
                QCOMPARE(pairOf(sample.skipped.of(host::Series::ofMeasure("test.level"))),
                         rangeBetween(levels, before, sample.step));
                QVERIFY(sample.follows(*samples[index - 1]));
                const std::optional<Range> actors = sample.skipped.of(samples.back()->counts.front().series);
                QCOMPARE(pairOf(actors), rangeBetween(counts, before, sample.step));
            }
        }
    }
};

GRIDWORLD_SUITE(SamplesTest, QCoreApplication)
#include "samples_test.moc"
