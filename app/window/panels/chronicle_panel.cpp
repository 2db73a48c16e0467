#include "window/panels/chronicle_panel.h"

#include <QCheckBox>
#include <QListView>
#include <QVBoxLayout>

namespace gridworld::app {

ChroniclePanel::ChroniclePanel(Simulation& simulation, MapView& view)
    : m_simulation(simulation),
      m_view(view),
      m_list(new QListView),
      m_everything(new QCheckBox(tr("Minor events too"))) {
    m_list->setModel(&m_model);
    m_list->setAccessibleName(tr("Chronicle"));
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setSpacing(1);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setIconSize({12, 12});
    m_everything->setAccessibleName(m_everything->text());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 4, 0);
    column->setSpacing(2);
    column->addWidget(m_list);
    column->addWidget(m_everything);

    connect(m_everything, &QCheckBox::toggled, this, [this] {
        m_shown.reset();
        onReport();
    });
    connect(m_list, &QListView::clicked, this, &ChroniclePanel::visit);
    connect(m_list, &QListView::activated, this, &ChroniclePanel::visit);
    connect(&simulation, &Simulation::reported, this, &ChroniclePanel::onReport);
}

void ChroniclePanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    onReport();
}

void ChroniclePanel::onReport() {
    if (isVisible() && m_shown != m_simulation.report()->overview) {
        m_shown = m_simulation.report()->overview;
        const int futureBefore = m_model.futureCount();
        m_model.show(*m_shown, m_everything->isChecked());
        // The list follows the present step, unless the user is pointing at it.
        if (m_model.futureCount() != futureBefore && !underMouse()) {
            m_list->scrollTo(m_model.index(std::min(m_model.futureCount(), m_model.rowCount() - 1)),
                             QListView::PositionAtCenter);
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
