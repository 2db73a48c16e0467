#include "window/panels/chart_scales.h"

#include "paint/colors.h"
#include "window/panels/chart_painter.h"

#include <QObject>

#include <algorithm>

namespace gridworld::app {
namespace {

/// A line gets another axis than one whose values are more than this many times as large.
constexpr double MAX_RATIO_ON_ONE_AXIS = 6;

/// The counts, or one measure.
struct ChartedRange {
    Range range{0, 0};
    const ChartChoice::Measure* measure = nullptr;

    double size() const { return std::max(-range.minimum, range.maximum); }
};

ChartedRange rangeOfCounts(const std::vector<host::SamplePointer>& samples, const Overview& overview) {
    ChartedRange counts{{0, 10}};
    for (const host::SamplePointer& sample : samples) {
        for (const host::SeriesValue& count : overview.countsIn(*sample)) {
            host::widen(counts.range, {0, count.amount()});
        }
        for (const auto& [series, range] : sample->skipped.ranges) {
            if (overview.isCounted(series)) {
                host::widen(counts.range, range);
            }
        }
    }
    return counts;
}

ChartedRange rangeOfMeasure(const std::vector<host::SamplePointer>& samples, const ChartChoice::Measure& measure) {
    const auto series = host::Series::ofMeasure(measure.name);
    ChartedRange line{.measure = &measure};
    for (const host::SamplePointer& sample : samples) {
        const double value = sample->valueOf(series).value_or(0);
        host::widen(line.range, {value, value});
        host::widen(line.range, sample->skipped.of(series).value_or(Range{0, 0}));
    }
    return line;
}

/// The size of the line just below the widest gap between the sizes of @p lines, if that gap calls for two axes.
std::optional<double> findGap(const std::vector<ChartedRange>& lines) {
    std::vector<double> sizes;
    for (const ChartedRange& line : lines) {
        if (line.size() > 0) {
            sizes.push_back(line.size());
        }
    }
    std::ranges::sort(sizes);
    std::optional<double> below;
    double widest = MAX_RATIO_ON_ONE_AXIS;
    for (std::size_t index = 1; index < sizes.size(); ++index) {
        if (sizes[index] / sizes[index - 1] > widest) {
            widest = sizes[index] / sizes[index - 1];
            below = sizes[index - 1];
        }
    }
    return below;
}

PlotAxes::Axis axisOf(const std::vector<ChartedRange>& lines, const Overview& overview, const QPalette& palette) {
    PlotAxes::Axis axis;
    Range all{0, 0};
    bool areAllShares = true;
    for (const ChartedRange& line : lines) {
        host::widen(all, line.range);
        areAllShares = areAllShares && line.measure != nullptr && overview.shares.contains(line.measure->name);
        if (line.measure != nullptr) {
            axis.keys.push_back(
                {titleOfMeasure(line.measure->name), colorOnChart(toRgb(line.measure->color), palette)});
        } else {
            axis.title = QObject::tr("Actors");
            axis.wholeNumbers = true;
        }
    }
    axis.minimum = all.minimum * 1.05;
    axis.maximum = all.maximum * 1.05;
    if (areAllShares) {
        axis.format = percentageOnAxis;
    }
    return axis;
}

PlotAxes::Axis axisOfPercentages(const ChartedRange& counts, const Overview& overview) {
    const QString title = overview.isByLand ? QObject::tr("Land") : QObject::tr("Share");
    const auto withPercentSign = [](double percent) { return QString::number(percent) + u'%'; };
    return {0, std::min(counts.size() * 1.05, 100.0), title, true, withPercentSign};
}

}  // namespace

ChartScales ChartScales::of(const ChartChoice& choice, const Overview& overview, const QPalette& palette) {
    std::vector<host::SamplePointer> samples = overview.samples;
    if (overview.otherFuture) {
        std::ranges::copy(overview.otherFuture->samples, std::back_inserter(samples));
    }
    std::vector<ChartedRange> lines;
    if (choice.hasCounts) {
        lines.push_back(rangeOfCounts(samples, overview));
    }
    for (const ChartChoice::Measure& measure : choice.measures) {
        lines.push_back(rangeOfMeasure(samples, measure));
    }

    const bool hasPercentages = choice.hasCounts && overview.hasShareSamples;
    const std::optional<double> gap = findGap(lines);
    ChartScales scales;
    std::vector<ChartedRange> onLeft;
    std::vector<ChartedRange> onRight;
    for (const ChartedRange& line : lines) {
        const bool isAcrossGap = gap && (line.size() > *gap) != (lines.front().size() > *gap);
        if (line.measure != nullptr && (hasPercentages || isAcrossGap)) {
            onRight.push_back(line);
            scales.measuresOnRight << line.measure->name;
        } else {
            onLeft.push_back(line);
        }
    }
    scales.left = hasPercentages ? axisOfPercentages(lines.front(), overview) : axisOf(onLeft, overview, palette);
    if (!onRight.empty()) {
        scales.right = axisOf(onRight, overview, palette);
        scales.right->maximum *= 1.25;  // Otherwise the highest line of each axis would hide that of the other.
    }
    return scales;
}

}  // namespace gridworld::app
