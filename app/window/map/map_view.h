#pragma once

#include "paint/map_painter.h"
#include "session/simulation.h"
#include "window/map/map_animation.h"
#include "window/map/map_overlay.h"

#include <QTimer>
#include <QWidget>

namespace gridworld::app {

/// The widget that shows the map. It paints the latest frame, and tells the simulation which cells are in view.
/// MapInput handles its mouse and keyboard events.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Simulation& simulation, QWidget* parent = nullptr);

    const Viewport& viewport() const { return m_viewport; }
    /// Every cell of the world's grid.
    CellRect gridCells() const { return CellRect::allOf(m_simulation.status().shape); }

    /// Shows the whole map, and keeps doing so as the window is resized, until the user zooms or pans.
    void fit();
    void zoomAbout(QPointF anchor, double factor);
    void panBy(QPointF pixels);
    /// Brings @p cell into view. With @p closeUp, it also zooms in far enough to show sprites.
    void reveal(Location cell, bool closeUp = false);

    void centerOn(Location cell);

    /// While this is set, the view moves with the selected actor. Panning or fitting clears it.
    void setFollowing(bool isFollowing);
    bool isFollowing() const { return m_isFollowing; }

    const MapStyle& mapStyle() const { return m_style; }
    /// Turns one of the style's switches, such as `&MapStyle::territory`, on or off.
    void setShown(bool MapStyle::*part, bool isShown);
    void pickSide(std::optional<Color> side);
    /// Chooses the layer that the map shows, and the one that is drawn over it. See MapStyle::layer.
    void showLayers(const std::optional<QString>& name, const std::optional<QString>& overlay);

    /// Turns the leaderboard beside the map on or off, as for a full screen.
    void showLeaderboard(bool isShown);

    /// The side whose name is written at @p point.
    std::optional<Color> sideNamedAt(QPointF point) const;

    const MapOverlay& overlay() const { return m_overlay; }
    void setHover(std::optional<Location> cell, int width);
    void setCursorCell(std::optional<Location> cell);
    void setTarget(std::optional<Location> cell);
    void setRegion(std::optional<CellRect> region);
    void setSketch(std::optional<MapOverlay::Sketch> sketch);

    /// Returns a picture of the visible part of the map, without the overlay or flashes.
    QImage picture();

signals:
    void sidePicked();
    /// Any part of the window emits this to open the card of @p side over the map.
    void sideCardWanted(gridworld::Color side);
    void regionChanged();
    void followingChanged();
    /// Emitted when the view has been zoomed, panned or resized.
    void viewChanged();
    /// Emitted during painting if some sprites can't be read, and so are drawn as plain Actors.
    void spritesFailed(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void onReport();
    void keepNearMiddle(Location cell);
    void viewMoved();
    void fitAgain();
    ScreenLayout layOutFullScreen() const;
    void refreshCanvas(const Overlays& overlays);

    Simulation& m_simulation;
    Viewport m_viewport;
    std::optional<CellRect> m_fitted;  ///< The cells to fit again when the widget is resized.
    std::uint64_t m_worldShown = 0;
    std::optional<Location> m_nextActorCell;
    bool m_isFollowing = false;
    bool m_showsLeaderboard = false;
    MapStyle m_style;
    MapOverlay m_overlay;
    MapAnimation m_animation;
    QTimer m_nextPaint;

    MapPainter m_painter;
    QImage m_canvas;
    bool m_canvasIsStale = true;
};

}  // namespace gridworld::app
