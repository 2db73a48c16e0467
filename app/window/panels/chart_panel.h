#pragma once

#include "window/common/plot_axes.h"
#include "window/map/map_view.h"

#include <QPixmap>
#include <QWidget>

#include <optional>

class QCheckBox;

namespace gridworld::app {

/// A chart of each side's number of actors, or its share, over time. Hovering, or using the arrow keys, shows the
/// values at one step.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    ChartPanel(Simulation& simulation, const MapView& view);

    QSize sizeHint() const override { return {390, 280}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    void paintReadout(QPainter& painter) const;
    /// The lines of text for the step that the user is pointing at. There are none if the user isn't pointing.
    QStringList readout() const;
    /// The sample nearest to m_readAt, or null.
    const detail::Sample* sampleBeingRead() const;
    std::vector<detail::SideCount> strengthsBeingRead() const;

    Simulation& m_simulation;
    const MapView& m_view;
    QCheckBox* m_stacked;
    std::shared_ptr<const Overview> m_shown;
    PlotAxes m_axes;
    QPixmap m_drawing;               ///< Null when it has to be drawn again.
    std::optional<double> m_readAt;  ///< The x coordinate that the user is pointing at, in pixels.
};

}  // namespace gridworld::app
