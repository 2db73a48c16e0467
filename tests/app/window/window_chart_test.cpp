// The chart's lines and the labels of its axes.

#include "session/overview.h"
#include "support/testing.h"
#include "window/panels/chart_painter.h"

#include <gridworld/standard_registry.h>

#include <QApplication>
#include <QPainter>

using namespace gridworld;
using namespace gridworld::app;

class WindowChartTest : public QObject {
    Q_OBJECT

private slots:
    void aBeaconShowsItsLowsInALongRun() {
        const Registry registry = standardRegistry();
        World world(6, 6);
        for (const Location cell : LocationList{{1, 1}, {1, 2}, {2, 1}, {2, 2}, {3, 3}, {3, 4}, {4, 3}, {4, 4}}) {
            registry.getType(u"life.Cell").place(world, cell);
        }
        host::History history(world, registry);
        while (history.world().getStep() < 3000) {
            history.step();
        }
        const Overview overview = takeOverview(history, Catalog(registry), {});

        for (const bool asMeasure : {false, true}) {
            QImage image(240, 200, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            const PlotAxes axes(painter, image.rect(), {0, 3000}, {0, 10});
            const ChartPainter chart{painter, axes, overview, std::nullopt};
            if (asMeasure) {
                chart.paintMeasure("life.alive", Color::RED);
            } else {
                chart.paintLines();
            }
            const auto isInked = [&](int step, double cells) {
                return image.pixelColor(axes.pointAt(step, cells).toPoint()) != Qt::white;
            };
            for (int step = 100; step < 3000; step += 100) {
                QVERIFY(isInked(step, 7) && isInked(step, 7.8));
                QVERIFY(!isInked(step, 5.5) && !isInked(step, 8.5));
            }
        }
    }

    void labelsAreWholeDistinctAndApart() {
        QImage image(330, 220, QImage::Format_RGB32);
        const QPainter painter(&image);
        for (const Range range : {Range{0, 1.6e-5},
                                  {-3e-7, 2e-7},
                                  {-250'000, 0},
                                  {0, 3e-15},
                                  {1e9, 1.3e9},
                                  {-0.004, 0.004},
                                  {1000, 1000.001},
                                  {0, 7e12}}) {
            const PlotAxes::Axis axis{range.minimum, range.maximum};
            const PlotAxes axes(painter, image.rect(), axis, axis);
            QVERIFY(axes.ticksUp().size() >= 2 && !axes.ticksAcross().empty());
            for (const std::vector<PlotAxes::Tick>& ticks : {axes.ticksUp(), axes.ticksAcross()}) {
                QRectF previous;
                for (const auto& [value, label, box] : ticks) {
                    QVERIFY2(QRectF(image.rect()).contains(box) && !box.intersects(previous), qPrintable(label));
                    QVERIFY(box.width() >= QFontMetricsF(painter.font()).horizontalAdvance(label) - 0.01);
                    QCOMPARE(QString(label).replace("k", "e3").replace("M", "e6").toDouble(), value);
                    previous = box;
                }
            }
        }
    }
};

GRIDWORLD_SUITE(WindowChartTest, QApplication)
#include "window_chart_test.moc"
