#include "window/panels/status_bar.h"

#include "text/numbers.h"
#include "window/common/actions.h"
#include "window/common/controls.h"
#include "window/common/plain_text.h"
#include "window/panels/flash_legend.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>

namespace gridworld::app {

StatusBar::StatusBar(Simulation& simulation)
    : m_simulation(simulation),
      m_step(plainLabel()),
      m_actors(plainLabel()),
      m_grid(plainLabel()),
      m_seed(plainLabel()),
      m_legend(new FlashLegend(simulation)),
      m_copyCommand(makeAction(this, {tr("&Copy the Command for This World"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                               [this] { emit commandWanted(); })),
      m_copySeed(makeAction(this, {tr("Copy See&d")}, [this] {
          copy(QString::number(m_simulation.status().random.getSeed()), tr("The seed"));
      })) {
    addWidget(m_legend);
    // Temporary messages don't cover permanent widgets. The minimum width keeps the labels from shifting as their
    // numbers change.
    for (QLabel* label : {m_step, m_actors, m_grid, m_seed}) {
        label->setMinimumWidth(label->fontMetrics().horizontalAdvance(tr("00,000 actors")));
        addPermanentWidget(label);
    }
    m_grid->setContentsMargins(0, 0, 16, 0);

    m_copyCommand->setIconText(tr("Copy Command"));
    QToolButton* const button = iconButton({}, tr("Copy the command for this world"));
    button->setDefaultAction(m_copyCommand);
    addPermanentWidget(button);
    connect(&simulation, &Simulation::reported, this, &StatusBar::onReport);
}

void StatusBar::copy(const QString& text, const QString& what) {
    QGuiApplication::clipboard()->setText(text);
    showMessage(tr("%1 has been copied.").arg(what), 4000);
}

void StatusBar::onReport() {
    const Status& status = m_simulation.status();
    const GridShape& shape = status.shape;
    m_step->setText(tr("Step %1").arg(host::formatCount(status.step)));
    if (const std::optional<Inspection>& next = m_simulation.report()->debugger.nextActor) {
        m_step->setText(
            tr("Next in step %1: %2 at %3").arg(host::formatCount(status.step + 1), next->type, next->cell.toString()));
    }
    if (status.actors == 1) {
        m_actors->setText(tr("1 actor"));
    } else {
        m_actors->setText(tr("%1 actors").arg(host::formatCount(status.actors)));
    }
    if (shape.getKind().edges == Edges::Open) {
        m_grid->setText(shape.getKind().name);
    } else {
        m_grid->setText(tr("%1 × %2, %3").arg(shape.getRows()).arg(shape.getCols()).arg(shape.getKind().name));
    }
    m_seed->setText(tr("Seed %1").arg(status.random.getSeed()));
}

}  // namespace gridworld::app
