#include "window/panels/histogram_panel.h"

#include "text/numbers.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr QRgb BAR = 0xff4f86c6;
constexpr QRgb BAR_BEING_READ = 0xffe08a2e;

}  // namespace

HistogramPanel::HistogramPanel() {
    setAccessibleName(tr("Histogram"));
    setMouseTracking(true);
    setMinimumSize(200, 130);
}

void HistogramPanel::showHistogram(const QString& title, host::Histogram histogram) {
    m_title = title;
    m_histogram = std::move(histogram);
    QStringList bins;
    for (const host::Histogram::Bin& bin : m_histogram.bins) {
        bins << describe(bin);
    }
    setAccessibleDescription(bins.join(QLatin1String("; ")));
    update();
}

std::pair<double, double> HistogramPanel::extentOf(const host::Histogram::Bin& bin) const {
    if (m_histogram.isOfWholeNumbers && bin.to == bin.from + 1) {
        return {bin.from - 0.5, bin.from + 0.5};
    }
    return {bin.from, bin.to};
}

QString HistogramPanel::describe(const host::Histogram::Bin& bin) const {
    const QString count = host::formatCount(bin.count);
    const QString from = host::formatReal(bin.from);
    if (!m_histogram.isOfWholeNumbers) {
        return tr("From %2 to below %3: %1").arg(count, from, host::formatReal(bin.to));
    }
    if (bin.to == bin.from + 1) {
        return tr("At %2: %1").arg(count, from);
    }
    return tr("From %2 to %3: %1").arg(count, from, host::formatReal(bin.to - 1));
}

PlotAxes HistogramPanel::paintChart(QPainter& painter, QRect bounds, const QPalette& colors,
                                    const host::Histogram::Bin* marked) const {
    const std::vector<host::Histogram::Bin>& bins = m_histogram.bins;
    PlotAxes::Axis across{.title = m_title, .wholeNumbers = m_histogram.isOfWholeNumbers};
    PlotAxes::Axis up{.title = tr("No values at this step"), .wholeNumbers = true};
    if (!bins.empty()) {
        across.minimum = extentOf(bins.front()).first;
        across.maximum = extentOf(bins.back()).second;
        up.maximum = 1.05 * static_cast<double>(std::ranges::max(bins, {}, &host::Histogram::Bin::count).count);
        up.title = tr("Count (%1 in all)").arg(host::formatCount(m_histogram.count));
    }
    if (marked != nullptr) {
        up.title = describe(*marked);
    }
    PlotAxes axes(painter, bounds, across, up);
    axes.paint(painter, colors);
    for (const host::Histogram::Bin& bin : bins) {
        const auto [from, to] = extentOf(bin);
        QRectF bar(axes.pointAt(from, static_cast<double>(bin.count)), axes.pointAt(to, 0));
        if (bin.count > 0) {
            bar.setTop(std::min(bar.top(), bar.bottom() - 2));  // Even one value among thousands must show.
        }
        painter.fillRect(bar.adjusted(1, 0, 0, 0), QColor(&bin == marked ? BAR_BEING_READ : BAR));
    }
    return axes;
}

void HistogramPanel::paintEvent(QPaintEvent* /*event*/) {
    const auto read = std::ranges::find_if(m_histogram.bins, [this](const host::Histogram::Bin& bin) {
        const auto [from, to] = extentOf(bin);
        return m_readAt && m_axes.valueAt(*m_readAt) >= from && m_axes.valueAt(*m_readAt) < to;
    });
    QPainter painter(this);
    m_axes = paintChart(painter, rect(), palette(), read != m_histogram.bins.end() ? &*read : nullptr);
}

void HistogramPanel::mouseMoveEvent(QMouseEvent* event) {
    m_readAt = event->position().x();
    update();
}

void HistogramPanel::leaveEvent(QEvent* /*event*/) {
    m_readAt.reset();
    update();
}

}  // namespace gridworld::app
