#include "window/panels/charts.h"

#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>

namespace gridworld::app {

Charts::Charts(Simulation& simulation, const MapView& view, const MeasureList& measures)
    : m_simulation(simulation), m_lines(new ChartPanel(simulation, view)), m_histogram(new HistogramPanel) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_lines, 1);
    column->addWidget(m_histogram, 1);
    m_histogram->hide();
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&measures, &MeasureList::choiceChanged, this, [this, &measures] {
        m_choice = measures.choice();
        m_lines->setChoice(m_choice);
        m_lines->setVisible(m_choice.hasLines());
        m_histogram->setVisible(m_choice.distribution.has_value());
        showHistogram();
        emit choiceChanged();
    });
    connect(&simulation, &Simulation::reported, this, [this] {
        if (m_simulation.report()->overview != m_overview) {
            showHistogram();
        }
    });
}

void Charts::showHistogram() {
    m_overview = m_simulation.report()->overview;
    const std::vector<Overview::Distribution>& all = m_overview->distributions;
    const auto chosen =
        std::ranges::find(all, m_choice.distribution.value_or(QString()), &Overview::Distribution::name);
    if (chosen != all.end()) {
        m_histogram->showHistogram(titleOfMeasure(chosen->name), chosen->histogram);
    } else if (m_histogram->histogram().count > 0) {
        m_histogram->showHistogram({}, {});
    }
}

QImage Charts::picture() const {
    constexpr QSize CHART_SIZE(640, 320);
    constexpr int SCALE = 3;
    const int count = m_choice.hasLines() && m_choice.distribution ? 2 : 1;
    QImage picture(CHART_SIZE.width() * SCALE, CHART_SIZE.height() * SCALE * count, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setFont(font());
    painter.scale(SCALE, SCALE);
    const QPalette onWhite(Qt::white, Qt::white);
    QRect bounds(QPoint(), CHART_SIZE);
    if (m_choice.hasLines()) {
        m_lines->paintChart(painter, bounds, onWhite);
        bounds.translate(0, CHART_SIZE.height());
    }
    if (m_choice.distribution) {
        m_histogram->paintChart(painter, bounds, onWhite);
    }
    painter.end();
    return picture;
}

}  // namespace gridworld::app
