#pragma once

#include "core/histogram.h"
#include "window/common/plot_axes.h"

#include <QWidget>

namespace gridworld::app {

/// The histogram of a distribution at the present step. Pointing at a bar shows its range and its count.
class HistogramPanel : public QWidget {
    Q_OBJECT

public:
    HistogramPanel();

    void showHistogram(const QString& title, host::Histogram histogram);
    const host::Histogram& histogram() const { return m_histogram; }
    /// Paints into @p bounds, with the bar of @p marked, if any, picked out. @return The axes.
    PlotAxes paintChart(QPainter& painter, QRect bounds, const QPalette& colors,
                        const host::Histogram::Bin* marked = nullptr) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// Where the bar of @p bin begins and ends. That of one whole number is centred on it.
    std::pair<double, double> extentOf(const host::Histogram::Bin& bin) const;
    QString describe(const host::Histogram::Bin& bin) const;

    QString m_title;
    host::Histogram m_histogram;
    PlotAxes m_axes;
    std::optional<double> m_readAt;  ///< The x coordinate that the user is pointing at, in pixels.
};

}  // namespace gridworld::app
