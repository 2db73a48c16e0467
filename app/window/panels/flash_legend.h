#pragma once

#include "session/simulation.h"

#include <QWidget>

namespace gridworld::app {

/// Shows each kind of flash that has appeared in this world, with a word for what it means.
class FlashLegend : public QWidget {
    Q_OBJECT

public:
    explicit FlashLegend(Simulation& simulation);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Item {
        QString word;
        Flash flash;
    };

    void onReport(const Report& report);

    std::vector<Item> m_items;
    std::uint64_t m_world = 0;
};

}  // namespace gridworld::app
