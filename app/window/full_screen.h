#pragma once

#include "window/map/map_view.h"

#include <QList>
#include <QObject>

class QAction;
class QMainWindow;

namespace gridworld::app {

/// Fills the screen with the map, a leaderboard and the news, and later puts the window back as it was.
class FullScreen : public QObject {
    Q_OBJECT

public:
    /// @p bars are the parts of @p window, besides its docks, that go out of sight.
    FullScreen(QMainWindow& window, MapView& map, QList<QWidget*> bars);

    QAction* action() const { return m_toggle; }
    bool isOn() const { return !m_layout.isEmpty(); }

    /// It does nothing unless isOn().
    void leave();

signals:
    void entered();

private:
    void enter();

    QMainWindow& m_window;
    MapView& m_map;
    QList<QWidget*> m_bars;
    QAction* m_toggle;
    QAction* m_leave;

    // These are what leave() puts back.
    QByteArray m_layout;
    Qt::WindowStates m_windowState;
    QList<std::pair<int, int>> m_heightLimits;
};

}  // namespace gridworld::app
