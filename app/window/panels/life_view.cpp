#include "window/panels/life_view.h"

#include "session/queries.h"
#include "window/panels/note_list.h"

#include <QComboBox>
#include <QVBoxLayout>

#include <array>

namespace gridworld::app {

namespace {

/// The first choices of when to stop. One for each property follows.
constexpr std::array<std::optional<ActorChange>, 4> STOP_CHOICES{std::nullopt, ActorChange::Departure,
                                                                 ActorChange::State, ActorChange::Movement};

}  // namespace

LifeView::LifeView(Simulation& simulation, MapView& view)
    : m_simulation(simulation),
      m_notes(new NoteList(simulation, view, tr("Its recent life appears here."))),
      m_stop(new QComboBox) {
    m_notes->setAccessibleName(tr("Recent life"));
    m_notes->setWordWrap(true);
    m_notes->setTextElideMode(Qt::ElideNone);
    m_notes->setFixedHeight(6 * fontMetrics().height());

    m_stop->setAccessibleName(tr("When to stop"));
    m_stop->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_stop->addItems({tr("Don't stop a run for this actor"), tr("Stop when it leaves the grid"),
                      tr("Stop when it is hit or a property changes"), tr("Stop when it does anything")});
    connect(m_stop, &QComboBox::currentIndexChanged, this, &LifeView::applyChoice);
    connect(&simulation, &Simulation::resumed, this, &LifeView::applyChoice);
    connect(&simulation, &Simulation::reported, this, &LifeView::onReport);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_notes);
    column->addWidget(m_stop);
}

void LifeView::applyChoice() {
    const auto index = static_cast<std::size_t>(m_stop->currentIndex());
    std::optional<ActorChange> change = ActorChange::Departure;
    if (index < STOP_CHOICES.size()) {
        change = STOP_CHOICES.at(index);
    }
    m_simulation.send(SetStopCondition{{change, m_stop->currentData().toString()}});
}

void LifeView::offerProperties(const Inspection& actor) {
    if (m_offeredType == actor.type) {
        return;
    }
    m_offeredType = actor.type;
    const int fixed = STOP_CHOICES.size();
    if (m_stop->currentIndex() >= fixed) {
        m_stop->setCurrentIndex(0);
    }
    m_stop->model()->removeRows(fixed, m_stop->count() - fixed);
    for (const Inspection::Field& field : actor.fields) {
        m_stop->addItem(tr("Stop when %1 changes").arg(field.name), field.name);
    }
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
    m_notes->showNotes(report.debugger.life, report.status.step);
    if (report.debugger.inspection) {
        offerProperties(*report.debugger.inspection);
    }
    if (report.debugger.isLifeIncomplete) {
        m_simulation.send(TraceLife{});
    }
}

}  // namespace gridworld::app
