#include "window/panels/chart_panel.h"

#include "core/measures.h"
#include "paint/colors.h"
#include "text/numbers.h"
#include "window/panels/chart_painter.h"
#include "window/panels/chart_scales.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr std::size_t MAX_READOUT_SIDES = 6;

}  // namespace

ChartPanel::ChartPanel(Simulation& simulation, const MapView& view)
    : m_simulation(simulation),
      m_view(view),
      m_stacked(new QCheckBox(tr("Stacked shares"))),
      m_shown(simulation.report()->overview) {
    setAccessibleName(tr("Chart of each side's strength"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(200, 130);
    m_stacked->setAccessibleName(m_stacked->text());
    auto* corner = new QVBoxLayout(this);
    corner->setContentsMargins(0, 0, 8, 0);
    corner->addWidget(m_stacked, 0, Qt::AlignTop | Qt::AlignRight);
    connect(m_stacked, &QCheckBox::toggled, this, &ChartPanel::invalidate);
    connect(&view, &MapView::sidePicked, this, &ChartPanel::invalidate);
    connect(&simulation, &Simulation::reported, this, [this] {
        if (m_shown != m_simulation.report()->overview) {
            m_shown = m_simulation.report()->overview;
            invalidate();
        }
    });
}

void ChartPanel::setChoice(const ChartChoice& choice) {
    m_choice = choice;
    m_stacked->setVisible(choice.measures.empty());
    invalidate();
}

void ChartPanel::invalidate() {
    m_drawing = {};
    update();
}

bool ChartPanel::isStacked() const {
    return m_stacked->isChecked() && m_choice.measures.empty();
}

void ChartPanel::paintEvent(QPaintEvent* /*event*/) {
    if (m_drawing.size() != size() * devicePixelRatio()) {
        redraw();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_drawing);
    paintReadout(painter);
}

PlotAxes::Axis ChartPanel::horizontalAxis() const {
    double first = 0;
    double last = 0;
    if (!m_shown->samples.empty()) {
        first = static_cast<double>(m_shown->samples.front()->step);
        last = static_cast<double>(m_shown->samples.back()->step);
    }
    QString title = tr("Step");
    if (const std::optional<host::OtherFuture>& other = m_shown->otherFuture) {
        last = std::max(last, static_cast<double>(other->lastStep));
        title = other->isEarlier ? tr("Step (dashed: before your edit)") : tr("Step (dashed: with your edit)");
    }
    return {first, std::max(last, first + 10), title, true};
}

void ChartPanel::redraw() {
    m_drawing = QPixmap(size() * devicePixelRatio());
    m_drawing.setDevicePixelRatio(devicePixelRatio());
    m_drawing.fill(palette().color(QPalette::Window));
    QPainter painter(&m_drawing);
    painter.setFont(font());
    m_axes = paintChart(painter, rect(), palette());
}

PlotAxes ChartPanel::paintChart(QPainter& painter, QRect bounds, const QPalette& colors) const {
    ChartScales scales = ChartScales::of(m_choice, *m_shown, colors);
    if (isStacked()) {
        scales.left = {0, 1, tr("Share"), false, percentageOnAxis};
    }
    PlotAxes axes(painter, bounds, horizontalAxis(), scales.left, scales.right);
    axes.paint(painter, colors);

    const PlotAxes rightAxes = axes.forRightAxis();
    const ChartPainter left{painter, axes, *m_shown, m_view.mapStyle().pickedSide, colors};
    const ChartPainter right{painter, rightAxes, *m_shown, std::nullopt, colors};
    const auto painterOf = [&](const QString& measure) {
        return scales.measuresOnRight.contains(measure) ? right : left;
    };
    if (isStacked()) {
        left.paintShares();
    } else if (m_choice.hasCounts) {
        left.paintLines();
    }
    for (const auto& [name, color] : m_choice.measures) {
        painterOf(name).paintMeasure(name, color);
    }
    left.paintFuture();
    for (const auto& [name, color] : m_choice.measures) {
        painterOf(name).paintOtherMeasure(name, color);
    }
    if (m_choice.hasCounts && !isStacked()) {
        left.paintOtherLines();
    }
    if (m_choice.hasCounts) {
        left.paintNames(isStacked());
    }
    return axes;
}

const host::Sample* ChartPanel::sampleBeingRead() const {
    if (!m_readAt || m_shown->samples.empty()) {
        return nullptr;
    }
    const auto distance = [step = m_axes.valueAt(*m_readAt)](const host::SamplePointer& sample) {
        return std::abs(static_cast<double>(sample->step) - step);
    };
    return std::ranges::min_element(m_shown->samples, {}, distance)->get();
}

std::vector<ChartPanel::ReadoutLine> ChartPanel::valuesBeingRead() const {
    const host::Sample& sample = *sampleBeingRead();
    std::vector<ReadoutLine> lines;
    lines.reserve(m_choice.measures.size());
    for (const auto& [name, color] : m_choice.measures) {
        const QString value = m_shown->textOfMeasure(name, sample.valueOf(host::Series::ofMeasure(name)));
        lines.push_back({color, tr("%1: %2").arg(titleOfMeasure(name), value)});
    }
    if (!m_choice.hasCounts) {
        return lines;
    }
    for (const host::SeriesValue& count : m_shown->countsIn(sample)) {
        const bool isPicked = count.series.side && count.series.side == m_view.mapStyle().pickedSide;
        if (lines.size() < MAX_READOUT_SIDES + m_choice.measures.size() || isPicked) {
            const QString title = m_shown->titleOfSeries(count.series);
            const QString value =
                m_shown->hasShareSamples ? percentOfLand(count.amount()) : host::formatCount(count.count());
            lines.push_back({m_shown->colorOfSeries(count.series), tr("%1: %2").arg(title, value)});
        }
    }
    return lines;
}

QStringList ChartPanel::readout() const {
    if (sampleBeingRead() == nullptr) {
        return {};
    }
    QStringList lines{tr("Step %1").arg(host::formatCount(sampleBeingRead()->step))};
    std::ranges::transform(valuesBeingRead(), std::back_inserter(lines), &ReadoutLine::text);
    return lines;
}

void ChartPanel::paintReadout(QPainter& painter) const {
    const QStringList lines = readout();
    if (lines.isEmpty()) {
        return;
    }
    const double x = m_axes.pointAt(static_cast<double>(sampleBeingRead()->step), 0).x();
    painter.fillRect(QRectF(x, m_axes.area().top(), 1, m_axes.area().height()), Qt::darkGray);

    const int line = fontMetrics().lineSpacing();
    QRectF box(QPointF(), QSizeF(fontMetrics().size(0, lines.join(u'\n'))) + QSizeF(line + 10, 8));
    // The box goes on the side of the line that has more room.
    double left = x + 8;
    if (x > width() / 2.0) {
        left = x - box.width() - 8;
    }
    const double maxLeft = std::max(0.0, width() - box.width() - 1);
    box.moveTopLeft({std::clamp(left, 0.0, maxLeft), 4});
    painter.setPen(Qt::gray);
    painter.setBrush(palette().base());
    painter.drawRect(box);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(box.adjusted(line + 4, 4, 0, 0), Qt::TextDontClip, lines.join(u'\n'));
    QRectF swatch(box.left() + 5, box.top() + 7, line - 6, line - 6);
    for (const ReadoutLine& value : valuesBeingRead()) {
        swatch.translate(0, line);
        painter.fillRect(swatch, QColor(toRgb(value.color)));
    }
}

void ChartPanel::mouseMoveEvent(QMouseEvent* event) {
    m_readAt = event->position().x();
    update();
}

void ChartPanel::leaveEvent(QEvent* /*event*/) {
    m_readAt.reset();
    update();
}

void ChartPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(event);
        return;
    }
    const QRectF area = m_axes.area();
    const int shift = event->key() == Qt::Key_Left ? -4 : 4;
    m_readAt = std::clamp(m_readAt.value_or(area.right()) + shift, area.left(), area.right());
    setAccessibleDescription(readout().join(QLatin1String(", ")));
    update();
}

void ChartPanel::changeEvent(QEvent* event) {
    m_drawing = {};
    QWidget::changeEvent(event);
}

}  // namespace gridworld::app
