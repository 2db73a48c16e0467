#include "window/panels/chronicle_panel.h"

namespace gridworld::app {

ChroniclePanel::ChroniclePanel(Simulation& simulation, MapView& view) : m_simulation(simulation), m_view(view) {
    setModel(&m_model);
    setAccessibleName(tr("Chronicle"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setSpacing(1);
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
        const int futureBefore = m_model.futureCount();
        m_model.show(*m_shown);
        // The list follows the present step, unless the user is pointing at it.
        if (m_model.futureCount() != futureBefore && !underMouse()) {
            scrollTo(m_model.index(std::min(m_model.futureCount(), m_model.rowCount() - 1)), PositionAtCenter);
        }
    }
}

void ChroniclePanel::visit(const QModelIndex& index) {
    const host::ChronicleEntry& entry = m_model.entryAt(index.row());
    m_simulation.seek(entry.step);
    if (entry.place) {
        m_view.reveal(*entry.place, true);
        m_view.setCursorCell(entry.place);
    }
}

}  // namespace gridworld::app
