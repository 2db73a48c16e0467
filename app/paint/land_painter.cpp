#include "paint/land_painter.h"

#include "paint/blend.h"
#include "paint/colors.h"
#include "paint/relief_glyphs.h"

#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

// The map is painted in patches, each of which lies between the middles of four cells. Every pixel of a patch weighs
// those four cells by how near they are. A coast or a border runs where two weights are equal, and so rounds its
// corners.
namespace gridworld::app {
namespace {

constexpr QRgb SHORE_INK = 0xff4d6a7c;
constexpr float SHORE_OPACITY = 200;
constexpr float BORDER_OPACITY = 220;
constexpr unsigned STRIPE_OPACITY = 105;
constexpr unsigned LEAGUE_STRIPE_OPACITY = 150;

/// A value for each corner of a patch: north-west, north-east, south-west and south-east.
template <class Value>
using Corners = std::array<Value, 4>;

/// The pixels between the middles of two neighbouring rows, or columns, of cells.
struct Span {
    int firstCell;
    int secondCell;
    int begin;
    std::vector<float> weights;  ///< For each pixel, the weight of the second cell.
};

/// @p start is where the first of @p cells begins. Only the pixels from @p begin to before @p end are covered.
std::vector<Span> spansAlong(double start, double pitch, int cells, int begin, int end) {
    std::vector<Span> spans;
    int lastCell = -2;
    for (int pixel = begin; pixel < end; ++pixel) {
        const double position = ((pixel + 0.5 - start) / pitch) - 0.5;
        const int cell = qFloor(position);
        if (cell != lastCell) {
            lastCell = cell;
            spans.push_back({std::clamp(cell, 0, cells - 1), std::clamp(cell + 1, 0, cells - 1), pixel, {}});
        }
        const double part = position - cell;
        spans.back().weights.push_back(static_cast<float>((part + (part * part * (3 - (2 * part)))) / 2));
    }
    return spans;
}

struct Patch {
    const Span& across;
    const Span& down;
    Corners<std::size_t> cells;  ///< Positions in the frame's ground.

    QRect rect() const {
        return {across.begin, down.begin, static_cast<int>(across.weights.size()),
                static_cast<int>(down.weights.size())};
    }

    template <class Values>
    auto pick(const Values& values) const {
        return std::array{values[cells[0]], values[cells[1]], values[cells[2]], values[cells[3]]};
    }

    /// Calls `shade(pixel, dryness, weights)` for each pixel.
    template <class Shade>
    void forEachPixel(QImage& picture, QImage& dryness, Shade shade) const {
        int y = down.begin;
        for (const float south : down.weights) {
            QRgb* pixel = lineOf(picture, y) + across.begin;
            uchar* dry = dryness.scanLine(y) + across.begin;
            for (const float east : across.weights) {
                shade(*pixel, *dry,
                      Corners<float>{(1 - south) * (1 - east), (1 - south) * east, south * (1 - east), south * east});
                ++pixel;
                ++dry;
            }
            ++y;
        }
    }
};

template <class Visit>
void forEachPatch(const Frame& frame, const Viewport& viewport, QRect area, Visit visit) {
    const QPointF corner = viewport.rectOf(frame.cells.topLeft()).topLeft();
    const auto width = static_cast<std::size_t>(frame.ground.width());
    const std::vector<Span> columns =
        spansAlong(corner.x(), viewport.cellSize(), frame.ground.width(), area.left(), area.right() + 1);
    for (const Span& down :
         spansAlong(corner.y(), viewport.cellSize(), frame.ground.height(), area.top(), area.bottom() + 1)) {
        const std::size_t north = down.firstCell * width;
        const std::size_t south = down.secondCell * width;
        for (const Span& across : columns) {
            visit(Patch{across,
                        down,
                        {north + across.firstCell, north + across.secondCell, south + across.firstCell,
                         south + across.secondCell}});
        }
    }
}

template <class Value>
bool allEqual(const Corners<Value>& values) {
    return std::ranges::count(values, values[0]) == 4;
}

float dot(const Corners<float>& one, const Corners<float>& other) {
    return (one[0] * other[0]) + (one[1] * other[1]) + (one[2] * other[2]) + (one[3] * other[3]);
}

/// The share of a pixel, from 0 to 1, that is covered by a shape that reaches @p pixels past its middle.
float coverOf(float pixels) {
    return std::clamp(pixels + 0.5F, 0.0F, 1.0F);
}

/// The mean of @p colors, in which each counts by its weight times its entry in @p counts.
QRgb meanColor(const Corners<QRgb>& colors, const Corners<float>& weights, const Corners<float>& counts) {
    const float scale = 1 / std::max(dot(weights, counts), 1e-6F);
    std::array<float, 3> sum{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const float weight = weights[corner] * counts[corner] * scale;
        sum[0] += weight * static_cast<float>(qRed(colors[corner]));
        sum[1] += weight * static_cast<float>(qGreen(colors[corner]));
        sum[2] += weight * static_cast<float>(qBlue(colors[corner]));
    }
    return qRgb(qRound(sum[0]), qRound(sum[1]), qRound(sum[2]));
}

/// @p pixelsPerLead converts the lead of one weight over another into the distance from where they are equal.
void paintShorePatch(const Patch& patch, const Frame& frame, float pixelsPerLead, QImage& land, QImage& dryness) {
    const Corners<QRgb> colors = patch.pick(reinterpret_cast<const QRgb*>(frame.ground.constBits()));
    const Corners<Relief> relief = patch.pick(frame.relief);
    Corners<float> dry{};
    Corners<float> wet{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        // Each cell counts a little more or less than its neighbours, so that no coast is quite straight.
        const auto width = static_cast<std::size_t>(frame.ground.width());
        const unsigned hash = hashOfCell(frame.cells.top + static_cast<int>(patch.cells[corner] / width),
                                         frame.cells.left + static_cast<int>(patch.cells[corner] % width));
        const float count = 0.72F + (static_cast<float>(hash >> 16U & 255U) / 400);
        if (isOffshore(relief[corner])) {
            wet[corner] = count;
        } else {
            dry[corner] = count;
        }
    }
    const bool isAllDry = wet == Corners<float>{};
    const bool isAllWet = dry == Corners<float>{};
    if (isAllDry || isAllWet) {
        const bool isOneColor = allEqual(colors);
        const uchar patchDryness = isAllDry ? 255 : 0;
        patch.forEachPixel(land, dryness, [&](QRgb& pixel, uchar& isDry, const Corners<float>& weights) {
            if (isOneColor) {
                pixel = colors[0];
            } else {
                pixel = meanColor(colors, weights, {1, 1, 1, 1});
            }
            isDry = patchDryness;
        });
        return;
    }
    Corners<float> deep{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        if (relief[corner] >= Relief::Water) {
            deep[corner] = 1;
        }
    }
    const float lineWidth = std::clamp(pixelsPerLead / 6, 0.7F, 3.0F);
    patch.forEachPixel(land, dryness, [&](QRgb& pixel, uchar& isDry, const Corners<float>& weights) {
        const float inland = (dot(weights, dry) - dot(weights, wet)) * pixelsPerLead;
        isDry = static_cast<uchar>(255 * coverOf(inland));
        pixel = meanColor(colors, weights, inland > 0 ? dry : wet);
        // The shore has no line where a ford leaves it.
        const float line = coverOf((lineWidth / 2) - std::abs(inland)) * std::min(dot(weights, deep) * 3, 1.0F);
        pixel = mixed(pixel, SHORE_INK, static_cast<unsigned>(line * SHORE_OPACITY));
    });
}

/// How much of the colour @p side, out of 255, is mixed into its territory.
unsigned territoryTintOf(QRgb side, const Frame& frame) {
    if (frame.pickedSide && toRgb(*frame.pickedSide) != side) {
        return FADED_TINT;
    }
    return TERRITORY_TINT;
}

/// Stripes the dry part of a patch, each quarter of which goes by the owner of its nearest corner.
void paintStripes(const Patch& patch, const Corners<QRgb>& owners, const Frame& frame, QImage& target,
                  const QImage& dryness) {
    Corners<QRgb> stripes{};
    std::ranges::transform(owners, stripes.begin(), [&](QRgb owner) { return frame.stripes.value(owner); });
    if (stripes == Corners<QRgb>{} || frame.pickedSide) {
        return;
    }
    const int width = std::max(qRound(3 * frame.pixelRatio), 1);
    const QRect area = patch.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const std::size_t firstCorner = patch.down.weights[y - area.top()] < 0.5F ? 0 : 2;
        for (int x = area.left(); x <= area.right(); ++x) {
            const QRgb stripe = stripes[firstCorner + (patch.across.weights[x - area.left()] < 0.5F ? 0 : 1)];
            if (stripe != 0 && (x + y) % (4 * width) < width) {
                const unsigned opacity = stripe == LEAGUE_STRIPE ? LEAGUE_STRIPE_OPACITY : STRIPE_OPACITY;
                QRgb& pixel = lineOf(target, y)[x];
                pixel = mixed(pixel, stripe, opacity * dryness.constScanLine(y)[x] >> 8U);
            }
        }
    }
}

void paintTerritoryPatch(const Patch& patch, const Corners<QRgb>& owners, const Frame& frame, float pixelsPerLead,
                         QImage& target, QImage& dryness) {
    const Corners<Relief> relief = patch.pick(frame.relief);
    // The different owners of the dry corners, and for each, which corners it has.
    QVarLengthArray<QRgb, 4> sides;
    Corners<Corners<float>> cornersOfSide{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        if (isOffshore(relief[corner])) {
            continue;
        }
        if (!sides.contains(owners[corner])) {
            sides.push_back(owners[corner]);
        }
        cornersOfSide[sides.indexOf(owners[corner])][corner] = 1;
    }
    if (sides.isEmpty() || (sides.size() == 1 && sides[0] == Frame::NO_OWNER)) {
        return;
    }
    if (sides.size() == 1) {
        const QRgb side = sides[0];
        const unsigned tint = territoryTintOf(side, frame);
        patch.forEachPixel(target, dryness, [side, tint](QRgb& pixel, uchar& isDry, const Corners<float>& /*weights*/) {
            pixel = mixed(pixel, side, tint * (isDry + 1U) >> 8U);
        });
        return;
    }
    const float lineWidth = std::clamp(pixelsPerLead / 4, 1.0F, 5.0F);
    patch.forEachPixel(target, dryness, [&](QRgb& pixel, uchar& isDry, const Corners<float>& weights) {
        QRgb owner = Frame::NO_OWNER;
        float best = 0;
        float second = 0;
        for (qsizetype side = 0; side < sides.size(); ++side) {
            const float weight = dot(weights, cornersOfSide[side]);
            second = std::max(second, std::min(best, weight));
            if (weight > best) {
                owner = sides[side];
                best = weight;
            }
        }
        if (owner == Frame::NO_OWNER) {
            return;
        }
        const float inside = (best - second) * pixelsPerLead;
        const float line = coverOf(lineWidth - inside) * coverOf(inside);
        const auto tint = static_cast<float>(territoryTintOf(owner, frame));
        const auto weight = static_cast<unsigned>(tint * (1 + (line * ((BORDER_OPACITY / TERRITORY_TINT) - 1))));
        QRgb color = owner;
        if (qGray(owner) > 160) {
            // The line of a light side is darkened, so that it shows on the plain.
            color = mixed(owner, INK, static_cast<unsigned>(line * 70));
        }
        pixel = mixed(pixel, color, weight * (isDry + 1U) >> 8U);
    });
}

void copyPixels(QImage& source, QImage& target, QRect area) {
    for (int y = area.top(); y <= area.bottom(); ++y) {
        std::memcpy(lineOf(target, y) + area.left(), lineOf(source, y) + area.left(), area.width() * sizeof(QRgb));
    }
}

float pixelsPerLeadAt(const Viewport& viewport) {
    return static_cast<float>(viewport.cellSize() / 2.5);
}

}  // namespace

void LandPainter::paint(QImage& target, const Frame& frame, const std::vector<QRgb>& owners, const Viewport& viewport) {
    const QRectF place = viewport.rectOf(frame.cells);
    const QRect area = (place & QRectF(target.rect())).toRect() & target.rect();
    if (area.isEmpty()) {
        return;
    }
    if (m_land.size() != target.size()) {
        m_land = QImage(target.size(), QImage::Format_RGB32);
        m_map = QImage(target.size(), QImage::Format_RGB32);
        m_dryness = QImage(target.size(), QImage::Format_Alpha8);
        m_relief.clear();
    }
    if (m_land.isNull() || m_map.isNull() || m_dryness.isNull()) {
        throw std::bad_alloc();
    }
    const bool isLandStale = m_place != place || m_relief != frame.relief || m_ground != frame.ground;
    if (isLandStale) {
        renderLand(frame, viewport, area);
        m_place = place;
        m_relief = frame.relief;
        m_ground = frame.ground;
    }
    if (owners.empty()) {
        m_owners.clear();
        copyPixels(m_land, target, area);
        return;
    }
    const bool isAllStale =
        isLandStale || m_pickedSide != frame.pickedSide || m_stripes != frame.stripes || m_owners.empty();
    if (isAllStale) {
        m_owners.clear();
    }
    if (m_owners != owners) {
        updateTerritory(frame, owners, viewport, area);
    }
    copyPixels(m_map, target, area);
}

void LandPainter::updateTerritory(const Frame& frame, const std::vector<QRgb>& owners, const Viewport& viewport,
                                  QRect area) {
    forEachPatch(frame, viewport, area, [&](const Patch& patch) {
        const Corners<QRgb> corners = patch.pick(owners);
        if (m_owners.empty() || patch.pick(m_owners) != corners) {
            copyPixels(m_land, m_map, patch.rect());
            paintTerritoryPatch(patch, corners, frame, pixelsPerLeadAt(viewport), m_map, m_dryness);
            paintStripes(patch, corners, frame, m_map, m_dryness);
        }
    });
    m_owners = owners;
    m_pickedSide = frame.pickedSide;
    m_stripes = frame.stripes;
}

void LandPainter::renderLand(const Frame& frame, const Viewport& viewport, QRect area) {
    forEachPatch(frame, viewport, area, [&](const Patch& patch) {
        paintShorePatch(patch, frame, pixelsPerLeadAt(viewport), m_land, m_dryness);
    });
    paintReliefGlyphs(m_land, frame, viewport);
}

}  // namespace gridworld::app
