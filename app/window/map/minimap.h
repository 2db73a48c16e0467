#pragma once

#include "session/queries.h"
#include "window/map/map_view.h"

#include <QTimer>
#include <QWidget>

namespace gridworld::app {

/// A small picture of the whole map, in a corner of the view, with the visible part outlined. A click goes there. It
/// shows only while some of the grid is out of view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Simulation& simulation, MapView& map);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void refresh();
    void showShot(const MinimapShot& shot, QSize largest);

    Simulation& m_simulation;
    MapView& m_map;
    QImage m_picture;
    Viewport m_viewport;  ///< Says where each cell is in m_picture, in device pixels.
    Revision m_shown;
    bool m_isWaiting = false;  ///< Whether a picture has been asked for and has not arrived.
    QTimer m_pause;            ///< No picture is asked for while it runs.
};

}  // namespace gridworld::app
