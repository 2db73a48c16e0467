#include "window/panels/chronicle_panel.h"

namespace gridworld::app {

ChroniclePanel::ChroniclePanel(Simulation& simulation, MapView& view) : m_simulation(simulation), m_view(view) {
    setModel(&m_model);
    setAccessibleName(tr("Chronicle"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({12, 12});
    connect(this, &QListView::clicked, this, &ChroniclePanel::visit);
    connect(this, &QListView::activated, this, &ChroniclePanel::visit);
    connect(&simulation, &Simulation::reported, this, &ChroniclePanel::onReport);
}

void ChroniclePanel::showEvent(QShowEvent* event) {
    QListView::showEvent(event);
    onReport();
}

void ChroniclePanel::onReport() {
    if (isVisible() && m_shown != m_simulation.report()->overview) {
        m_shown = m_simulation.report()->overview;
        m_model.show(m_shown->milestones, m_simulation.catalog());
    }
}

void ChroniclePanel::visit(const QModelIndex& index) {
    const detail::Milestone& milestone = m_model.milestoneAt(index.row());
    m_simulation.seek(milestone.step);
    if (milestone.place) {
        m_view.reveal(*milestone.place, true);
        m_view.setCursorCell(milestone.place);
    }
}

}  // namespace gridworld::app
