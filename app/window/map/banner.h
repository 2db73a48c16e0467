#pragma once

#include "session/simulation.h"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace gridworld::app {

/// A notice that floats over the top of the map: the winner, an error, a method's result or a prompt.
/// It blocks nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t {
        Remark,   ///< Goes away by itself.
        Prompt,   ///< Stays until it is dismissed.
        Outcome,  ///< Stays until the world moves on.
        Failure,  ///< Stays until it is dismissed, or the world runs, is edited or is replaced.
    };

    /// It shows the outcomes and failures of @p simulation by itself.
    Banner(Simulation& simulation, QWidget& map);

    void say(Tone tone, const QString& text, const QIcon& icon = {});
    /// Empty while it is hidden.
    QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeReport();
    void place();

    Simulation& m_simulation;
    QLabel* m_icon;
    QLabel* m_text;
    Tone m_tone = Tone::Remark;
    bool m_isNew = false;  ///< No report has come since it was said.
    QTimer m_expiry;
    Status m_lastStatus;
};

}  // namespace gridworld::app
