#include "paint/labels.h"

#include "paint/colors.h"
#include "text/shown_text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <unordered_map>

namespace gridworld::app {
namespace {

/// Territories are measured at points about this many logical pixels apart.
constexpr double PROBE_SPACING = 10;
/// A territory needs this many square logical pixels in view to get a label.
constexpr double MIN_LABELLED_AREA = 2000;
constexpr std::size_t MAX_LABELS = 60;
constexpr qsizetype MAX_LABEL_LENGTH = 26;
constexpr int ACTOR_NAME_HEIGHT = 9;
constexpr std::size_t MAX_CACHED_LABELS = 500;

/// The probes that one side holds.
struct Holding {
    QPointF sum;
    int probes = 0;
    QPointF nearest;  ///< The probe that is nearest to their mean.
    double distance = std::numeric_limits<double>::max();

    QPointF mean() const { return sum / probes; }
};

QString shortenedForLabel(const QString& name) {
    if (name.size() > MAX_LABEL_LENGTH) {
        return host::truncated(name, MAX_LABEL_LENGTH - 1).trimmed() + u'…';
    }
    return name;
}

bool overlapsAnyRect(QRect rect, const std::vector<QRect>& others) {
    return std::ranges::any_of(others, [&](QRect other) { return other.intersects(rect); });
}

/// Moves a label up or down by about its height at most, if that uncovers all the obstacles.
QRect movedOff(QRect label, const std::vector<QRect>& obstacles, QRect bounds) {
    for (const int quarters : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5}) {
        const QRect moved = label.translated(0, quarters * (label.height() + 3) / 4);
        if (bounds.contains(moved) && !overlapsAnyRect(moved, obstacles)) {
            return moved;
        }
    }
    return label;
}

}  // namespace

std::vector<Label> placeLabels(const Frame& frame, const std::vector<QRgb>& owners, const FrameRequest& request,
                               const SideNames& names) {
    const double pitch = request.cellSize * frame.stride / request.pixelRatio;  // Logical pixels for each ground pixel.
    const int spacing = std::max(1, qRound(PROBE_SPACING / pitch));
    const CellRect view = request.cells.intersected(frame.cells);
    const int top = (view.top - frame.cells.top) / frame.stride;
    const int bottom = (view.bottom - frame.cells.top) / frame.stride;
    const int left = (view.left - frame.cells.left) / frame.stride;
    const int right = (view.right - frame.cells.left) / frame.stride;
    const auto forEachProbe = [&](const auto& visit) {
        for (int y = top; y <= bottom; y += spacing) {
            for (int x = left; x <= right; x += spacing) {
                const QRgb owner = owners[(static_cast<std::size_t>(y) * frame.ground.width()) + x];
                if (owner != Frame::NO_OWNER) {
                    visit(owner, QPointF(x + 0.5, y + 0.5));
                }
            }
        }
    };

    std::unordered_map<QRgb, Holding> holdings;
    forEachProbe([&](QRgb owner, QPointF probe) {
        Holding& holding = holdings[owner];
        holding.sum += probe;
        ++holding.probes;
    });
    forEachProbe([&](QRgb owner, QPointF probe) {
        Holding& holding = holdings[owner];
        const double distance = (probe - holding.mean()).manhattanLength();
        if (distance < holding.distance) {
            holding.nearest = probe;
            holding.distance = distance;
        }
    });

    std::vector<Label> labels;
    for (const auto& [owner, holding] : holdings) {
        const Color side = Color::fromRgb(owner);
        const bool isHidden = request.style.pickedSide && request.style.pickedSide != side;
        const bool isLargeEnough = holding.probes * std::pow(spacing * pitch, 2) >= MIN_LABELLED_AREA;
        if (isHidden || !isLargeEnough) {
            continue;
        }
        // The mean moves smoothly as the borders do, but it can lie outside a territory that is bent or scattered.
        QPointF middle = holding.nearest;
        if (holding.distance <= spacing) {
            middle = holding.mean();
        }
        const QPointF middleInCells = QPointF(frame.cells.left, frame.cells.top) + (middle * frame.stride);
        const double area = holding.probes * std::pow(1.0 * spacing * frame.stride, 2);
        labels.push_back({{}, side, middleInCells, area});
    }
    std::ranges::sort(labels, std::greater(), [](const Label& label) { return std::pair(label.area, label.side); });
    labels.resize(std::min(labels.size(), MAX_LABELS));
    for (Label& label : labels) {
        label.text = shortenedForLabel(names.of(label.side));
    }
    return labels;
}

void LabelPainter::paint(QImage& target, const Frame& frame, const Viewport& viewport) {
    m_painted.clear();
    if (frame.labels.empty()) {
        return;
    }
    QPainter painter(&target);
    const QPointF origin = viewport.rectOf(Location(0, 0)).topLeft();
    // A label must not hide a stronghold, or one of the few actors that keep their icons on a small-scale map.
    std::vector<QRect> icons;
    const int iconSize = std::max(frame.minFigureSize, qRound(viewport.cellSize()));
    for (const Figure& figure : frame.figures) {
        if (figure.isStronghold || frame.minFigureSize > 0) {
            QRect icon(0, 0, iconSize, iconSize);
            icon.moveCenter(viewport.rectOf(figure.cell).center().toPoint());
            icons.push_back(icon);
        }
    }

    std::vector<QRect> places;
    for (const Label& label : frame.labels) {
        const double breadth = std::sqrt(label.area) * viewport.cellSize() / frame.pixelRatio;
        const double textHeight = std::clamp(std::round(breadth / 40) * 2 + 6, 11.0, 20.0);
        const QImage& picture = pictureOf(label, qRound(textHeight * frame.pixelRatio));
        QRect place = picture.rect();
        place.moveCenter((origin + (label.middle * viewport.cellSize())).toPoint());
        // On a tiny picture, a label would hide too much.
        if (!place.intersects(target.rect()) || place.width() > target.width() / 3) {
            continue;
        }
        place.moveTo(std::clamp(place.left(), 0, std::max(target.width() - place.width(), 0)),
                     std::clamp(place.top(), 0, std::max(target.height() - place.height(), 0)));
        place = movedOff(place, icons, target.rect());
        place = movedOff(place, places, target.rect());
        if (!overlapsAnyRect(place, places)) {
            painter.drawImage(place.topLeft(), picture);
            places.push_back(place);
            m_painted.emplace_back(place, label.side);
        }
    }
}

std::optional<Color> LabelPainter::sideNamedAt(QPoint pixel) const {
    for (const auto& [place, side] : m_painted) {
        if (place.contains(pixel)) {
            return side;
        }
    }
    return std::nullopt;
}

void LabelPainter::paintActorNames(QImage& target, const Frame& frame, const Viewport& viewport, double glide) {
    if (frame.minFigureSize > 0) {
        return;
    }
    std::vector<const Figure*> named;
    std::vector<QRect> taken;
    for (const Figure& figure : frame.figures) {
        const QRect cell = viewport.rectBetween(figure.cameFrom, figure.cell, glide).toRect();
        const bool showsName = !figure.appearance.name.isEmpty() && !figure.appearance.fallen && !figure.faded;
        if (showsName && cell.intersects(target.rect()) && named.size() < MAX_LABELS) {
            named.push_back(&figure);
            taken.push_back(cell);
        }
    }

    QPainter painter(&target);
    for (std::size_t index = 0; index < named.size(); ++index) {
        const Figure& figure = *named[index];
        const QRect cell = taken[index];
        const Label label{shortenedForLabel(figure.appearance.name), figure.color, {}};
        const QImage& picture = pictureOf(label, qRound(ACTOR_NAME_HEIGHT * frame.pixelRatio));
        const int left = cell.center().x() - (picture.width() / 2);
        const int top = cell.center().y() - (picture.height() / 2);
        // It goes under the actor, or else above it, or else at either side.
        for (const QPoint corner : {QPoint(left, cell.bottom() + 1), QPoint(left, cell.top() - picture.height()),
                                    QPoint(cell.right() + 1, top), QPoint(cell.left() - picture.width(), top)}) {
            const QRect place(corner, picture.size());
            if (target.rect().contains(place) && !overlapsAnyRect(place, taken)) {
                painter.drawImage(place.topLeft(), picture);
                taken.push_back(place);
                break;
            }
        }
    }
}

const QImage& LabelPainter::pictureOf(const Label& label, int textHeight) {
    if (m_pictures.size() > MAX_CACHED_LABELS) {
        m_pictures.clear();
    }
    QImage& picture = m_pictures[{label.text, label.side, textHeight}];
    if (picture.isNull()) {
        QFont font;
        font.setPixelSize(textHeight);
        font.setBold(true);
        const QFontMetrics metrics(font);
        picture = QImage(metrics.horizontalAdvance(label.text) + textHeight, metrics.height() + 3,
                         QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);

        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRgb sideColor = toRgb(label.side);
        const QRgb outline = isPale(sideColor) ? INK : sideColor;
        painter.setPen(QPen(QColor(outline), 1.5));
        painter.setBrush(QColor(255, 253, 245, 225));
        painter.drawRoundedRect(QRectF(picture.rect()).adjusted(0.75, 0.75, -0.75, -0.75), textHeight / 2.5,
                                textHeight / 2.5);
        painter.setFont(font);
        painter.setPen(QColor(INK));
        painter.drawText(picture.rect(), Qt::AlignCenter, label.text);
    }
    return picture;
}

}  // namespace gridworld::app
