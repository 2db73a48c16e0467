#include "window/panels/standings_panel.h"

#include "support/numbers.h"
#include "window/common/actions.h"
#include "window/common/controls.h"
#include "window/common/plain_text.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QTableView>
#include <QToolButton>

namespace gridworld::app {

StandingsPanel::StandingsPanel(Simulation& simulation, MapView& view)
    : m_simulation(simulation), m_view(view), m_table(new QTableView), m_summary(noteLabel()) {
    m_table->setModel(&m_model);
    m_table->setAccessibleName(tr("Standings"));
    m_table->setFont(m_summary->font());
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->setIconSize({12, 12});
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(m_table->fontMetrics().height() + 5);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setMinimumSectionSize(24);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(StandingsModel::Share, Qt::DescendingOrder);
    // The header can't take the focus, so this is the keyboard's way to sort.
    QAction* const sort =
        makeAction(m_table, {tr("Sort the Standings by the Current Column"), {Qt::Key_Return}}, [this] {
            const bool descending = m_table->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
            m_table->sortByColumn(std::max(m_table->currentIndex().column(), 0),
                                  descending ? Qt::AscendingOrder : Qt::DescendingOrder);
        });
    sort->setShortcutContext(Qt::WidgetShortcut);
    m_table->addAction(sort);

    QToolButton* const showAll = iconButton({}, tr("Stop picking out one side on the map"));
    showAll->setText(tr("Show all"));
    showAll->setEnabled(false);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_summary, 1);
    footer->addWidget(showAll);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 4, 0);
    column->setSpacing(0);
    column->addWidget(m_table);
    column->addLayout(footer);

    connect(showAll, &QToolButton::clicked, this, [this] { m_view.pickSide(std::nullopt); });
    connect(&view, &MapView::sidePicked, this, [this, showAll] {
        showAll->setEnabled(m_view.mapStyle().pickedSide.has_value());
        showPickedSide();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndexList rows = m_table->selectionModel()->selectedRows();
        if (!m_updating) {
            m_view.pickSide(rows.isEmpty() ? std::nullopt : std::optional(m_model.sideAt(rows.first().row())));
        }
    });
    // The room for columns changes with the panel's width, and when a scroll bar comes or goes.
    connect(m_table->horizontalHeader(), &QHeaderView::geometriesChanged, this, &StandingsPanel::fitColumns,
            Qt::QueuedConnection);
    connect(&simulation, &Simulation::reported, this, &StandingsPanel::onReport);
}

void StandingsPanel::showEvent(QShowEvent* /*event*/) {
    onReport();
}

void StandingsPanel::onReport() {
    if (!isVisible() || m_shown == m_simulation.report()->overview) {
        return;
    }
    m_shown = m_simulation.report()->overview;
    const QScopedValueRollback updating(m_updating, true);
    m_model.show(m_shown, m_simulation.catalog());
    fitColumns();
    showPickedSide();

    if (m_shown->sidesLeft == 0) {
        m_summary->setText(tr("No actor holds a side"));
        return;
    }
    const QString sides =
        m_shown->sidesLeft == 1 ? tr("1 side left") : tr("%1 sides left").arg(detail::formatCount(m_shown->sidesLeft));
    const bool isCut = std::cmp_greater(m_shown->sidesLeft, Overview::MAX_STANDINGS);
    m_summary->setText(isCut ? tr("%1; the %2 strongest are listed").arg(sides).arg(Overview::MAX_STANDINGS) : sides);
}

/// Sets the columns' widths from their largest numbers. Measuring every cell, as Qt would, is too slow for a table that
/// changes several times a second.
void StandingsPanel::fitColumns() {
    if (!m_shown) {
        return;
    }
    const auto widthOf = [this](const QString& text) { return m_table->fontMetrics().horizontalAdvance(text) + 9; };
    std::vector<std::int64_t> greatest(static_cast<std::size_t>(m_model.columnCount()), 10);
    for (const Standing& row : m_shown->standings) {
        for (std::size_t type = 0; type < row.byType.size(); ++type) {
            std::int64_t& most = greatest[StandingsModel::FirstType + type];
            most = std::max<std::int64_t>(most, row.byType[type]);
        }
    }
    int used = 0;
    for (int column = StandingsModel::Share; column < m_model.columnCount(); ++column) {
        const int width = widthOf(column == StandingsModel::Share ? QStringLiteral("fell 0,000")
                                                                  : detail::formatCount(greatest[column]));
        m_table->setColumnWidth(column, width);
        used += m_table->columnWidth(column);
    }
    m_table->setColumnWidth(StandingsModel::Side,
                            std::max(m_table->viewport()->width() - used, widthOf(QStringLiteral("Forest green #0"))));
}

void StandingsPanel::showPickedSide() {
    const QScopedValueRollback updating(m_updating, true);
    const auto side = m_view.mapStyle().pickedSide;
    const int row = side ? m_model.rowOf(*side) : -1;
    if (row < 0) {
        m_table->clearSelection();
    } else {
        m_table->selectionModel()->select(m_model.index(row, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

}  // namespace gridworld::app
