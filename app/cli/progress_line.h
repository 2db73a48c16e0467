#pragma once

#include <gridworld/files.h>

#include <QElapsedTimer>
#include <QString>

namespace gridworld::cli {

/// A progress bar on standard error. It appears only on a terminal, once the work has taken a moment, and
/// leaves nothing behind.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Shows that @p done of @p total are done, with the rate and the time left. @p unit is a plural noun, and
    /// @p doneBefore were done before this line was made. It is cheap to call often.
    void showCount(qint64 done, qint64 total, QStringView unit, qint64 doneBefore = 0);

    /// An observer that shows its progress here as @p activity, and reports warnings.
    FileObserver observe(const QString& activity);

    /// observe(), but Ctrl-C cancels.
    FileObserver observeReading();

    /// Makes room for a message.
    void clear();

private:
    bool isDue();
    void draw(double fraction, const QString& text);

    bool m_watched;
    QElapsedTimer m_clock;
    qint64 m_lastDrawn = 0;
    qsizetype m_width = 0;
};

}  // namespace gridworld::cli
