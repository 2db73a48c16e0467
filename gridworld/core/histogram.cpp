#include "core/histogram.h"

#include "text/numbers.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridworld::host {
namespace {

double binWidthFor(double least, double greatest, bool areWhole) {
    constexpr double SPANS = Histogram::MAX_BINS - 2;
    const double size = std::max(std::abs(least), std::abs(greatest));
    double width = (greatest / SPANS) - (least / SPANS);
    if (areWhole) {
        width = std::max(width, 1.0);
    } else if (width == 0) {
        width = size / 10;
    }
    // The edges of narrower bins could not be told apart.
    return nextRoundNumber(std::max({width, size * 1e-12, 1e-300}));
}

/// It is rounded as it would be typed, so that 3 times 0.1 is 0.3.
double edgeAt(double position, double width) {
    constexpr double GREATEST = 1.79e308;
    return QString::number(std::clamp(position * width, -GREATEST, GREATEST), 'g', 15).toDouble() + 0.0;
}

double medianOf(std::vector<double>& values) {
    const auto upper = values.begin() + (std::ssize(values) / 2);
    std::ranges::nth_element(values, upper);
    if (values.size() % 2 == 1) {
        return *upper;
    }
    return std::midpoint(*std::max_element(values.begin(), upper), *upper);
}

}  // namespace

Histogram Histogram::of(std::vector<double> values) {
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    Histogram histogram;
    if (values.empty()) {
        return histogram;
    }
    histogram.count = std::ssize(values);
    histogram.isOfWholeNumbers = std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
    histogram.median = medianOf(values);

    const auto [least, greatest] = std::ranges::minmax(values);
    const double width = binWidthFor(least, greatest, histogram.isOfWholeNumbers);
    // Rounding may put a value in the next bin, so there is a spare one at each end.
    const double first = std::floor(least / width) - 1;
    std::vector<Bin>& bins = histogram.bins;
    for (int index = 0; first + index <= std::floor(greatest / width) + 1; ++index) {
        bins.push_back({edgeAt(first + index, width), edgeAt(first + index + 1, width)});
    }
    for (const double value : values) {
        const auto next = std::ranges::upper_bound(bins.begin() + 1, bins.end(), value, {}, &Bin::from);
        ++std::prev(next)->count;
    }
    while (bins.back().count == 0) {
        bins.pop_back();
    }
    bins.erase(bins.begin(), std::ranges::find_if(bins, [](const Bin& bin) { return bin.count > 0; }));
    return histogram;
}

}  // namespace gridworld::host
