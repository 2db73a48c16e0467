#pragma once

#include "window/map/map_card.h"
#include "window/map/map_view.h"

#include <QTimer>

class QLabel;

namespace gridworld::app {

/// A message that floats over the map: an error, a method's result or a prompt. The user can go on working while it is
/// shown.
class Banner : public MapCard {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Hint,     ///< Goes away by itself, very soon.
        Remark,   ///< Goes away by itself.
        Advice,   ///< Stays until it is dismissed, or the world runs.
        Prompt,   ///< Stays until it is dismissed.
        Failure,  ///< Stays until it is dismissed, or the world runs, is edited or is replaced.
    };

    /// Without being asked, the banner shows the failures of @p simulation, and each recorded edit that a run passes.
    Banner(Simulation& simulation, MapView& map);

    /// The banner keeps clear of the cell @p about.
    void showMessage(Kind kind, const QString& text, std::optional<Location> about = {});

    /// The message, or empty text while the banner is hidden.
    QString text() const;

private:
    void onReport();
    void announceEditsSince(std::int64_t step);
    void place();

    Simulation& m_simulation;
    MapView& m_map;
    QLabel* m_icon;
    QLabel* m_text;
    Kind m_kind = Kind::Remark;
    std::optional<Location> m_about;
    bool m_isNew = false;  ///< Whether no report has arrived since the message was shown.
    QTimer m_expiry;
    Status m_lastStatus;
};

}  // namespace gridworld::app
