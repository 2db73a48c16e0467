#pragma once

#include <QFrame>
#include <QKeyEvent>

namespace gridworld::app {

/// A panel that floats over the map, and keeps its clicks and keys from reaching it.
class MapCard : public QFrame {
public:
    MapCard(QWidget& map, const QString& accessibleName) : QFrame(&map) {
        setFrameShape(QFrame::Box);
        setAutoFillBackground(true);
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::ArrowCursor);
        setAccessibleName(accessibleName);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override { event->accept(); }
};

}  // namespace gridworld::app
