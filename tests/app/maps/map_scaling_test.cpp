// Scaling a map keeps what is joined joined, and what is apart apart.

#include "maps/map_scaling.h"
#include "support/testing.h"

#include <gridworld/random.h>

#include <QRect>

#include <set>

using namespace gridworld;
using app::Raster;

namespace {

enum Kind : std::uint8_t { Water, Plain, Mountain };

Raster scaled(const Raster& points, QSize size) {
    return app::scaleGround(points, {GroundKind::WATER, GroundKind::PLAIN, GroundKind::MOUNTAIN}, size);
}

void fill(Raster& points, const QRect& area, Kind kind) {
    const QRect inside = area.intersected({{0, 0}, points.size()});
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        std::fill_n(points.values.begin() + (y * points.width) + inside.left(), inside.width(), kind);
    }
}

void drawLine(Raster& points, QPoint from, QPoint to, int width, Kind kind) {
    const int steps = (to - from).manhattanLength();
    for (int step = 0; step <= steps; ++step) {
        fill(points, {from + ((to - from) * step / steps), QSize(width, width)}, kind);
    }
}

/// The points that an actor can walk to from @p start.
std::set<int> landAround(const Raster& points, int start) {
    std::set<int> land;
    for (std::vector<int> toVisit{start}; !toVisit.empty();) {
        const int point = toVisit.back();
        toVisit.pop_back();
        if (points.values[point] == Plain && land.insert(point).second) {
            points.forEachNeighbor(point, app::Adjacency::SidesAndCorners, [&](int next) { toVisit.push_back(next); });
        }
    }
    return land;
}

/// The places are given in percent of the width and the height.
bool areJoined(const Raster& points, QPoint one, QPoint other) {
    const auto pointAt = [&](QPoint place) {
        return (place.y() * points.height / 100 * points.width) + (place.x() * points.width / 100);
    };
    return landAround(points, pointAt(one)).contains(pointAt(other));
}

QSize randomGridSize(Random& random) {
    const int cols = 20 + random.nextInt(30);
    return {cols, 15 + random.nextInt(25)};
}

}  // namespace

class MapScalingTest : public QObject {
    Q_OBJECT

private slots:
    void anIsthmusOfAnyWidthAndSlopeStaysJoined() {
        Random random(1);
        for (int trial = 0; trial < 60; ++trial) {
            Raster points({400, 300});
            fill(points, {20, 20, 130, 260}, Plain);
            fill(points, {250, 20, 130, 260}, Plain);
            const QSize size = randomGridSize(random);
            QVERIFY(!areJoined(scaled(points, size), {20, 50}, {80, 50}));
            const QPoint from(140, 30 + random.nextInt(240));
            const QPoint to(260, 30 + random.nextInt(240));
            drawLine(points, from, to, 1 + random.nextInt(4), Plain);
            QVERIFY(areJoined(scaled(points, size), {20, 50}, {80, 50}));
        }
    }

    void aStraitOrAWallOfAnyWidthAndSlopeStaysABarrier() {
        Random random(2);
        for (int trial = 0; trial < 60; ++trial) {
            Raster points({400, 300});
            fill(points, {0, 0, 400, 300}, Plain);
            const Kind barrier = trial % 2 == 0 ? Water : Mountain;
            const QPoint from(100 + random.nextInt(200), -1);
            const QPoint to(100 + random.nextInt(200), 300);
            drawLine(points, from, to, 2 + random.nextInt(3), barrier);
            const Raster cells = scaled(points, randomGridSize(random));
            QVERIFY(!areJoined(cells, {5, 50}, {95, 50}));
            QVERIFY(areJoined(cells, {5, 5}, {5, 95}) && areJoined(cells, {95, 5}, {95, 95}));
            const auto blocked = std::ranges::count(cells.values, barrier);
            QCOMPARE(blocked + std::ranges::count(cells.values, Plain), cells.count());
            QVERIFY(blocked <= cells.width + (2 * cells.height));
        }
    }

    void aSecondIsthmusIsKeptToo() {
        Raster points({400, 300});
        fill(points, {0, 0, 150, 300}, Plain);
        fill(points, {250, 0, 150, 300}, Plain);
        fill(points, {150, 44, 100, 2}, Plain);
        fill(points, {150, 254, 100, 2}, Plain);
        const Raster cells = scaled(points, {40, 30});
        for (int row = 0; row < 30; ++row) {
            QCOMPARE(cells.at(20, row) == Plain, row == 4 || row == 25);
        }
    }

    void aStraitIsKeptThoughTheShoresMeetFarAway() {
        Raster points({400, 300});
        fill(points, {40, 40, 340, 220}, Plain);
        fill(points, {100, 100, 200, 100}, Water);
        fill(points, {40, 154, 60, 2}, Water);
        const Raster cells = scaled(points, {40, 30});
        for (int col = 0; col < 30; ++col) {
            QCOMPARE(cells.at(col, 15), Water);
        }
        QVERIFY(areJoined(cells, {15, 40}, {15, 60}));
    }

    void specksAndThinDeadEndsAreDropped() {
        Raster points({400, 300});
        fill(points, {0, 0, 200, 300}, Plain);
        const Raster clean = scaled(points, {40, 30});
        fill(points, {100, 100, 100, 2}, Water);
        fill(points, {200, 200, 100, 2}, Plain);
        fill(points, {303, 53, 3, 3}, Plain);
        QCOMPARE(scaled(points, {40, 30}).values, clean.values);
    }

    void aMapCanShrinkOneWayAndStretchTheOther() {
        Raster points({100, 1});
        fill(points, {0, 0, 100, 1}, Plain);
        fill(points, {50, 0, 1, 1}, Water);
        const Raster cells = scaled(points, {10, 5});
        QCOMPARE(std::ranges::count(cells.values, Water), 5);
        QVERIFY(!areJoined(cells, {0, 0}, {99, 99}));
    }
};

GRIDWORLD_SUITE(MapScalingTest, QCoreApplication)
#include "map_scaling_test.moc"
