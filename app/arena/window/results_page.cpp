#include "arena/window/results_page.h"

#include "text/shown_text.h"
#include "window/common/plain_text.h"

#include <QApplication>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTableWidget>

#include <algorithm>

namespace gridworld::app {
namespace {

// The text is as large as lets every entry fit on the page, within these multiples of its usual size.
constexpr double MIN_RESULTS_SCALE = 0.8;
constexpr double MAX_RESULTS_SCALE = 2;
/// Besides the entries, there are the heading, the tables' own, the line about those that didn't build, and margins.
constexpr int OTHER_RESULTS_LINES = 4;
constexpr double ROW_HEIGHT_IN_LINES = 1.1;

QTableWidget* makeResultsTable(const QString& name) {
    auto* table = new QTableWidget;
    table->setAccessibleName(name);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table->setWordWrap(false);
    table->setTextElideMode(Qt::ElideRight);
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    return table;
}

QTableWidgetItem* centeredItem(const QString& text) {
    auto* item = new QTableWidgetItem(text);
    item->setTextAlignment(Qt::AlignCenter);
    return item;
}

}  // namespace

ResultsPage::ResultsPage()
    : m_heading(plainLabel()),
      m_ranking(makeResultsTable(tr("Ranking"))),
      m_pairs(makeResultsTable(tr("Pairs"))),
      m_notBuilt(plainLabel()) {
    m_heading->setAccessibleName(tr("State of the ranking"));
    m_notBuilt->setAccessibleName(tr("Not built"));
    m_notBuilt->setWordWrap(true);
    m_ranking->setSelectionBehavior(QAbstractItemView::SelectRows);
    // The two tables share their rows, so the names stand only once.
    m_pairs->verticalHeader()->hide();
    m_pairs->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    m_pairs->setSizeAdjustPolicy(QAbstractScrollArea::AdjustIgnored);
    m_ranking->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_pairs->verticalScrollBar(), &QScrollBar::valueChanged, m_ranking->verticalScrollBar(),
            &QScrollBar::setValue);
    connect(m_ranking->verticalScrollBar(), &QScrollBar::valueChanged, m_pairs->verticalScrollBar(),
            &QScrollBar::setValue);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_heading, 0, 0);
    grid->addWidget(plainLabel(tr("The row's wins against each column. Click to watch.")), 0, 1);
    grid->addWidget(m_ranking, 1, 0);
    grid->addWidget(m_pairs, 1, 1);
    grid->addWidget(m_notBuilt, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    // The text follows the size of the page, so it must not set that size.
    grid->setSizeConstraint(QLayout::SetNoConstraint);

    for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated}) {
        connect(m_ranking, signal, this, [this](int row) { choose(m_entries.at(row), {}); });
        connect(m_pairs, signal, this, [this](int row, int col) { choose(m_entries.at(row), m_entries.at(col)); });
    }
}

void ResultsPage::showGames(PlayedGames games, const TournamentSetup& setup) {
    m_games = std::move(games);
    m_heading->setText(tr("Ranking"));
    if (std::ssize(m_games) < setup.gameCount()) {
        m_heading->setText(tr("Not final: %1 of %2 games").arg(m_games.size()).arg(setup.gameCount()));
    }
    m_notBuilt->setText(tr("Didn't build: %1. The errors are in not-built.csv.").arg(setup.notBuilt.join(", ")));
    m_notBuilt->setVisible(!setup.notBuilt.isEmpty());
    const std::vector<Ranking> rankings = rankEntries(m_games);
    m_entries.clear();
    std::ranges::transform(rankings, std::back_inserter(m_entries), &Ranking::entry);
    for (QTableWidget* table : {m_ranking, m_pairs}) {
        table->clear();
        table->setRowCount(static_cast<int>(m_entries.size()));
    }
    fillRanking(rankings);
    fillPairs();
    fitToPage();
}

void ResultsPage::resizeEvent(QResizeEvent* /*event*/) {
    fitToPage();
}

void ResultsPage::fitToPage() {
    QFont fitted = QApplication::font();
    const double usualRow = ROW_HEIGHT_IN_LINES * QFontMetrics(fitted).height();
    const double row = 1.0 * height() / static_cast<double>(m_entries.size() + OTHER_RESULTS_LINES);
    const double scale = std::clamp(row / usualRow, MIN_RESULTS_SCALE, MAX_RESULTS_SCALE);
    fitted.setPointSizeF(fitted.pointSizeF() * scale);
    setFont(fitted);
    // Only the ranking names the rows, so the two tables must line up.
    const auto rowHeight = static_cast<int>(std::clamp(row, scale * usualRow, 3 * usualRow));
    for (QTableWidget* table : {m_ranking, m_pairs}) {
        table->verticalHeader()->setDefaultSectionSize(rowHeight);
        table->horizontalHeader()->setFont(fitted);
        table->horizontalHeader()->setFixedHeight(rowHeight);
    }
    m_ranking->resizeColumnsToContents();
    m_ranking->setColumnWidth(0, std::min(m_ranking->columnWidth(0), width() / 4));
    m_ranking->setFixedWidth(m_ranking->verticalHeader()->sizeHint().width() + m_ranking->horizontalHeader()->length() +
                             (2 * m_ranking->frameWidth()));
    m_pairs->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance(QStringLiteral("00")));
    m_pairs->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    labelPairs();
}

/// Where there is no room for names and whole scores, the columns show two letters and the cells only wins.
void ResultsPage::labelPairs() {
    const auto column = (width() - m_ranking->width()) / std::max<qsizetype>(m_entries.size(), 1);
    const bool isNarrow = column < fontMetrics().horizontalAdvance(QStringLiteral("000–000"));
    for (int col = 0; col < m_entries.size(); ++col) {
        m_pairs->horizontalHeaderItem(col)->setText(isNarrow ? host::truncated(m_entries[col], 2) : m_entries[col]);
        for (int row = 0; row < m_entries.size(); ++row) {
            QTableWidgetItem& item = *m_pairs->item(row, col);
            const QString score = item.data(Qt::UserRole).toString();
            item.setText(isNarrow ? score.section(u'–', 0, 0) : score);
        }
    }
}

void ResultsPage::fillRanking(const std::vector<Ranking>& rankings) {
    const QStringList headings{tr("Entry"), tr("Share"), tr("95% interval"), tr("Forfeits")};
    m_ranking->setColumnCount(static_cast<int>(headings.size()));
    m_ranking->setHorizontalHeaderLabels(headings);
    for (int row = 0; row < std::ssize(rankings); ++row) {
        const auto [share, low, high] = rankings[row].share();
        m_ranking->setVerticalHeaderItem(row, centeredItem(QString::number(rankings[row].rank)));
        m_ranking->setItem(row, 0, new QTableWidgetItem(rankings[row].entry));
        m_ranking->setItem(row, 1, centeredItem(tr("%1%").arg(qRound(100 * share))));
        m_ranking->setItem(row, 2, centeredItem(tr("%1–%2%").arg(qRound(100 * low)).arg(qRound(100 * high))));
        m_ranking->setItem(row, 3, centeredItem(QString::number(rankings[row].forfeits)));
    }
}

void ResultsPage::fillPairs() {
    std::map<std::pair<QString, QString>, int> wins;
    for (const auto& [number, game] : m_games) {
        if (const std::optional<int> winner = game.verdict.winner) {
            ++wins[{game.names.at(*winner), game.names.at(1 - *winner)}];
        }
    }
    m_pairs->setColumnCount(static_cast<int>(m_entries.size()));
    for (int row = 0; row < m_entries.size(); ++row) {
        m_pairs->setHorizontalHeaderItem(row, new QTableWidgetItem);
        m_pairs->horizontalHeaderItem(row)->setToolTip(plainTooltip(m_entries[row]));
        for (int col = 0; col < m_entries.size(); ++col) {
            const int won = wins[{m_entries[row], m_entries[col]}];
            const int lost = wins[{m_entries[col], m_entries[row]}];
            QString score;
            if (row != col) {
                score = tr("%1–%2").arg(won).arg(lost);
            }
            QTableWidgetItem* const item = centeredItem(score);
            item->setData(Qt::UserRole, score);
            QColor tint = won > lost ? QColor(40, 130, 230) : QColor(240, 130, 30);
            tint.setAlpha(130 * std::abs(won - lost) / std::max(won + lost, 1));
            item->setBackground(tint);
            item->setToolTip(plainTooltip(tr("%1 against %2: %3").arg(m_entries[row], m_entries[col], score)));
            m_pairs->setItem(row, col, item);
        }
    }
}

void ResultsPage::choose(const QString& entry, const QString& other) {
    std::vector<std::int64_t> numbers;
    for (const auto& [number, game] : m_games) {
        for (int seat = 0; seat < 2; ++seat) {
            if (game.names.at(seat) == entry && (other.isEmpty() || game.names.at(1 - seat) == other)) {
                numbers.push_back(number);
            }
        }
    }
    if (!numbers.empty()) {
        emit gamesChosen(numbers);
    }
}

}  // namespace gridworld::app
