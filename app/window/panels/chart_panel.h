#pragma once

#include "window/common/plot_axes.h"
#include "window/map/map_view.h"
#include "window/panels/measure_list.h"

#include <QPixmap>
#include <QWidget>

#include <optional>

class QCheckBox;

namespace gridworld::app {

/// A chart of each side's land or actors over time. If any measures are ticked, it shows those instead.
/// Hovering, or using the arrow keys, shows the values at one step.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    ChartPanel(Simulation& simulation, const MapView& view, const MeasureList& measures);

    QSize sizeHint() const override { return {335, 280}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();
    PlotAxes::Axis verticalAxis() const;

    void paintReadout(QPainter& painter) const;
    struct ReadoutLine {
        Color color;
        QString text;
    };
    /// The step that the user is pointing at, and then a line for each of valuesBeingRead(). There are no lines if the
    /// user isn't pointing.
    QStringList readout() const;
    /// The sample nearest to m_readAt, or null.
    const host::Sample* sampleBeingRead() const;
    std::vector<ReadoutLine> valuesBeingRead() const;

    Simulation& m_simulation;
    const MapView& m_view;
    QCheckBox* m_stacked;
    std::vector<MeasureList::Charted> m_measures;
    std::shared_ptr<const Overview> m_shown;
    PlotAxes m_axes;
    QPixmap m_drawing;               ///< Null when it has to be drawn again.
    std::optional<double> m_readAt;  ///< The x coordinate that the user is pointing at, in pixels.
};

}  // namespace gridworld::app
