#include "window/experiment/heat_map.h"

#include "paint/blend.h"
#include "paint/colors.h"
#include "window/common/plain_text.h"
#include "window/experiment/findings.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <array>
#include <cmath>

namespace gridworld::app {
namespace {

/// Each is darker than the last, so that the order is plain in grey too.
constexpr std::array<QRgb, 4> HEAT_COLORS{0xfffff6d5, 0xfff6b24a, 0xffcf4a3c, 0xff4d1450};

/// @p heat is from 0 to 1.
QColor colorOfHeat(double heat) {
    const double position = heat * (HEAT_COLORS.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), HEAT_COLORS.size() - 2);
    const int weight = qRound(255 * (position - static_cast<double>(below)));
    return mixed(HEAT_COLORS.at(below), HEAT_COLORS.at(below + 1), static_cast<unsigned>(weight));
}

std::vector<double> sortedValuesOf(const Variation& variation) {
    std::vector<double> values = variation.values;
    std::ranges::sort(values);
    return values;
}

int positionIn(const std::vector<double>& sorted, double value) {
    return static_cast<int>(std::ranges::lower_bound(sorted, value) - sorted.begin());
}

int widestOf(const QStringList& labels, const QFontMetrics& metrics) {
    int widest = 0;
    for (const QString& label : labels) {
        widest = std::max(widest, metrics.horizontalAdvance(label));
    }
    return widest;
}

}  // namespace

HeatMap::HeatMap() {
    setAccessibleName(tr("Heat map of the results"));
}

void HeatMap::showRun(const ExperimentRun& run, int slice) {
    const Plan& plan = run.plan();
    const Registry& registry = run.catalog().registry();
    const Findings findings{plan, run.summary()};
    const std::optional<Color> side = findings.subject();
    m_title = tr("The mean of “%1” at the end").arg(findings.titleOfMean());
    if (side) {
        m_title = run.summary().isMostlyWon() ? tr("The runs that %1 won") : tr("The runs that %1 led at the end");
        m_title = m_title.arg(run.names().of(*side));
    }
    m_isShare = side || isShare(plan.measures.value(0), registry);

    const auto scaleOf = [&](const ParameterKey& key, const std::vector<double>& values) {
        Scale scale{titleOfKey(key, registry, run.names()), {}};
        const AnyParameter parameter = parameterOf(key, registry);
        for (const double value : values) {
            scale.labels << plainValueOf(parameter, value);
        }
        return scale;
    };
    const std::vector<double> across = sortedValuesOf(plan.variations[0]);
    const std::vector<double> up = sortedValuesOf(plan.variations[1]);
    m_across = scaleOf(plan.variations[0].key, across);
    m_up = scaleOf(plan.variations[1].key, up);

    const std::vector<CombinationSummary>& combinations = run.summary().combinations();
    const std::int64_t slices = std::ssize(combinations) / std::ssize(across) / std::ssize(up);
    m_cells.clear();
    std::vector<const CombinationSummary*> shown;
    for (std::int64_t combination = slice; combination < std::ssize(combinations); combination += slices) {
        const CombinationSummary& results = combinations[combination];
        if (findings.meanOf(results).count() > 0) {
            const std::vector<Setting> settings = plan.settingsOf(combination);
            const double score = findings.scoreOf(side, results).value;
            m_cells.push_back({positionIn(across, settings[0].number), positionIn(up, settings[1].number), score,
                               findings.meanOf(results).count()});
            shown.push_back(&results);
        }
    }
    std::ranges::stable_sort(m_cells, {}, &Cell::score);
    m_verdict = shown.size() > 1 ? verdictOn(findings.pValueOf(shown)) : QString();
    update();
}

QString HeatMap::describe(const Cell& cell) const {
    return tr("%1 with “%2” at %3 and “%4” at %5")
        .arg(plainMeasure(cell.score, m_isShare), m_across.title, m_across.labels[cell.across], m_up.title,
             m_up.labels[cell.up]);
}

QString HeatMap::answer() const {
    if (m_cells.empty()) {
        return {};
    }
    if (m_cells.front().score == m_cells.back().score) {
        return tr("%1: %2, whatever the values.").arg(m_title, plainMeasure(m_cells.front().score, m_isShare));
    }
    return tr("%1: from %2, up to %3. %4").arg(m_title, describe(m_cells.front()), describe(m_cells.back()), m_verdict);
}

QRectF HeatMap::rectOf(const Cell& cell) const {
    const QSizeF size(m_area.width() / static_cast<double>(m_across.labels.size()),
                      m_area.height() / static_cast<double>(m_up.labels.size()));
    return {QPointF(m_area.left() + (cell.across * size.width()), m_area.bottom() - ((cell.up + 1) * size.height())),
            size};
}

void HeatMap::paintEvent(QPaintEvent* /*event*/) {
    if (m_across.labels.isEmpty()) {
        return;
    }
    const int line = fontMetrics().height();
    const int legendWidth = fontMetrics().horizontalAdvance(QStringLiteral("0.00000")) + line + 12;
    m_area = rect().adjusted(widestOf(m_up.labels, fontMetrics()) + 10, (2 * line) + 8, -legendWidth, -(2 * line) - 6);
    QPainter painter(this);
    painter.drawText(rect().adjusted(4, 2, 0, 0), m_title);
    painter.fillRect(m_area, QBrush(Qt::gray, Qt::BDiagPattern));  // It shows where there is no result.
    paintScales(painter);
    if (!m_cells.empty()) {
        paintLegend(painter);
        paintCells(painter);
    }
    painter.setPen(Qt::gray);
    painter.drawRect(m_area);
}

void HeatMap::paintCells(QPainter& painter) const {
    const double lowest = m_cells.front().score;
    const double span = m_cells.back().score - lowest;
    const bool hasRoomForNumbers = rectOf({}).height() >= fontMetrics().height() &&
                                   rectOf({}).width() >= fontMetrics().horizontalAdvance(QStringLiteral("0.0000"));
    for (const Cell& cell : m_cells) {
        const QColor color = colorOfHeat(span > 0 ? (cell.score - lowest) / span : 0);
        painter.fillRect(rectOf(cell).toAlignedRect(), color);
        if (hasRoomForNumbers) {
            painter.setPen(qGray(color.rgb()) > 140 ? QColor(INK) : QColor(Qt::white));
            painter.drawText(rectOf(cell), Qt::AlignCenter, plainMeasure(cell.score, m_isShare));
        }
    }
}

/// If there is no room for every label, only every second or third is written, and so on.
void HeatMap::paintScales(QPainter& painter) const {
    constexpr int FLAGS = Qt::AlignVCenter | Qt::TextDontClip;
    const int line = fontMetrics().height();
    const QSizeF cell = rectOf({}).size().expandedTo({0.01, 0.01});
    const int strideAcross = qCeil((widestOf(m_across.labels, fontMetrics()) + 8) / cell.width());
    for (int across = 0; across < m_across.labels.size(); across += strideAcross) {
        const QRectF box(rectOf({across}).left(), m_area.bottom() + 3, cell.width(), line);
        painter.drawText(box, FLAGS | Qt::AlignHCenter, m_across.labels[across]);
    }
    for (int up = 0; up < m_up.labels.size(); up += qCeil(line / cell.height())) {
        const QRectF box(0, rectOf({0, up}).top(), m_area.left() - 4, cell.height());
        painter.drawText(box, FLAGS | Qt::AlignRight, m_up.labels[up]);
    }
    painter.drawText(QRectF(m_area.left(), m_area.bottom() + line + 3, m_area.width(), line), FLAGS | Qt::AlignHCenter,
                     m_across.title);
    painter.drawText(QRectF(4, m_area.top() - line - 3, m_area.width(), line), FLAGS, tr("↑ %1").arg(m_up.title));
}

void HeatMap::paintLegend(QPainter& painter) const {
    const QRectF bar(m_area.right() + 8, m_area.top(), fontMetrics().height() * 0.8, m_area.height());
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (std::size_t index = 0; index < HEAT_COLORS.size(); ++index) {
        gradient.setColorAt(static_cast<double>(index) / (HEAT_COLORS.size() - 1), HEAT_COLORS.at(index));
    }
    painter.fillRect(bar, gradient);
    const QRectF beside(QPointF(bar.right() + 4, bar.top()), QPointF(width(), bar.bottom()));
    painter.drawText(beside, Qt::AlignTop, plainMeasure(m_cells.back().score, m_isShare));
    painter.drawText(beside, Qt::AlignBottom, plainMeasure(m_cells.front().score, m_isShare));
}

bool HeatMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* const help = static_cast<QHelpEvent*>(event);
    const auto cell = std::ranges::find_if(m_cells, [&](const Cell& one) { return rectOf(one).contains(help->pos()); });
    QString text;
    if (cell != m_cells.end()) {
        text = plainTooltip(tr("%1\nRuns with a result: %2").arg(describe(*cell), QString::number(cell->runs)));
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

}  // namespace gridworld::app
