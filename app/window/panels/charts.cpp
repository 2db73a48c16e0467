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
    connect(&simulation, &Simulation::reported, this, &Charts::showHistogram);
}

void Charts::showHistogram() {
    const std::vector<Overview::Distribution>& all = m_simulation.report()->overview->distributions;
    const auto chosen =
        std::ranges::find(all, m_choice.distribution.value_or(QString()), &Overview::Distribution::name);
    if (chosen != all.end()) {
        m_histogram->showHistogram(titleOfMeasure(chosen->name), chosen->histogram);
    } else if (m_histogram->histogram().count > 0) {
        m_histogram->showHistogram({}, {});
    }
}

QImage Charts::picture() {
    QPixmap all = grab();
    if (m_choice.hasLines()) {
        QPainter(&all).drawPixmap(m_lines->pos(), m_lines->picture());
    }
    return all.toImage();
}

}  // namespace gridworld::app
