#include "arena/window/results_page.h"

#include "window/common/plain_text.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QTableWidget>

#include <algorithm>

namespace gridworld::app {
namespace {

/// About this many entries fit on the page at the usual size of text. Fewer get larger text, for a projector.
constexpr double RESULTS_LINES = 24;
constexpr int MAX_PAIR_HEADING_LENGTH = 10;

QTableWidget* makeResultsTable(const QString& name) {
    auto* table = new QTableWidget;
    table->setAccessibleName(name);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table->setWordWrap(false);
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

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_heading, 0, 0);
    grid->addWidget(plainLabel(tr("The row's wins and losses. Click to watch.")), 0, 1);
    grid->addWidget(m_ranking, 1, 0);
    grid->addWidget(m_pairs, 1, 1);
    grid->addWidget(m_notBuilt, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);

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
    QFont large = QApplication::font();
    large.setPointSizeF(large.pointSizeF() *
                        std::clamp(RESULTS_LINES / static_cast<double>(rankings.size() + 6), 1.0, 2.0));
    setFont(large);
    std::ranges::transform(rankings, std::back_inserter(m_entries), &Ranking::entry);
    for (QTableWidget* table : {m_ranking, m_pairs}) {
        table->clear();
        table->setRowCount(static_cast<int>(m_entries.size()));
    }
    fillRanking(rankings);
    fillPairs();
    for (QTableWidget* table : {m_ranking, m_pairs}) {
        table->resizeColumnsToContents();
        table->resizeRowsToContents();
    }
}

void ResultsPage::fillRanking(const std::vector<Ranking>& rankings) {
    const QStringList headings{tr("Entry"), tr("Wins"), tr("95% interval"), tr("Forfeits")};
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
    m_pairs->setVerticalHeaderLabels(m_entries);
    for (int row = 0; row < m_entries.size(); ++row) {
        m_pairs->setHorizontalHeaderItem(
            row, new QTableWidgetItem(fontMetrics().elidedText(
                     m_entries[row], Qt::ElideRight, MAX_PAIR_HEADING_LENGTH * fontMetrics().averageCharWidth())));
        for (int col = 0; col < m_entries.size(); ++col) {
            const int won = wins[{m_entries[row], m_entries[col]}];
            const int lost = wins[{m_entries[col], m_entries[row]}];
            QString score;
            if (row != col) {
                score = tr("%1–%2").arg(won).arg(lost);
            }
            QTableWidgetItem* const item = centeredItem(score);
            QColor tint = won > lost ? QColor(40, 130, 230) : QColor(240, 130, 30);
            tint.setAlpha(130 * std::abs(won - lost) / std::max(won + lost, 1));
            item->setBackground(tint);
            item->setToolTip(plainTooltip(tr("%1 against %2").arg(m_entries[row], m_entries[col])));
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
