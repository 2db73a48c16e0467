#pragma once

#include <QWidget>

namespace gridworld::app {

/// Shows each kind of flash that appears on the map, with a word for what it means.
class FlashLegend : public QWidget {
    Q_OBJECT

public:
    FlashLegend();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace gridworld::app
