#include "window/panels/chart_painter.h"

#include "paint/colors.h"
#include "window/common/theme.h"

#include <QPainter>

#include <algorithm>
#include <map>
#include <span>

namespace gridworld::app {
namespace {

constexpr int MIN_LIGHTNESS_ON_DARK = 150;
constexpr std::size_t MAX_NAMED_LINES = 6;

/// Only this many of the strongest sides get smooth, heavy lines. More would be slow to paint and hard to read.
constexpr std::size_t MAX_HEAVY_LINES = 6;

/// One line on the chart. It has several pieces if it had no value for a while.
class ChartLine {
public:
    /// Adds the sample at @p index, with its @p value and the range of the steps that were @p skipped before it.
    void add(std::size_t index, std::int64_t step, std::optional<double> value, std::optional<Range> skipped) {
        if (!value && !skipped) {
            return;
        }
        if (m_pieces.empty() || m_nextIndex != index) {
            m_pieces.emplace_back();
        }
        QPolygonF& piece = m_pieces.back();
        const auto x = static_cast<double>(step);
        if (skipped) {
            // The line visits a low or a high only if it wouldn't pass that value anyway.
            QPointF previous(x, value.value_or(skipped->minimum));
            if (!piece.isEmpty()) {
                previous = piece.last();
            }
            const double next = value.value_or(previous.y());
            const double between = (previous.x() + x) / 2;
            if (piece.isEmpty() || skipped->minimum < std::min(previous.y(), next)) {
                piece << QPointF(between, skipped->minimum);
            }
            if (skipped->maximum > std::max(previous.y(), next)) {
                piece << QPointF(between, skipped->maximum);
            }
            m_peak = std::max(m_peak, skipped->maximum);
        }
        if (value) {
            piece << QPointF(x, *value);
            m_peak = std::max(m_peak, *value);
            m_nextIndex = index + 1;
        }
    }

    /// Ends the present piece, because the next sample doesn't follow on from it.
    void breakOff() { m_nextIndex = 0; }

    double peak() const { return m_peak; }

    /// The pieces, in pixels.
    std::vector<QPolygonF> piecesOn(const PlotAxes& axes) const {
        std::vector<QPolygonF> pieces = m_pieces;
        for (QPolygonF& piece : pieces) {
            for (QPointF& point : piece) {
                point = axes.pointAt(point.x(), point.y());
            }
        }
        return pieces;
    }

private:
    std::vector<QPolygonF> m_pieces;  ///< Their points are steps and values.
    std::size_t m_nextIndex = 0;
    double m_peak = 0;
};

/// Whether steps before the sample at @p index have not been sampled, as while the past is being replayed.
bool followsGap(const std::vector<host::SamplePointer>& samples, std::size_t index) {
    return index > 0 && !samples[index]->follows(*samples[index - 1]);
}

/// The line of each side or type, from the lowest peak to the highest.
std::vector<std::pair<host::Series, ChartLine>> linesOfCounts(const std::vector<host::SamplePointer>& samples,
                                                              const Overview& overview) {
    std::map<host::Series, ChartLine> bySeries;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const host::Sample& sample = *samples[index];
        if (followsGap(samples, index)) {
            for (auto& [series, line] : bySeries) {
                line.breakOff();
            }
        }
        const std::span<const host::SeriesValue> counts = overview.countsIn(sample);
        for (const auto& [series, count] : counts) {
            bySeries[series].add(index, sample.step, count, sample.skipped.of(series));
        }
        for (const auto& [series, range] : sample.skipped.ranges) {
            const bool isListed = std::ranges::count(counts, series, &host::SeriesValue::series) > 0;
            if (overview.isCounted(series) && !isListed) {
                bySeries[series].add(index, sample.step, sample.valueOf(series), range);
            }
        }
    }
    std::vector<std::pair<host::Series, ChartLine>> lines(bySeries.begin(), bySeries.end());
    std::ranges::stable_sort(lines, {}, [](const auto& line) { return line.second.peak(); });
    return lines;
}

/// Drawing several thin lines is many times faster than drawing one with a wide pen.
void paintChartPiece(QPainter& painter, const QPolygonF& piece, QRgb color, bool isHeavy, const QPalette& palette) {
    // A pen of no width is the quickest, but in an enlarged picture it would still be one pixel wide.
    const double width = painter.worldTransform().isScaling() ? 1 : 0;
    if (!isDark(palette) && isPale(color)) {
        painter.setPen(QPen(QColor(INK), width));
        painter.drawPolyline(piece.translated(0, 1.2));
        painter.drawPolyline(piece.translated(0, -1.8));
    }
    painter.setPen(QPen(colorOnChart(color, palette), width));
    painter.drawPolyline(piece);
    if (isHeavy) {
        painter.drawPolyline(piece.translated(0, -0.8));
    }
}

ChartLine lineOfMeasure(const std::vector<host::SamplePointer>& samples, const QString& name) {
    const auto series = host::Series::ofMeasure(name);
    ChartLine line;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const host::Sample& sample = *samples[index];
        if (followsGap(samples, index)) {
            line.breakOff();
        }
        line.add(index, sample.step, sample.valueOf(series), sample.skipped.of(series));
    }
    return line;
}

void paintDashed(QPainter& painter, const ChartLine& line, const PlotAxes& axes, Color color, const QPalette& palette) {
    QColor shade = colorOnChart(toRgb(color), palette);
    if (isPale(shade.rgb()) && !isDark(palette)) {
        shade = shade.darker();
    }
    shade.setAlpha(190);
    painter.setPen(QPen(shade, 1, Qt::DashLine));
    for (const QPolygonF& piece : line.piecesOn(axes)) {
        painter.drawPolyline(piece);
    }
}

/// The part of the stack that one side or type has at one step.
struct Band {
    Color color;
    double bottom = 0;
    double top = 0;
};

/// The bands are in order of colour, so that they don't change places from step to step.
std::vector<Band> bandsOf(const host::Sample& sample, const Overview& overview) {
    std::map<Color, double> counts;
    double all = 0;
    for (const host::SeriesValue& count : overview.countsIn(sample)) {
        counts[overview.colorOfSeries(count.series)] = count.amount();
        all += count.amount();
    }
    std::vector<Band> bands;
    double bottom = 0;
    for (const auto& [color, count] : counts) {
        const double top = bottom + (count / std::max(all, 1.0));
        bands.push_back({color, bottom, top});
        bottom = top;
    }
    return bands;
}

}  // namespace

QColor colorOnChart(QRgb color, const QPalette& palette) {
    const QColor own(color);
    if (!isDark(palette)) {
        return own;
    }
    return QColor::fromHsl(own.hslHue(), own.hslSaturation(), std::max(own.lightness(), MIN_LIGHTNESS_ON_DARK));
}

void ChartPainter::paintLines() const {
    if (overview.samples.empty()) {
        return;
    }
    // About one sample for each pixel across is enough.
    const auto pixels = static_cast<std::size_t>(std::max(axes.area().width(), 1.0));
    const auto lines = linesOfCounts(host::thinnedOut(overview.samples, pixels, overview.step), overview);
    painter.save();
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto& [series, line] = lines[index];
        bool isHeavy = index + MAX_HEAVY_LINES >= lines.size();
        if (pickedSide) {
            isHeavy = series.side == pickedSide;
        }
        const bool isFaded = pickedSide && !isHeavy;
        painter.setRenderHint(QPainter::Antialiasing, isHeavy);
        painter.setOpacity(isFaded ? 0.25 : 1);
        for (const QPolygonF& piece : line.piecesOn(axes)) {
            paintChartPiece(painter, piece, toRgb(overview.colorOfSeries(series)), isHeavy, palette);
        }
    }
    painter.restore();
}

void ChartPainter::paintShares() const {
    double left = axes.area().left();
    for (std::size_t index = 0; index < overview.samples.size(); ++index) {
        const host::SamplePointer& sample = overview.samples[index];
        const double right = std::round(axes.pointAt(static_cast<double>(sample->step), 0).x()) + 1;
        if (followsGap(overview.samples, index)) {
            left = std::max(left, right - 1);
        }
        if (right <= left) {
            continue;
        }
        for (const auto& [side, bottom, top] : bandsOf(*sample, overview)) {
            QColor color(toRgb(side));
            const bool isFaded = pickedSide && side != pickedSide;
            color.setAlpha(isFaded ? 70 : 255);
            painter.fillRect(QRectF(QPointF(left, std::round(axes.pointAt(0, top).y())),
                                    QPointF(right, std::round(axes.pointAt(0, bottom).y()))),
                             color);
        }
        left = right;
    }
}

void ChartPainter::paintMeasure(const QString& name, Color color) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPolygonF& piece : lineOfMeasure(overview.samples, name).piecesOn(axes)) {
        paintChartPiece(painter, piece, toRgb(color), true, palette);
    }
    painter.restore();
}

void ChartPainter::paintOtherLines() const {
    if (!overview.otherFuture || overview.otherFuture->samples.empty()) {
        return;
    }
    const auto pixels = static_cast<std::size_t>(std::max(axes.area().width() / 3, 1.0));
    const auto lines = linesOfCounts(host::thinnedOut(overview.otherFuture->samples, pixels, 0), overview);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [series, line] : std::span(lines).last(std::min(lines.size(), MAX_HEAVY_LINES))) {
        const bool hasLook = series.side || overview.typeLooks.contains(series);
        if (hasLook) {
            paintDashed(painter, line, axes, overview.colorOfSeries(series), palette);
        }
    }
    const double fork = axes.pointAt(static_cast<double>(overview.otherFuture->forkStep), 0).x();
    painter.setPen(QPen(QColor(EDIT_MARK), 1.5));
    painter.drawLine(QPointF(fork, axes.area().top()), QPointF(fork, axes.area().bottom()));
    painter.restore();
}

void ChartPainter::paintOtherMeasure(const QString& name, Color color) const {
    if (overview.otherFuture) {
        paintDashed(painter, lineOfMeasure(overview.otherFuture->samples, name), axes, color, palette);
    }
}

void ChartPainter::paintFuture() const {
    if (overview.samples.empty() || overview.samples.back()->step <= overview.step) {
        return;
    }
    QRectF future = axes.area().adjusted(0, 1, 0, 0);
    future.setLeft(axes.pointAt(static_cast<double>(overview.step), 0).x());
    QColor veil = palette.color(QPalette::Window);
    veil.setAlpha(195);
    painter.fillRect(future, veil);
    painter.fillRect(QRectF(future.topLeft(), QSizeF(1, future.height())), palette.color(QPalette::Text));
}

void ChartPainter::paintNames(bool isStacked) const {
    const auto present = std::ranges::lower_bound(overview.samples, overview.step, {}, &host::Sample::step);
    if (present == overview.samples.end() || overview.samples.size() == 1) {
        return;
    }
    const std::vector<Band> bands = bandsOf(**present, overview);
    const QRectF area = axes.area().adjusted(2, 2, -2, -2);
    const std::span<const host::SeriesValue> counts = overview.countsIn(**present);
    std::vector<QRectF> taken;
    for (const host::SeriesValue& count : counts.first(std::min(counts.size(), MAX_NAMED_LINES))) {
        const Band& band = *std::ranges::find(bands, overview.colorOfSeries(count.series), &Band::color);
        double height = count.amount();
        if (isStacked) {
            height = (band.bottom + band.top) / 2;
        }
        const QPointF point = axes.pointAt(static_cast<double>(overview.step), height);
        const QString name = painter.fontMetrics().elidedText(overview.titleOfSeries(count.series), Qt::ElideRight,
                                                              qRound(area.width() / 2));
        QRectF box(QPointF(), painter.fontMetrics().size(0, name) + QSize(6, 0));
        box.moveCenter(point);
        box.moveRight(std::min(point.x() + box.width() + 4, area.right()));
        box.moveTop(std::max(std::min(box.top(), area.bottom() - box.height()), area.top()));
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
            QColor backing = palette.color(QPalette::Base);
            backing.setAlpha(200);
            painter.fillRect(box, backing);
            painter.setPen(palette.color(QPalette::Text));
            painter.drawText(box, Qt::AlignCenter, name);
            taken.push_back(box);
        }
    }
}

}  // namespace gridworld::app
