#include "window/map/map_view.h"

#include "paint/colors.h"
#include "session/queries.h"

#include <QEvent>
#include <QPainter>
#include <QtMath>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr int FIT_MARGIN = 6;
constexpr double CLOSE_UP_CELL = 20;
/// While following, frames reach this many cells past the view, so that a small move uncovers nothing unpainted.
constexpr int FOLLOW_MARGIN = 6;

}  // namespace

MapView::MapView(Simulation& simulation, QWidget* parent) : QWidget(parent), m_simulation(simulation) {
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_nextPaint.setSingleShot(true);
    m_nextPaint.setTimerType(Qt::PreciseTimer);
    m_nextPaint.callOnTimeout(this, [this] { update(); });
    connect(&simulation, &Simulation::reported, this, &MapView::onReport);
    connect(&simulation, &Simulation::catalogChanged, this, [this] {
        m_painter.sprites().clear();
        viewMoved();
    });
}

void MapView::onReport() {
    const Report& report = *m_simulation.report();
    const bool isNewWorld = m_worldShown != report.status.revision.world;
    m_worldShown = report.status.revision.world;
    if (isNewWorld && !report.status.carriedOver) {
        setRegion(std::nullopt);
        setCursorCell(std::nullopt);
        pickSide(std::nullopt);
        showLayers(std::nullopt, std::nullopt);
        fit();
    }
    if (m_isFollowing && report.debugger.inspection) {
        keepNearMiddle(report.debugger.inspection->cell);
    }
    std::optional<Location> next;
    if (report.debugger.nextActor) {
        next = report.debugger.nextActor->cell;
    }
    const bool isAnotherCell = next != m_nextActorCell;
    m_nextActorCell = next;
    if (next && isAnotherCell) {
        reveal(*next);
    }
    m_animation.onReport(report, m_simulation.speed());
    m_canvasIsStale = true;
    update();
}

void MapView::keepNearMiddle(Location cell) {
    const QPointF offset = m_viewport.rectOf(cell).center() - QRectF(rect()).center();
    const QPointF allowed(std::clamp(offset.x(), -width() / 6.0, width() / 6.0),
                          std::clamp(offset.y(), -height() / 6.0, height() / 6.0));
    // A fitted view shows the actor wherever it is, unless the grid is unbounded.
    if (allowed != offset && m_fitted != gridCells()) {
        m_fitted.reset();
        m_viewport.panBy(allowed - offset);
        viewMoved();
    }
}

void MapView::setFollowing(bool isFollowing) {
    if (m_isFollowing == isFollowing) {
        return;
    }
    m_isFollowing = isFollowing;
    const std::optional<Inspection>& actor = m_simulation.report()->debugger.inspection;
    if (actor && isFollowing) {
        reveal(actor->cell, true);
        keepNearMiddle(actor->cell);
    }
    emit followingChanged();
}

void MapView::centerOn(Location cell) {
    setFollowing(false);
    m_fitted.reset();
    m_viewport.centerOn(cell);
    viewMoved();
}

void MapView::fit() {
    setFollowing(false);
    const auto show = [this](CellRect cells) {
        m_fitted = cells;
        fitAgain();
    };
    if (const GridShape& shape = m_simulation.status().shape; shape.getKind().edges != Edges::Open) {
        show(CellRect::areaOf(shape));
    } else {
        m_simulation.send(GetWholeMap{}).then(this, show);
    }
}

void MapView::zoomAbout(QPointF anchor, double factor) {
    // Zooming out is limited, because beyond this the view would only show more empty space.
    const CellRect all = gridCells();
    const double fittedCellSize = std::min(1.0 * width() / all.cols(), 1.0 * height() / all.rows());
    const double smallestCellSize = std::min(0.25 * fittedCellSize, 2.0);
    const double smallestFactor = std::min(smallestCellSize / m_viewport.cellSize(), 1.0);
    m_fitted.reset();
    m_viewport.zoomAbout(anchor, std::max(factor, smallestFactor));
    viewMoved();
}

void MapView::panBy(QPointF pixels) {
    setFollowing(false);
    m_fitted.reset();
    m_viewport.panBy(pixels);
    viewMoved();
}

void MapView::reveal(Location cell, bool closeUp) {
    const bool tooSmall = closeUp && m_viewport.cellSize() * devicePixelRatio() < FrameRequest::MIN_SPRITE_SIZE;
    if (!tooSmall && QRectF(rect()).contains(m_viewport.rectOf(cell))) {
        return;
    }
    m_fitted.reset();
    if (tooSmall) {
        m_viewport.zoomAbout({}, CLOSE_UP_CELL / m_viewport.cellSize());
    }
    if (closeUp) {
        m_viewport.centerOn(cell);
    } else {
        m_viewport.reveal(cell);
    }
    viewMoved();
}

void MapView::setShown(bool MapStyle::*part, bool isShown) {
    m_style.*part = isShown;
    viewMoved();
}

void MapView::pickSide(std::optional<Color> side) {
    if (m_style.pickedSide != side) {
        m_style.pickedSide = side;
        viewMoved();
        emit sidePicked();
    }
}

void MapView::showLayers(const std::optional<QString>& name, const std::optional<QString>& overlay) {
    if (m_style.layer != name || m_style.overlay != overlay) {
        m_style.layer = name;
        m_style.overlay = overlay;
        viewMoved();
    }
}

void MapView::showLeaderboard(bool isShown) {
    m_showsLeaderboard = isShown;
    fitAgain();
}

std::optional<Color> MapView::sideNamedAt(QPointF point) const {
    return m_painter.sideNamedAt((point * devicePixelRatio()).toPoint());
}

void MapView::setHover(std::optional<Location> cell, int width) {
    if (m_overlay.hover != cell || m_overlay.hoverWidth != width) {
        m_overlay.hover = cell;
        m_overlay.hoverWidth = width;
        update();
    }
}

void MapView::setCursorCell(std::optional<Location> cell) {
    m_overlay.cursor = cell;
    QString description;
    if (cell) {
        description = tr("The cursor is at %1").arg(cell->toString());
    }
    setAccessibleDescription(description);
    update();
}

void MapView::setTarget(std::optional<Location> cell) {
    m_overlay.target = cell;
    update();
}

void MapView::setRegion(std::optional<CellRect> region) {
    m_overlay.region = region;
    update();
    emit regionChanged();
}

void MapView::setSketch(std::optional<MapOverlay::Sketch> sketch) {
    m_overlay.sketch = sketch;
    update();
}

QImage MapView::picture() {
    m_canvasIsStale = true;
    refreshCanvas({});
    m_canvasIsStale = true;
    const Viewport device = m_viewport.scaled(devicePixelRatio());
    const int margin = Frame::overhangAt(m_viewport.cellSize()) * qCeil(devicePixelRatio());
    const QRectF map = device.rectOf(gridCells()).adjusted(-margin, -margin, margin, margin);
    return m_canvas.copy(map.intersected(m_canvas.rect()).toRect());
}

void MapView::viewMoved() {
    m_viewport.keepWithin(gridCells());
    const int margin = m_isFollowing ? FOLLOW_MARGIN : 0;
    m_simulation.setView({m_viewport.visibleCells().grownBy(margin), m_viewport.cellSize() * devicePixelRatio(),
                          devicePixelRatio(), m_style});
    m_canvasIsStale = true;
    update();
    emit viewChanged();
}

void MapView::refreshCanvas(const Overlays& overlays) {
    const Viewport device = m_viewport.scaled(devicePixelRatio());
    if (m_canvas.size() != device.size()) {
        m_canvas = QImage(device.size(), QImage::Format_RGB32);
        viewMoved();  // The window may have moved to a screen with another pixel ratio.
    } else if (!m_canvasIsStale) {
        return;
    }
    m_canvas.setDevicePixelRatio(1);  // The painter works in device pixels.
    m_canvas.fill(m_showsLeaderboard ? QColor(BACKDROP) : palette().color(QPalette::Window).darker(112));
    m_painter.paint(m_canvas, m_simulation.report()->frame, device, overlays);
    m_canvasIsStale = overlays.glide < 1 || m_animation.isBusy() || m_painter.areBordersMoving();
    const QStringList warnings = m_painter.sprites().takeWarnings();
    if (!warnings.isEmpty()) {
        emit spritesFailed(warnings.join(u'\n'));
    }
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    Overlays overlays = m_animation.takeOverlays();
    if (!m_style.effects) {
        overlays = {.glide = overlays.glide};
    }
    if (m_showsLeaderboard) {
        const Status& status = m_simulation.status();
        overlays.leaderboard = leaderboardOf(status.step, m_simulation.report()->overview->ranking(), status.names);
        const ScreenLayout layout = layOutFullScreen();
        const QTransform toDevice = QTransform::fromScale(devicePixelRatio(), devicePixelRatio());
        overlays.layout = {toDevice.mapRect(layout.map), toDevice.mapRect(layout.board)};
    }
    refreshCanvas(overlays);
    m_canvas.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(this);
    painter.drawImage(0, 0, m_canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    m_overlay.paint(painter, m_viewport, *m_simulation.report(), overlays.glide);
    if (m_canvasIsStale) {
        m_nextPaint.start(10ms);
    }
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    m_viewport.resize(size());
    fitAgain();
}

ScreenLayout MapView::layOutFullScreen() const {
    const CellRect cells = m_fitted.value_or(CellRect::areaOf(m_simulation.status().shape));
    return layOutScreen(size(), cells, m_simulation.report()->overview->hasSides);
}

void MapView::fitAgain() {
    if (m_fitted && m_showsLeaderboard) {
        m_viewport.fitInto(*m_fitted, layOutFullScreen().map);
    } else if (m_fitted) {
        m_viewport.fit(*m_fitted, FIT_MARGIN);
    }
    viewMoved();
}

void MapView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        m_canvasIsStale = true;
    }
    QWidget::changeEvent(event);
}

}  // namespace gridworld::app
