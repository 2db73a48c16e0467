#pragma once

#include "session/simulation.h"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace gridworld::app {

/// A message that floats over the top of the map: the winner, an error, a method's result or a prompt. The user can go
/// on working while it is shown.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Remark,   ///< Goes away by itself.
        Prompt,   ///< Stays until it is dismissed.
        Outcome,  ///< Stays until the world changes.
        Failure,  ///< Stays until it is dismissed, or the world runs, is edited or is replaced.
    };

    /// The banner shows the outcomes and failures of @p simulation without being asked.
    Banner(Simulation& simulation, QWidget& map);

    void showMessage(Kind kind, const QString& text, const QIcon& icon = {});
    /// The message, or empty text while the banner is hidden.
    QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onReport();
    void place();

    Simulation& m_simulation;
    QLabel* m_icon;
    QLabel* m_text;
    Kind m_kind = Kind::Remark;
    bool m_isNew = false;  ///< Whether no report has arrived since the message was shown.
    QTimer m_expiry;
    Status m_lastStatus;
};

}  // namespace gridworld::app
