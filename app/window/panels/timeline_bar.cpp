#include "window/panels/timeline_bar.h"

#include "support/numbers.h"
#include "window/common/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProxyStyle>
#include <QSlider>

#include <limits>

namespace gridworld::app {
namespace {

/// Makes a click on a slider's groove jump straight to that position, as in a video player.
class JumpingSliderStyle : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

}  // namespace

TimelineBar::TimelineBar(Simulation& simulation)
    : m_simulation(simulation), m_first(plainLabel()), m_slider(new QSlider(Qt::Horizontal)), m_last(plainLabel()) {
    auto* jumping = new JumpingSliderStyle;
    jumping->setParent(this);
    m_slider->setStyle(jumping);
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setToolTip(tr("Drag to go to any earlier step"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 8, 3);
    row->addWidget(m_first);
    row->addWidget(m_slider, 1);
    row->addWidget(m_last);

    // actionTriggered is emitted only for the user's input, and not by setValue().
    connect(m_slider, &QSlider::actionTriggered, this,
            [this] { m_simulation.seek(m_firstStep + (m_slider->sliderPosition() * m_stepsPerNotch)); });
    connect(&simulation, &Simulation::reported, this, &TimelineBar::onReport);
}

void TimelineBar::onReport() {
    const Status& status = m_simulation.status();
    const QString first = detail::formatCount(status.firstStep);
    m_first->setText(status.hasForgotten ? tr("Older history was dropped to fit its memory budget. Step %1").arg(first)
                                         : tr("Step %1").arg(first));
    m_last->setText(detail::formatCount(status.lastStep));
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
