// Histograms, two axes and the export of the chart, and Experiment's curves and heat map.

#include "app/cli/scratch.h"
#include "core/measures.h"
#include "outputs/chart_outputs.h"
#include "support/suite.h"
#include "window/experiment/curves_plot.h"
#include "window/panels/charts.h"
#include "window_driver.h"

#include <gridworld/empires/foot_soldier.h>
#include <gridworld/standard_registry.h>

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>
#include <QTabWidget>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

void tick(WindowDriver& driver, const QString& title, Qt::CheckState state = Qt::Checked) {
    find<app::MeasureList>(driver.window(), "Measures")
        .findItems(title, Qt::MatchExactly)
        .at(0)
        ->setCheckState(0, state);
}

app::PlotAxes axesOf(WindowDriver& driver) {
    QImage picture(300, 200, QImage::Format_RGB32);
    QPainter painter(&picture);
    return driver.window().findChild<app::ChartPanel*>()->paintChart(painter, picture.rect(), QPalette());
}

QByteArray exportThrough(WindowDriver& driver, const QString& action, const QString& name) {
    const QTemporaryDir folder;
    driver.expectFileDialog(folder.filePath(name));
    driver.trigger(action);
    driver.settle();
    return readFile(folder.filePath(name));
}

}  // namespace

class WindowPlotsTest : public QObject {
    Q_OBJECT

    TemporaryHome m_home;

private slots:
    void theHistogramFollowsThePresentStep() {
        WindowDriver driver(scenario("sugarscape"));
        const auto& panel = find<app::HistogramPanel>(driver.window(), "Histogram");
        QCOMPARE(panel.histogram().count, 60);
        const std::optional<double> atFirst = panel.histogram().median;
        for (int step = 0; step < 5; ++step) {
            driver.press(Qt::Key_F8);
        }
        VERIFY_SOON(panel.histogram().median > atFirst);
        driver.window().simulation().seek(0);
        COMPARE_SOON(panel.histogram().median, atFirst);
        tick(driver, "Wealth: histogram", Qt::Unchecked);
        QVERIFY(panel.isHidden());
    }

    void aGiniCoefficientAndACountGetAnAxisEach() {
        WindowDriver driver(scenario("sugarscape"));
        QVERIFY(axesOf(driver).ticksRight().empty());
        tick(driver, "Actors of each type");
        QVERIFY(axesOf(driver).pointAt(0, 60).y() < axesOf(driver).area().center().y());
        QVERIFY(axesOf(driver).forRightAxis().pointAt(0, 0.2).y() < axesOf(driver).area().center().y());
        QVERIFY(axesOf(driver).ticksRight().back().value < 1);

        tick(driver, "Gini", Qt::Unchecked);
        tick(driver, "Mean wealth");
        QVERIFY(axesOf(driver).ticksRight().empty());
    }

    void whatIsChartedIsExported() {
        WindowDriver driver(scenario("sugarscape"));
        driver.press(Qt::Key_F8);
        tick(driver, "Actors of each type");
        const Registry& registry = driver.window().simulation().catalog()->registry();
        const double gini = host::readMeasure(host::findMeasure(u"sugarscape.gini", registry), driver.world()).value();
        const QByteArrayList lines = exportThrough(driver, "Numbers of the Chart…", "lines.csv").trimmed().split('\n');
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines[0], "step,measure,value");
        QCOMPARE(lines[3].split(',').last().toDouble(), gini);
        QCOMPARE(lines[4], "1,count.sugarscape.Agent,60");

        const QByteArrayList bins =
            exportThrough(driver, "Numbers of the Histogram…", "bins.csv").trimmed().split('\n');
        QCOMPARE(bins[0], "from,below,count");
        int agents = 0;
        for (const QByteArray& bin : bins.mid(1)) {
            agents += bin.split(',').last().toInt();
        }
        QCOMPARE(agents, 60);
        const QImage picture = QImage::fromData(exportThrough(driver, "Picture of the Chart…", "chart.png"));
        QCOMPARE(picture.size(), QSize(1920, 1920));
        QCOMPARE(picture.pixelColor(0, 0), Qt::white);
    }

    void theChartOfAWarIsExportedBySide() {
        WindowDriver driver(scenario("duel"));
        VERIFY_CONTAINS(exportThrough(driver, "Numbers of the Chart…", "lines.csv"), ".#ff0000,");
    }

    void theLastSideToFallIsExportedAtZero() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lines.csv");
        const Registry registry = standardRegistry();
        World world{BoundedGrid(2, 2)};
        Actor& last = world.add<empires::FootSoldier>({0, 0}, Color::RED);
        app::ChartOutput output(host::OutputFile(path), registry, {}, true);
        output.record(world);
        last.removeSelfFromGrid();
        world.step();
        output.record(world);
        output.finish(world, {});
        QCOMPARE(readFile(path), "step,measure,value\n0,side.#ff0000,1\n1,side.#ff0000,0\n");
    }

    void twoParametersGiveAHeatMapAndEachValueACurve() {
        WindowDriver driver{World()};
        QVERIFY(driver.window().document().load({.scenario = "fire", .rows = 6, .cols = 6, .seed = 1}));
        driver.settle();
        driver.press(Qt::CTRL | Qt::Key_E);
        const QDialog& dialog = *driver.window().findChild<QDialog*>();
        typeInto(dialog, "Values", "1, 0.2");
        find<QSpinBox>(dialog, "Runs for each combination").setValue(4);
        clickButton(dialog, "Vary Another");
        const auto isParameter = [](const QComboBox* box) { return box->accessibleName() == u"Parameter"; };
        const QList<QComboBox*> boxes = dialog.findChildren<QComboBox*>();
        QComboBox* const second = *std::find_if(boxes.rbegin(), boxes.rend(), isParameter);
        second->setCurrentIndex(second->findData("cols"));
        clickButton(dialog, "Start");
        VERIFY_SOON(driver.label("Answer").contains("up to 100% with “Trees at the start” at 100% and"));

        auto& plots = find<QTabWidget>(dialog, "Plots");
        const QTemporaryDir folder;
        driver.expectFileDialog(folder.filePath("plot.png"));
        plots.actions().at(0)->trigger();
        const QImage picture(folder.filePath("plot.png"));
        QCOMPARE(picture.size(), plots.currentWidget()->size() * 3);
        QVERIFY(!picture.allGray());

        plots.setCurrentIndex(1);
        const std::vector<app::CurvesPlot::Line> lines = dialog.findChild<app::CurvesPlot*>()->lines();
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(lines.back().title, "100%");
        QCOMPARE(lines.back().points.back().mean.mean(), 1);
        QCOMPARE(lines.back().points.back().mean.count(), 4);
        QVERIFY(lines.back().points.front().mean.mean() < 0.5);
    }
};

GRIDWORLD_SUITE(WindowPlotsTest, WindowApplication)
#include "window_plots_test.moc"
