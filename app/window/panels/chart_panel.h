#pragma once

#include "window/common/plot_axes.h"
#include "window/map/map_view.h"
#include "window/panels/chart_choice.h"

#include <QPixmap>
#include <QWidget>

#include <optional>

class QCheckBox;

namespace gridworld::app {

/// A chart of each side's land or actors over time, and of any measures.
/// Hovering, or using the arrow keys, shows the values at one step.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    ChartPanel(Simulation& simulation, const MapView& view);

    void setChoice(const ChartChoice& choice);
    /// Paints the chart, without its controls, into @p bounds. @return Its axes.
    PlotAxes paintChart(QPainter& painter, QRect bounds, const QPalette& colors) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();
    void invalidate();
    bool isStacked() const;
    PlotAxes::Axis horizontalAxis() const;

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
    ChartChoice m_choice;
    std::shared_ptr<const Overview> m_shown;
    PlotAxes m_axes;
    QPixmap m_drawing;               ///< Null when it has to be drawn again.
    std::optional<double> m_readAt;  ///< The x coordinate that the user is pointing at, in pixels.
};

}  // namespace gridworld::app
