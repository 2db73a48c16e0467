#include "window/map/minimap.h"

#include "paint/colors.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPainter>

namespace gridworld::app {
namespace {

constexpr QSize MAX_MINIMAP_SIZE{180, 140};
constexpr int MINIMAP_MARGIN = 8;
constexpr qint64 MIN_PAUSE_MS = 300;
/// The pause between pictures is this many times as long as the last one took, so that they hardly slow a large world.
constexpr int PAUSE_PER_PICTURE_TIME = 20;

}  // namespace

Minimap::Minimap(Simulation& simulation, MapView& map) : QWidget(&map), m_simulation(simulation), m_map(map) {
    setAccessibleName(tr("Minimap"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    hide();
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, &Minimap::refresh);
    connect(&map, &MapView::viewChanged, this, &Minimap::refresh);
    connect(&simulation, &Simulation::reported, this, &Minimap::refresh);
}

void Minimap::refresh() {
    const Revision revision = m_simulation.status().revision;
    const CellRect grid = m_map.gridCells();
    const bool isNeeded = m_map.viewport().visibleCells().intersected(grid) != grid;
    setVisible(isNeeded && !m_picture.isNull() && m_shown.world == revision.world);
    move(m_map.width() - width() - MINIMAP_MARGIN, m_map.height() - height() - MINIMAP_MARGIN);
    update();
    if (!isNeeded || m_shown == revision || m_isWaiting || m_pause.isActive()) {
        return;
    }
    m_isWaiting = true;
    QElapsedTimer clock;
    clock.start();
    const QSize largest = MAX_MINIMAP_SIZE * devicePixelRatio();
    const Reply<MinimapShot> reply = m_simulation.send(ShootMinimap{largest});
    reply.then(this, [this, revision, largest](const MinimapShot& shot) {
        m_shown = revision;
        showShot(shot, largest);
    });
    reply.state()->onFinished(this, [this, clock] {
        m_isWaiting = false;
        const auto pause = std::clamp<qint64>(clock.elapsed() * PAUSE_PER_PICTURE_TIME, MIN_PAUSE_MS, 10'000);
        m_pause.start(std::chrono::milliseconds(pause));
        refresh();
    });
}

void Minimap::showShot(const MinimapShot& shot, QSize largest) {
    m_picture = Camera(shot.cells, largest, {}).paint(shot.shot);
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_viewport = shot.shot.viewport;
    resize(m_picture.deviceIndependentSize().toSize());
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);
    const QRect inside = rect().adjusted(0, 0, -1, -1);
    painter.setPen(QColor(INK));
    painter.drawRect(inside);
    const QRectF view = m_viewport.scaled(1 / devicePixelRatio()).rectOf(m_map.viewport().visibleCells());
    for (const QPen& pen : {QPen(Qt::white, 3), QPen(QColor(INK), 1)}) {
        painter.setPen(pen);
        painter.drawRect(view.adjusted(-1, -1, 1, 1).intersected(inside));
    }
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    m_map.centerOn(m_viewport.cellAt(event->position() * devicePixelRatio()));
}

}  // namespace gridworld::app
