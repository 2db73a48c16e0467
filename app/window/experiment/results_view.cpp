#include "window/experiment/results_view.h"

#include "files/output_file.h"
#include "paint/camera.h"
#include "window/common/actions.h"
#include "window/common/file_dialogs.h"
#include "window/common/task_waiting.h"
#include "window/experiment/curves_plot.h"
#include "window/experiment/heat_map.h"
#include "window/experiment/results_plot.h"

#include <QComboBox>
#include <QTabWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace gridworld::app {
namespace {

constexpr std::int64_t MAX_SLICES = 1000;

}  // namespace

ResultsView::ResultsView()
    : m_slice(new QComboBox),
      m_tabs(new QTabWidget),
      m_ends(new ResultsPlot),
      m_curves(new CurvesPlot),
      m_heatMap(new HeatMap) {
    m_slice->setAccessibleName(tr("The other parameters' values in the plot"));
    m_slice->hide();
    m_tabs->setAccessibleName(tr("Plots"));
    m_tabs->addTab(m_ends, tr("At the end"));
    m_tabs->addTab(m_curves, tr("Over time"));
    m_tabs->addTab(m_heatMap, tr("Heat map"));
    m_tabs->setTabToolTip(m_tabs->indexOf(m_heatMap), tr("It needs two varied parameters."));
    m_tabs->setTabEnabled(m_tabs->indexOf(m_heatMap), false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tabs, 1);
    column->addWidget(m_slice);
    m_tabs->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tabs->addAction(makeAction(this, {tr("&Picture of the Plot…")}, [this] { exportPicture(); }));
    connect(m_slice, &QComboBox::activated, this, &ResultsView::viewChanged);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        if (!m_run.isNull()) {
            listSlices();
            emit viewChanged();
        }
    });
}

void ResultsView::showRun(const ExperimentRun& run) {
    const QSignalBlocker blocker(m_tabs);
    const int heatMap = m_tabs->indexOf(m_heatMap);
    const bool hadHeatMap = m_tabs->isTabEnabled(heatMap);
    const bool hasHeatMap = run.plan().variations.size() >= 2;
    m_run = &run;
    m_tabs->setTabEnabled(heatMap, hasHeatMap);
    if (hasHeatMap != hadHeatMap) {
        m_tabs->setCurrentIndex(hasHeatMap ? heatMap : 0);
    }
    m_plottedParameters = 0;
    listSlices();
}

bool ResultsView::showsHeatMap() const {
    return m_tabs->currentWidget() == m_heatMap;
}

int ResultsView::slice() const {
    return std::max(m_slice->currentIndex(), 0);
}

void ResultsView::listSlices() {
    const std::size_t plotted = showsHeatMap() ? 2 : 1;
    if (plotted == std::exchange(m_plottedParameters, plotted)) {
        return;
    }
    const Plan& plan = m_run->plan();
    const Registry& registry = m_run->catalog().registry();
    m_slice->clear();
    m_slice->setVisible(plan.variations.size() > plotted);
    if (plan.variations.size() <= plotted) {
        return;
    }
    std::int64_t count = 1;
    for (std::size_t index = plotted; index < plan.variations.size(); ++index) {
        count *= std::ssize(plan.variations[index].values);
    }
    for (std::int64_t slice = 0; slice < std::min(count, MAX_SLICES); ++slice) {
        QStringList all;
        for (const Setting& setting : plan.settingsOf(slice)) {
            const QString title = titleOfKey(setting.key, registry, m_run->names());
            all.append(tr("“%1” at %2").arg(title, plainValueOf(parameterOf(setting.key, registry), setting.number)));
        }
        m_slice->addItem(tr("With %1").arg(all.sliced(static_cast<qsizetype>(plotted)).join(QLatin1String(", "))));
    }
}

void ResultsView::refresh() {
    if (showsHeatMap()) {
        m_heatMap->showRun(*m_run, slice());
    } else {
        m_ends->showRun(*m_run, slice());
        m_curves->showRun(*m_run, slice());
    }
}

void ResultsView::exportPicture() {
    constexpr int SCALE = 3;
    const QString path = askSavePath(this, tr("Export a Picture of the Plot"), FileKind::png(), tr("experiment"));
    if (path.isEmpty()) {
        return;
    }
    QWidget& plot = *m_tabs->currentWidget();
    QImage picture(plot.size() * SCALE, QImage::Format_RGB32);
    picture.setDevicePixelRatio(SCALE);
    picture.fill(palette().color(QPalette::Base));
    plot.render(&picture, {}, {}, QWidget::DrawChildren);
    runTask(this, {tr("Exporting…"), tr("The picture can't be exported.")}, [&](const FileObserver& /*observer*/) {
        host::OutputFile file(path);
        writePng(picture, file.device());
        file.commit();
    });
}

QString ResultsView::answerForSlice() const {
    if (showsHeatMap()) {
        return m_heatMap->answer();
    }
    return Findings{m_run->plan(), m_run->summary(), slice()}.answer(m_run->catalog().registry(), m_run->names());
}

QString ResultsView::answer() const {
    QString text = answerForSlice();
    if (!text.isEmpty() && m_slice->count() > 0) {
        text = tr("%1: %2").arg(m_slice->currentText(), text);
    }
    return text;
}

}  // namespace gridworld::app
