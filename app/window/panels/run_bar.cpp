#include "window/panels/run_bar.h"

#include "window/common/actions.h"
#include "window/common/plain_text.h"

#include <gridworld/bug.h>

#include <QLabel>
#include <QMenu>
#include <QSlider>

#include <algorithm>
#include <array>

namespace gridworld::app {
namespace {

/// The steps per second at each notch of the slider. The notch after the last means full speed.
constexpr std::array SPEEDS{1, 2, 3, 5, 10, 15, 20, 30, 60, 100, 200, 500, 1000};
/// About the width, in characters, that the bar needs when all its buttons have their text.
constexpr int WIDTH_WITH_TEXT = 150;

}  // namespace

RunBar::RunBar(Simulation& simulation)
    : QToolBar(tr("Toolbar")),
      m_simulation(simulation),
      m_reset(makeAction(this, {tr("Rese&t"), {Qt::CTRL | Qt::Key_R}, "reset"}, [&simulation] { simulation.reset(); })),
      m_stepBack(makeAction(this, {tr("Step &Back"), {Qt::Key_F7, Qt::Key_Comma}, "step_back"},
                            [&simulation] { simulation.stepBack(); })),
      m_step(
          makeAction(this, {tr("&Step"), {Qt::Key_F8, Qt::Key_Period}, "step"}, [&simulation] { simulation.step(); })),
      m_stepOneActor(makeAction(this, {tr("Step One &Actor"), {Qt::Key_F9}, "step_actor"},
                                [&simulation] { simulation.stepOneActor(); })),
      m_run(makeAction(this, {tr("&Run"), {Qt::Key_F5}, "run"}, [&simulation] { simulation.run(); })),
      m_stop(makeAction(this, {tr("St&op"), {Qt::Key_F6}, "stop"}, [&simulation] { simulation.stop(); })),
      m_speed(new QSlider(Qt::Horizontal)),
      m_speedText(plainLabel()) {
    setObjectName(QStringLiteral("toolbar"));
    setMovable(false);
    setIconSize({20, 20});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_run->setPriority(QAction::HighPriority);
    m_stepOneActor->setIconText(tr("One Actor"));
    addActions({m_reset, m_stepBack, m_step, m_run, m_stop});
    m_afterStop = addSeparator();

    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed ([ and ])"));
    m_speed->setRange(0, SPEEDS.size());
    m_speed->setPageStep(1);
    m_speed->setFixedWidth(110);

    m_speedText->setContentsMargins(6, 0, 0, 0);
    m_speedText->setMinimumWidth(fontMetrics().horizontalAdvance(tr("1000 steps/s")) + 12);
    addWidget(m_speed);
    addWidget(m_speedText);

    connect(m_speed, &QSlider::valueChanged, this, &RunBar::applySpeed);
    connect(&simulation, &Simulation::reported, this, &RunBar::onReport);
    connect(&simulation, &Simulation::activeChanged, this, &RunBar::onReport);
    connect(&simulation, &Simulation::speedChanged, this, &RunBar::showSpeed);
    showSpeed();
    onReport();
}

void RunBar::addTo(QMenu& menu) {
    menu.addActions({m_run, m_stop, m_step, m_stepOneActor, m_stepBack, m_reset});
    menu.addSeparator();
    menu.addAction(
        makeAction(this, {tr("&Faster"), {Qt::Key_BracketRight}}, [this] { m_speed->setValue(m_speed->value() + 1); }));
    menu.addAction(
        makeAction(this, {tr("S&lower"), {Qt::Key_BracketLeft}}, [this] { m_speed->setValue(m_speed->value() - 1); }));
}

void RunBar::setAvailable(bool isAvailable) {
    m_isAvailable = isAvailable;
    for (QAction* action : {m_reset, m_step, m_stepOneActor}) {
        action->setEnabled(isAvailable);
    }
    onReport();
}

void RunBar::resizeEvent(QResizeEvent* event) {
    // In a narrow window most buttons lose their text, so that none drops off the bar.
    const bool isNarrow = width() < WIDTH_WITH_TEXT * fontMetrics().averageCharWidth();
    for (QAction* action : actions() + QList{m_stepOneActor}) {
        if (action->priority() != QAction::HighPriority) {
            action->setPriority(isNarrow ? QAction::LowPriority : QAction::NormalPriority);
        }
    }
    QToolBar::resizeEvent(event);
}

void RunBar::offerOneActor() {
    const Registry& registry = m_simulation.catalog()->registry();
    const bool hasOwnCode = !std::ranges::all_of(registry.getTypes(), &ActorType::isBuiltIn);
    const bool isClassroom =
        m_simulation.report()->overview->families.contains(registry.findType(typeid(Bug))->getFamily());
    if (hasOwnCode || isClassroom) {
        insertAction(m_afterStop, m_stepOneActor);
    } else {
        removeAction(m_stepOneActor);
    }
}

void RunBar::onReport() {
    if (m_world != m_simulation.status().revision.world) {
        m_world = m_simulation.status().revision.world;
        offerOneActor();
    }
    m_stop->setEnabled(m_simulation.isActive());
    const Status& status = m_simulation.status();
    m_run->setEnabled(m_isAvailable && !status.running);
    const bool hasPast = status.step > status.firstStep || m_simulation.report()->debugger.isMidStep;
    m_stepBack->setEnabled(m_isAvailable && hasPast);
}

void RunBar::applySpeed() {
    const auto notch = static_cast<std::size_t>(m_speed->value());
    if (notch < SPEEDS.size()) {
        m_simulation.setSpeed(Speed(SPEEDS[notch]));
    } else {
        m_simulation.setSpeed(std::nullopt);
    }
}

void RunBar::showSpeed() {
    const Speed speed = m_simulation.speed();
    const QSignalBlocker blocker(m_speed);
    if (!speed) {
        m_speed->setValue(m_speed->maximum());
        m_speedText->setText(tr("Flat out"));
        return;
    }
    const auto notch = static_cast<int>(std::ranges::lower_bound(SPEEDS, *speed) - SPEEDS.begin());
    m_speed->setValue(std::min(notch, m_speed->maximum() - 1));
    if (*speed == 1) {
        m_speedText->setText(tr("1 step/s"));
    } else {
        m_speedText->setText(tr("%1 steps/s").arg(*speed));
    }
}

}  // namespace gridworld::app
