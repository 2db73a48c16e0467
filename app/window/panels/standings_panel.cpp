#include "window/panels/standings_panel.h"

#include "session/queries.h"
#include "text/numbers.h"
#include "window/common/actions.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QTableView>
#include <QToolButton>

namespace gridworld::app {

StandingsPanel::StandingsPanel(Simulation& simulation, MapView& view, QWidget* measures)
    : m_simulation(simulation),
      m_view(view),
      m_model([this](const QString& type, Color color) { return iconOfType(type, color); }),
      m_table(new QTableView),
      m_summary(noteLabel()) {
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
    m_table->setIconSize({16, 16});
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(m_table->fontMetrics().height() + 6);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setMinimumSectionSize(24);
    m_table->setSortingEnabled(true);
    m_table->horizontalHeader()->setSortIndicatorShown(false);  // There is no room for it.
    m_table->sortByColumn(StandingsModel::Strength, Qt::DescendingOrder);
    // The header can't take the focus, so this is the keyboard's way to sort.
    QAction* const sort =
        makeAction(m_table, {tr("Sort the Standings by the Current Column"), {Qt::Key_Return}}, [this] {
            const bool descending = m_table->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
            const Qt::SortOrder opposite = descending ? Qt::AscendingOrder : Qt::DescendingOrder;
            m_table->sortByColumn(std::max(m_table->currentIndex().column(), 0), opposite);
        });
    sort->setShortcutContext(Qt::WidgetShortcut);
    m_table->addAction(sort);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 4, 0);
    column->setSpacing(0);
    column->addWidget(m_table);
    column->addWidget(measures);
    column->addLayout(makeFooter());

    connect(&view, &MapView::sidePicked, this, &StandingsPanel::showPickedSide);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == StandingsModel::Side) {
            openCard();
        }
    });
    connect(m_table, &QTableView::doubleClicked, this, &StandingsPanel::goToPickedSide);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndexList rows = m_table->selectionModel()->selectedRows();
        if (!m_updating && m_model.overview().hasSides) {
            std::optional<Color> side;
            if (!rows.isEmpty()) {
                side = m_model.standingAt(rows.first().row()).series.side;
            }
            m_view.pickSide(side);
        }
    });
    // The room for columns changes with the panel's width, and when a scroll bar comes or goes.
    connect(m_table->horizontalHeader(), &QHeaderView::geometriesChanged, this, &StandingsPanel::fitColumns,
            Qt::QueuedConnection);
    connect(&simulation, &Simulation::reported, this, &StandingsPanel::onReport);
}

QIcon StandingsPanel::iconOfType(const QString& type, Color color) const {
    for (const Catalog::Entry& entry : m_simulation.catalog()->entries()) {
        const bool isOfColor = type.isEmpty() && entry.hasFixedColor && entry.color == color;
        if (isOfColor || entry.type->getName() == type) {
            return spriteIcon(entry.appearance, color);
        }
    }
    return {};
}

void StandingsPanel::forbidEdits() {
    m_cardButton->hide();
}

QLayout* StandingsPanel::makeFooter() {
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_summary, 1);
    const auto add = [&](const QString& text, const QString& tooltip, const std::function<void()>& act) {
        QToolButton* const button = textButton(text, tooltip);
        button->setEnabled(false);
        footer->addWidget(button);
        connect(button, &QToolButton::clicked, this, act);
        connect(&m_view, &MapView::sidePicked, button,
                [this, button] { button->setEnabled(m_view.mapStyle().pickedSide.has_value()); });
        return button;
    };
    add(tr("Go to"), tr("Show the selected side on the map"), [this] { goToPickedSide(); });
    m_cardButton =
        add(tr("Card…"), tr("Change the selected side's name, colour, strength or allies"), [this] { openCard(); });
    add(tr("Show all"), tr("Stop picking out one side on the map"), [this] { m_view.pickSide(std::nullopt); });
    return footer;
}

void StandingsPanel::goToPickedSide() {
    if (const std::optional<Color> side = m_view.mapStyle().pickedSide) {
        m_simulation.send(FindSide{*side}).then(this, [this](const std::optional<Location>& cell) {
            if (cell) {
                m_view.reveal(*cell, true);
                m_view.centerOn(*cell);
            }
        });
    }
}

void StandingsPanel::openCard() {
    if (const std::optional<Color> side = m_view.mapStyle().pickedSide) {
        emit m_view.sideCardWanted(*side);
    }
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
    m_model.show(m_shown);
    fitColumns();
    showPickedSide();

    if (m_shown->sidesLeft == 0) {
        m_summary->setText(m_shown->hasSides ? tr("No side is left") : tr("This world has no sides"));
        return;
    }
    QString summary = tr("%1 sides left").arg(host::formatCount(m_shown->sidesLeft));
    if (m_shown->sidesLeft == 1) {
        summary = tr("1 side left");
    }
    if (std::cmp_greater(m_shown->sidesLeft, Overview::MAX_STANDINGS)) {
        summary = tr("%1; the %2 strongest are listed").arg(summary).arg(Overview::MAX_STANDINGS);
    }
    m_summary->setText(summary);
}

/// Sets the columns' widths from their longest texts. Measuring every cell, as Qt would, is too slow for a table that
/// changes several times a second.
void StandingsPanel::fitColumns() {
    if (!m_shown) {
        return;
    }
    const auto widthOf = [this](const QString& text) { return m_table->fontMetrics().horizontalAdvance(text) + 9; };
    int used = 0;
    for (int index = StandingsModel::Strength; index < StandingsModel::ColumnCount; ++index) {
        const auto column = static_cast<StandingsModel::Column>(index);
        m_table->setColumnHidden(column, !m_model.isUseful(column));
        if (m_model.isUseful(column)) {
            const int headerWidth = m_table->horizontalHeader()->sectionSizeHint(column);
            m_table->setColumnWidth(column, std::max(headerWidth, widthOf(m_model.longestText(column))));
            used += m_table->columnWidth(column);
        }
    }
    m_table->setColumnWidth(StandingsModel::Side,
                            std::max(m_table->viewport()->width() - used, widthOf(QStringLiteral("■■ Baratheon"))));
}

void StandingsPanel::showPickedSide() {
    const QScopedValueRollback updating(m_updating, true);
    const auto side = m_view.mapStyle().pickedSide;
    int row = -1;
    if (side) {
        row = m_model.rowOf({.side = side});
    }
    if (row < 0) {
        m_table->clearSelection();
    } else {
        m_table->selectionModel()->select(m_model.index(row, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

}  // namespace gridworld::app
