#pragma once

#include "window/experiment/experiment_run.h"

#include <QWidget>

namespace gridworld::app {

/// Shows the result for each pair of values of the first two varied parameters as a colour. The first goes across.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    HeatMap();

    /// @p run must vary at least two parameters. @p slice is the index of the combination of values for the others.
    void showRun(const ExperimentRun& run, int slice);

    /// A sentence that says where the highest and the lowest result are. It is empty while there are none.
    QString answer() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Cell {
        int across = 0;  ///< Its position among the first parameter's values, from the least.
        int up = 0;
        double score = 0;
        std::int64_t runs = 0;  ///< Those that gave a result.
    };

    /// One of the two parameters.
    struct Scale {
        QString title;
        QStringList labels;  ///< From the least value up.
    };

    QString describe(const Cell& cell) const;
    QRectF rectOf(const Cell& cell) const;
    void paintCells(QPainter& painter) const;
    void paintScales(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    QString m_title;
    QString m_verdict;
    bool m_isShare = false;
    Scale m_across;
    Scale m_up;
    std::vector<Cell> m_cells;  ///< Those that have a result, from the lowest score to the highest.
    QRectF m_area;
};

}  // namespace gridworld::app
