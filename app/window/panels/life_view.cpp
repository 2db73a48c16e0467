#include "window/panels/life_view.h"

#include "session/queries.h"
#include "window/panels/note_list.h"

#include <QComboBox>
#include <QVBoxLayout>

#include <array>

namespace gridworld::app {

LifeView::LifeView(Simulation& simulation, MapView& view)
    : m_simulation(simulation), m_notes(new NoteList(simulation, view, tr("Its recent life appears here."))) {
    m_notes->setAccessibleName(tr("Recent life"));
    m_notes->setWordWrap(true);
    m_notes->setTextElideMode(Qt::ElideNone);
    m_notes->setFixedHeight(7 * fontMetrics().height());

    auto* stop = new QComboBox;
    stop->setAccessibleName(tr("When to stop"));
    stop->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    stop->addItems({tr("Don't stop a run for this actor"), tr("Stop when it leaves the grid"),
                    tr("Stop when it is hit or a property changes"), tr("Stop when it does anything")});
    const auto applyChoice = [this, stop] {
        constexpr std::array<std::optional<ActorChange>, 4> CHANGES{std::nullopt, ActorChange::Departure,
                                                                    ActorChange::State, ActorChange::Movement};
        m_simulation.send(SetStopCondition{CHANGES.at(stop->currentIndex())});
    };
    connect(stop, &QComboBox::currentIndexChanged, this, applyChoice);
    connect(&simulation, &Simulation::resumed, this, applyChoice);
    connect(&simulation, &Simulation::reported, this, &LifeView::onReport);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_notes);
    column->addWidget(stop);
}

void LifeView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    onReport();
}

void LifeView::onReport() {
    if (!isVisible()) {
        return;
    }
    const Report& report = *m_simulation.report();
    m_notes->showNotes(report.life, report.status.step);
    if (report.isLifeIncomplete) {
        m_simulation.send(TraceLife{});
    }
}

}  // namespace gridworld::app
