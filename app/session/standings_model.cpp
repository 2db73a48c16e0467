#include "session/standings_model.h"

#include "paint/colors.h"
#include "paint/leaderboard.h"
#include "story/sentences.h"
#include "text/names.h"
#include "text/numbers.h"

#include <QColor>
#include <QFont>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

namespace gridworld::app {
namespace {

double numberIn(const Standing& row, int column) {
    switch (column) {
    case StandingsModel::Trend:
        return row.trend;
    case StandingsModel::Births:
        return static_cast<double>(row.totals.births);
    case StandingsModel::Kills:
        return static_cast<double>(row.totals.kills);
    case StandingsModel::Losses:
        return static_cast<double>(row.totals.losses);
    case StandingsModel::OldAge:
        return static_cast<double>(row.totals.deathsOfOldAge);
    default:
        return row.amount();
    }
}

/// An arrow and the size of @p trend, or empty text if nothing has changed.
QString arrowTextOfTrend(int trend) {
    if (trend > 0) {
        return StandingsModel::tr("▲ %1").arg(host::formatCount(trend));
    }
    if (trend < 0) {
        return StandingsModel::tr("▼ %1").arg(host::formatCount(-trend));
    }
    return {};
}

}  // namespace

void StandingsModel::show(std::shared_ptr<const Overview> overview) {
    const auto isUnknown = [&](const Standing& row) {
        if (row.series.side) {
            return !overview->hasSides;
        }
        return !overview->typeLooks.contains(row.series);
    };
    if (std::ranges::any_of(m_rows, isUnknown)) {
        replaceRows({});  // The view may still ask for the old rows, which the new overview can't describe.
    }
    m_overview = std::move(overview);
    replaceRows(sorted(m_overview->standings));
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
}

bool StandingsModel::hasOnlyHouses() const {
    return m_overview->hasSides && std::ranges::all_of(m_rows, [this](const Standing& row) { return isHouse(row); });
}

bool StandingsModel::isUseful(Column column) const {
    if (column == Births || column == OldAge) {
        return hasOnlyHouses();
    }
    if (column == Trend) {
        return !hasOnlyHouses();
    }
    return column <= Strength || m_overview->hasSides;
}

void StandingsModel::replaceRows(std::vector<Standing> rows) {
    const int count = static_cast<int>(rows.size());
    if (count > rowCount()) {
        beginInsertRows({}, rowCount(), count - 1);
        m_rows.insert(m_rows.end(), rows.begin() + rowCount(), rows.end());
        endInsertRows();
    }

    emit layoutAboutToBeChanged();
    const std::vector<Standing> old = m_rows;
    std::ranges::move(rows, m_rows.begin());
    for (const QModelIndex& held : persistentIndexList()) {
        const int row = rowOf(old[held.row()].series);
        if (row >= 0 && row < count) {
            changePersistentIndex(held, index(row, held.column()));
        } else {
            changePersistentIndex(held, QModelIndex());
        }
    }
    emit layoutChanged();

    if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_rows.resize(static_cast<std::size_t>(count));
        endRemoveRows();
    }
}

std::vector<Standing> StandingsModel::sorted(std::vector<Standing> rows) const {
    const auto rank = [this](const Standing& row) {
        const std::int64_t lasted = row.fellAt().value_or(std::numeric_limits<std::int64_t>::max());
        QString name;
        if (m_sortColumn == Side) {
            name = text(row, Side);
        }
        // Ties are broken as in the overview, where the lower colour leads.
        const auto color = static_cast<int>(m_overview->colorOfSeries(row.series).getRgb());
        return std::tuple(name, numberIn(row, m_sortColumn), lasted, row.actors, -color);
    };
    std::vector<std::pair<decltype(rank(rows.front())), Standing>> ranked;
    ranked.reserve(rows.size());
    for (Standing& row : rows) {
        auto key = rank(row);
        ranked.emplace_back(std::move(key), std::move(row));
    }
    std::ranges::sort(ranked, [this](const auto& one, const auto& other) {
        if (m_sortOrder == Qt::AscendingOrder) {
            return one.first < other.first;
        }
        return other.first < one.first;
    });
    std::ranges::transform(ranked, rows.begin(), [](auto& entry) { return std::move(entry.second); });
    return rows;
}

void StandingsModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    replaceRows(sorted(m_overview->standings));
}

QString StandingsModel::longestText(Column column) const {
    QString longest;
    for (const Standing& row : m_rows) {
        const QString own = text(row, column);
        if (own.size() > longest.size()) {
            longest = own;
        }
    }
    return longest;
}

int StandingsModel::rowOf(const host::Series& series) const {
    const auto found = std::ranges::find(m_rows, series, &Standing::series);
    if (found == m_rows.end()) {
        return -1;
    }
    return static_cast<int>(found - m_rows.begin());
}

int StandingsModel::rowCount(const QModelIndex& parent) const {
    if (parent.isValid()) {
        return 0;
    }
    return static_cast<int>(m_rows.size());
}

int StandingsModel::columnCount(const QModelIndex& parent) const {
    if (parent.isValid()) {
        return 0;
    }
    return ColumnCount;
}

QString StandingsModel::text(const Standing& row, int column) const {
    if (column == Side) {
        return m_overview->titleOfSeries(row.series);
    }
    if (column == Trend && row.fellAt()) {
        return tr("fell %1").arg(host::formatCount(*row.fellAt()));
    }
    if (column == Trend) {
        return arrowTextOfTrend(row.trend);
    }
    if (column == Strength && row.land) {
        return percentOfLand(*row.land);
    }
    const std::int64_t number = std::llround(numberIn(row, column));
    if (number == 0) {
        return {};
    }
    return host::formatCount(number);
}

QString StandingsModel::tooltip(const Standing& row) const {
    if (row.fellAt()) {
        return tr("%1 fell at step %2").arg(text(row, Side), host::formatCount(*row.fellAt()));
    }
    QStringList parts;
    for (int type = 0; type < std::ssize(row.byType); ++type) {
        if (row.byType[type] > 0) {
            parts << countedNoun(row.byType[type], m_overview->types[type]);
        }
    }
    if (row.land) {
        return tr("%1: %2 of the land, with %3")
            .arg(text(row, Side), percentOfLand(*row.land), host::listOf(parts, u"and"));
    }
    QString share = tr("%1: %2% of all")
                        .arg(text(row, Side), QString::number(100.0 * row.actors / m_overview->actorsInSides, 'f', 1));
    if (parts.size() < 2) {
        return share;
    }
    return tr("%1, with %2").arg(share, host::listOf(parts, u"and"));
}

/// A type or a house is shown as it looks on the map, and any other side as its colour.
QVariant StandingsModel::decoration(const Standing& row) const {
    const Color color = m_overview->colorOfSeries(row.series);
    QIcon icon;
    if (m_iconOfType && !row.series.side) {
        icon = m_iconOfType(m_overview->typeLooks.at(row.series).name, color);
    } else if (m_iconOfType && isHouse(row)) {
        icon = m_iconOfType({}, color);
    }
    if (!icon.isNull()) {
        return icon;
    }
    if (row.series.side && m_overview->stripes.contains(toRgb(color))) {
        constexpr int SIZE = 16;
        QImage swatch(SIZE, SIZE, QImage::Format_RGB32);
        QPainter painter(&swatch);
        paintSwatch(painter, swatch.rect(), color, m_overview->stripes);
        painter.end();
        return swatch;
    }
    return QColor(toRgb(color));
}

QVariant StandingsModel::data(const QModelIndex& index, int role) const {
    const Standing& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return text(row, index.column());
    case Qt::ToolTipRole:
        return QStringLiteral("<p>%1</p>").arg(tooltip(row).toHtmlEscaped());
    case Qt::AccessibleDescriptionRole:
        return tooltip(row);
    case Qt::DecorationRole:
        if (index.column() == Side) {
            return decoration(row);
        }
        return {};
    case Qt::TextAlignmentRole:
        if (index.column() == Side) {
            return static_cast<int>(Qt::AlignVCenter | Qt::AlignLeft);
        }
        return static_cast<int>(Qt::AlignVCenter | Qt::AlignRight);
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(row.fellAt() && index.column() == Side);
        return font;
    }
    default:
        return {};
    }
}

QVariant StandingsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        QStringList titles{tr("Side"),  tr("Actors"), tr("Trend"),  tr("Births"),
                           tr("Kills"), tr("Losses"), tr("Old age")};
        if (!m_overview->hasSides) {
            titles[Side] = tr("Type");
            titles[Strength] = tr("Count");
        }
        if (m_overview->isByLand) {
            titles[Strength] = tr("Land");
        }
        if (hasOnlyHouses()) {
            titles[Strength] = tr("Alive");
            titles[Losses] = tr("Slain");
        }
        return titles[section];
    }
    if (role == Qt::ToolTipRole) {
        return QStringList{QString(),
                           m_overview->isByLand ? tr("Its share of the land") : tr("Its number of actors"),
                           tr("The change in the last %1 steps or so").arg(Overview::TREND_STEPS),
                           tr("Its actors that have been born"),
                           tr("The actors of other sides that it has felled"),
                           tr("Its actors that have fallen, other than of old age"),
                           tr("Its actors that have died of old age")}[section];
    }
    return {};
}

}  // namespace gridworld::app
