#include "paint/armies.h"

#include "paint/colors.h"
#include "paint/stencil.h"

#include <QPainter>

#include <algorithm>
#include <map>
#include <numeric>

namespace gridworld::app {
namespace {

constexpr int MAX_GAP_IN_ARMY = 2;
constexpr std::size_t MIN_UNITS_FOR_FLAG = 6;
constexpr std::size_t MAX_FLAGS = 24;
/// The patch under a unit is this many cells across, so that those of neighbours merge.
constexpr double BODY_CELLS = 1.7;
constexpr int MAX_BODY_SIZE = 160;
constexpr unsigned BODY_OPACITY = 110;
/// In logical pixels.
constexpr double FLAG_HEIGHT = 13;

constexpr int STONES_IN_WALL = 10;
constexpr std::size_t MAX_SIEGES = 200;
constexpr QRgb STONE_COLOR = 0xfff4f1e8;
constexpr QRgb BREACH_COLOR = 0xffff3b1f;

/// The middle of the few units that are nearest to the middle of all, which may lie outside a winding column.
QPointF placeOfFlag(const Army& army, const Viewport& viewport, double glide) {
    QPolygonF places;
    for (const auto& [cell, cameFrom] : army.members) {
        places << viewport.rectBetween(cameFrom, cell, glide).center();
    }
    const auto middleOf = [](const QPolygonF& points) {
        return std::accumulate(points.begin(), points.end(), QPointF()) / static_cast<double>(points.size());
    };
    const QPointF middle = middleOf(places);
    std::ranges::sort(places, {}, [&](QPointF place) { return (place - middle).manhattanLength(); });
    return middleOf(places.mid(0, MIN_UNITS_FOR_FLAG));
}

/// Paints a flag whose pole stands at @p foot.
void paintFlag(QPainter& painter, QPointF foot, double height, QRgb color, const QString& text) {
    const double width = painter.fontMetrics().horizontalAdvance(text) + (height * 0.5);
    const QRectF cloth(foot.x(), foot.y() - (height * 2.2), width, height);
    const QPointF tail(height * 0.5, 0);
    painter.setPen(QPen(QColor(INK), height / 7, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(foot, cloth.topLeft());
    painter.setPen(QPen(QColor(INK), height / 12));
    painter.setBrush(QColor(color));
    painter.drawPolygon(QPolygonF({cloth.topLeft(),
                                   cloth.topRight() + tail,
                                   {cloth.right(), cloth.center().y()},
                                   cloth.bottomRight() + tail,
                                   cloth.bottomLeft()}));
    painter.setPen(textColorOn(color));
    painter.drawText(cloth, Qt::AlignCenter, text);
}

}  // namespace

std::vector<Army> gatherArmies(const std::vector<Army>& units) {
    std::map<Location, const Army*> ungathered;
    for (const Army& unit : units) {
        ungathered[unit.members.front().cell] = &unit;
    }

    std::vector<Army> armies;
    while (!ungathered.empty()) {
        Army& army = armies.emplace_back(*ungathered.begin()->second);
        ungathered.erase(ungathered.begin());
        for (std::size_t index = 0; index < army.members.size(); ++index) {
            const Location cell = army.members[index].cell;
            for (int row = cell.getRow() - MAX_GAP_IN_ARMY; row <= cell.getRow() + MAX_GAP_IN_ARMY; ++row) {
                const Location last(row, cell.getCol() + MAX_GAP_IN_ARMY);
                auto near = ungathered.lower_bound({row, cell.getCol() - MAX_GAP_IN_ARMY});
                while (near != ungathered.end() && near->first <= last) {
                    if (near->second->side == army.side) {
                        army.members.push_back(near->second->members.front());
                        near = ungathered.erase(near);
                    } else {
                        ++near;
                    }
                }
            }
        }
    }
    std::ranges::stable_sort(armies, std::greater(), [](const Army& army) { return army.members.size(); });
    return armies;
}

void paintArmyBodies(QImage& target, const Frame& frame, const Viewport& viewport, double glide) {
    if (frame.armies.empty()) {
        return;
    }
    const Stencil patch = haloOfSize(std::clamp(qRound(viewport.cellSize() * BODY_CELLS), 1, MAX_BODY_SIZE), 255, 0.75);
    for (const Army& army : frame.armies) {
        for (const auto& [cell, cameFrom] : army.members) {
            patch.paint(target, viewport.rectBetween(cameFrom, cell, glide).center(), toRgb(army.side), BODY_OPACITY);
        }
    }
}

void paintArmyFlags(QImage& target, const Frame& frame, const Viewport& viewport, double glide) {
    if (frame.armies.empty()) {
        return;
    }
    const double height = FLAG_HEIGHT * frame.pixelRatio;
    QFont font;
    font.setPixelSize(qRound(height * 0.8));
    font.setBold(true);
    QPainter painter(&target);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    for (std::size_t index = 0; index < std::min(frame.armies.size(), MAX_FLAGS); ++index) {
        const Army& army = frame.armies[index];
        if (army.members.size() >= MIN_UNITS_FOR_FLAG) {
            paintFlag(painter, placeOfFlag(army, viewport, glide), height, toRgb(army.side),
                      QString::number(army.members.size()));
        }
    }
}

void paintSieges(QImage& target, const Frame& frame, const Viewport& viewport) {
    if (frame.sieges.empty()) {
        return;
    }
    constexpr int SIXTEENTHS_PER_STONE = 360 * 16 / STONES_IN_WALL;
    const double radius = std::max(viewport.cellSize() * 0.95, 8 * frame.pixelRatio);
    const double thickness = std::clamp(radius / 4.5, 2.0, 8 * frame.pixelRatio);
    QPainter painter(&target);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < std::min(frame.sieges.size(), MAX_SIEGES); ++index) {
        const auto& [cell, walls] = frame.sieges[index];
        QRectF ring(0, 0, 2 * radius, 2 * radius);
        ring.moveCenter(viewport.rectOf(cell).center());
        painter.setPen(QPen(QColor(INK), thickness * 1.6));
        painter.drawEllipse(ring);
        for (int stone = 0; stone < STONES_IN_WALL; ++stone) {
            const bool isWhole = stone + 0.5 < walls * STONES_IN_WALL;
            painter.setPen(QPen(QColor(isWhole ? STONE_COLOR : BREACH_COLOR), thickness, Qt::SolidLine, Qt::FlatCap));
            painter.drawArc(ring, (90 * 16) + (stone * SIXTEENTHS_PER_STONE), SIXTEENTHS_PER_STONE * 5 / 6);
        }
    }
}

}  // namespace gridworld::app
