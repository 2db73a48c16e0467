#pragma once

#include <QWidget>

namespace gridworld::app {

/// A dial that shows which way an actor faces. A click chooses one of the eight directions.
class Compass : public QWidget {
    Q_OBJECT

public:
    Compass();

    void setDirection(int degrees);

signals:
    void directionChosen(int degrees);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int m_direction = 0;
};

}  // namespace gridworld::app
