#pragma once

#include "arena/results.h"

#include <QWidget>

#include <vector>

class QLabel;
class QTableWidget;

namespace gridworld::app {

/// Shows a tournament as a ranking, and as a table of all pairs.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    ResultsPage();

    void showGames(PlayedGames games, const TournamentSetup& setup);

    const PlayedGames& games() const { return m_games; }

signals:
    /// Emitted for a click on a pair or on an entry, with the numbers of its games.
    void gamesChosen(const std::vector<std::int64_t>& numbers);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitToPage();
    void labelPairs();
    void fillRanking(const std::vector<Ranking>& rankings);
    void fillPairs();

    /// @p other is empty for all of the entry's games.
    void choose(const QString& entry, const QString& other);

    PlayedGames m_games;
    QStringList m_entries;  ///< The best comes first.
    QLabel* m_heading;
    QTableWidget* m_ranking;
    QTableWidget* m_pairs;
    QLabel* m_notBuilt;
};

}  // namespace gridworld::app
