#include "window/panels/timeline_bar.h"

#include "paint/colors.h"
#include "story/sentences.h"
#include "text/numbers.h"
#include "window/common/plain_text.h"

#include <QHBoxLayout>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>
#include <QSlider>
#include <QToolTip>

#include <limits>
#include <span>

namespace gridworld::app {
namespace {

constexpr int MARK_SIZE = 6;
constexpr double NEWS_RADIUS = 3.5;
constexpr std::size_t MAX_EDITS_IN_TOOLTIP = 12;

/// Makes a click on a slider's groove jump straight to that position, as in a video player.
class JumpingSliderStyle : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_Slider_AbsoluteSetButtons) {
            return Qt::LeftButton;
        }
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

}  // namespace

TimelineBar::TimelineBar(Simulation& simulation)
    : m_simulation(simulation), m_first(plainLabel()), m_slider(new QSlider(Qt::Horizontal)), m_last(plainLabel()) {
    auto* jumping = new JumpingSliderStyle;
    jumping->setParent(this);
    m_slider->setStyle(jumping);
    m_slider->setAccessibleName(tr("Timeline"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, MARK_SIZE + 1, 8, 2);
    row->addWidget(m_first);
    row->addWidget(m_slider, 1);
    row->addWidget(m_last);

    // actionTriggered is emitted only for the user's input, and not by setValue().
    connect(m_slider, &QSlider::actionTriggered, this,
            [this] { m_simulation.seek(m_firstStep + (m_slider->sliderPosition() * m_stepsPerNotch)); });
    connect(&simulation, &Simulation::reported, this, &TimelineBar::onReport);
}

double TimelineBar::xOf(std::int64_t step) const {
    const int handle = m_slider->style()->pixelMetric(QStyle::PM_SliderLength, nullptr, m_slider);
    const double pixelsPerStep =
        1.0 * (m_slider->width() - handle) / static_cast<double>(m_slider->maximum() * m_stepsPerNotch);
    return m_slider->x() + (handle / 2.0) + (static_cast<double>(step - m_firstStep) * pixelsPerStep);
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/) {
    if (!m_overview || m_slider->maximum() == 0) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::WindowText), 0.8));
    for (const host::ChronicleEntry& entry : m_overview->chronicle) {
        if (entry.isNews()) {
            painter.setBrush(QColor(toRgb(entry.subject.side.value_or(Color::GRAY))));
            painter.drawEllipse(QPointF(xOf(entry.step), NEWS_RADIUS + 1.5), NEWS_RADIUS, NEWS_RADIUS);
        }
    }

    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(EDIT_MARK));
    for (const host::ChronicleEntry& edit : m_overview->edits) {
        const double x = xOf(edit.step);
        painter.drawPolygon(QPolygonF({{x - MARK_SIZE, 1}, {x + MARK_SIZE, 1}, {x, MARK_SIZE + 3}}));
    }
}

bool TimelineBar::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto& help = static_cast<const QHelpEvent&>(*event);
        if (const QStringList lines = describeNewsAt(help.x()); !lines.isEmpty()) {
            QToolTip::showText(help.globalPos(), plainTooltip(lines.join(u'\n')), this);
            return true;
        }
    }
    if (event->type() == QEvent::LayoutRequest) {
        // The marks move with the slider.
        update();
    }
    return QWidget::event(event);
}

QStringList TimelineBar::describeNewsAt(double x) const {
    QStringList lines;
    if (!m_overview || m_slider->maximum() == 0) {
        return lines;
    }
    for (const host::ChronicleEntry& entry : m_overview->chronicle) {
        const bool isNear = std::abs(xOf(entry.step) - x) <= MARK_SIZE;
        if (entry.isNews() && isNear && std::cmp_less(lines.size(), MAX_EDITS_IN_TOOLTIP)) {
            lines << tr("Step %1: %2").arg(host::formatCount(entry.step), sentenceOf(entry, m_overview->names));
        }
    }
    return lines;
}

void TimelineBar::describeEdits() {
    QStringList lines{tr("Drag to go to any step.")};
    const std::span edits(m_overview->edits);
    for (const host::ChronicleEntry& edit : edits.last(std::min(edits.size(), MAX_EDITS_IN_TOOLTIP))) {
        lines << tr("Edit at step %1: %2").arg(host::formatCount(edit.step), edit.subject.name);
    }
    setToolTip(plainTooltip(lines.join(u'\n')));
    m_slider->setAccessibleDescription(lines.join(u'\n'));
}

void TimelineBar::onReport() {
    if (m_overview != m_simulation.report()->overview) {
        m_overview = m_simulation.report()->overview;
        describeEdits();
        update();
    }
    const Status& status = m_simulation.status();
    const QString first = host::formatCount(status.firstStep);
    if (status.hasForgotten) {
        m_first->setText(tr("Older history was dropped to fit its memory budget. Step %1").arg(first));
    } else {
        m_first->setText(tr("Step %1").arg(first));
    }
    const QString last = host::formatCount(status.lastStep);
    if (status.pastProgress) {
        const auto percent = static_cast<int>(*status.pastProgress * 100);
        m_last->setText(tr("%1. Going back waits until the past is replayed: %2%").arg(last).arg(percent));
    } else {
        m_last->setText(last);
    }
    if (m_slider->isSliderDown()) {
        return;
    }
    const std::int64_t span = status.lastStep - status.firstStep;
    m_firstStep = status.firstStep;
    m_stepsPerNotch = 1 + (span / std::numeric_limits<int>::max());
    m_slider->setRange(0, static_cast<int>(span / m_stepsPerNotch));
    m_slider->setPageStep(std::max(10, m_slider->maximum() / 20));
    m_slider->setValue(static_cast<int>((status.step - status.firstStep) / m_stepsPerNotch));
}

}  // namespace gridworld::app
