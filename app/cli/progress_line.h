#pragma once

#include <gridworld/files.h>

#include <QElapsedTimer>
#include <QString>

namespace gridworld::cli {

/// A progress bar on standard error. It is drawn only on a terminal, and only once the work has taken a moment. The
/// destructor erases it.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Shows that @p done out of @p total items are finished, with the rate and the time left. It is cheap to call
    /// often.
    /// @param unit The plural noun for the items, such as "steps".
    /// @param doneBefore The items that were finished before this bar was made. They don't count towards the rate.
    void showCount(qint64 done, qint64 total, QStringView unit, qint64 doneBefore = 0);

    /// Returns an observer that shows a file operation's progress on this bar, labelled @p activity, and prints its
    /// warnings.
    FileObserver observe(const QString& activity);

    /// Like observe(), for work that Ctrl-C cancels.
    FileObserver observeUntilInterrupted(const QString& activity);

    /// Erases the bar, so that a message can be printed.
    void clear();

private:
    bool isTimeToRedraw();
    void draw(double fraction, const QString& text);

    bool m_isTerminal;
    QElapsedTimer m_clock;
    qint64 m_lastDrawn = 0;
    qsizetype m_width = 0;
};

}  // namespace gridworld::cli
