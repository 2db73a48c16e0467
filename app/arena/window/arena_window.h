#pragma once

#include "arena/replay.h"
#include "window/panels/run_bar.h"

#include <QMainWindow>

class QComboBox;
class QPlainTextEdit;
class QTabWidget;

namespace gridworld::app {

class MatchBar;
class ReplayPage;
class ResultsPage;

/// The window that plays matches, and shows replays and the results of tournaments.
class ArenaWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit ArenaWindow(QWidget* parent = nullptr);

    /// Whether @p path is a replay, a tournament's folder or one of its tables, or the source of an entry.
    static bool canOpen(const QString& path);

    /// Opens a path that canOpen() accepts, or says why it can't. An entry is played against the first boss.
    void open(const QString& path);

    MatchBar& matchBar() const { return *m_matchBar; }
    ReplayPage& replayPage() const { return *m_replayPage; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeMenus(RunBar& runBar);
    void openResults(const QString& folder);
    void openReplay(const QString& path);
    void offerGames(const std::vector<std::int64_t>& numbers);
    void saveReplay();
    void watch(const std::shared_ptr<const Replay>& replay);
    void offerRunBar();
    void showMessages(const QString& text);

    MatchBar* m_matchBar;
    ReplayPage* m_replayPage;
    RunBar* m_runBar;
    ResultsPage* m_resultsPage;
    QTabWidget* m_pages;
    QComboBox* m_games;  ///< The games of the pair that was last clicked.
    QPlainTextEdit* m_messages;
    QString m_resultsFolder;
};

}  // namespace gridworld::app
