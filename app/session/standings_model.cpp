#include "session/standings_model.h"

#include "paint/colors.h"
#include "paint/sprite_cache.h"
#include "support/numbers.h"

#include <QColor>
#include <QFont>
#include <QIcon>

#include <algorithm>
#include <limits>
#include <tuple>

namespace gridworld::app {
namespace {

constexpr int ICON_SIZE = 48;

}  // namespace

void StandingsModel::show(std::shared_ptr<const Overview> overview, CatalogPointer catalog) {
    if (overview->types == m_overview->types && catalog == m_catalog) {
        m_overview = std::move(overview);
        replaceRows(sorted(m_overview->standings));
        return;
    }
    beginResetModel();
    m_overview = std::move(overview);
    m_catalog = std::move(catalog);
    m_rows = sorted(m_overview->standings);
    m_typeIcons.clear();
    SpriteCache sprites;
    for (const QString& type : m_overview->types) {
        const Catalog::Entry* const entry = m_catalog->find(type);
        m_typeIcons.push_back(entry != nullptr
                                  ? QPixmap::fromImage(sprites.icon(entry->appearance, Color::LIGHT_GRAY, ICON_SIZE))
                                  : QPixmap());
    }
    endResetModel();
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
        const int row = rowOf(old[held.row()].side);
        changePersistentIndex(held, row >= 0 && row < count ? index(row, held.column()) : QModelIndex());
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
        const std::int64_t lasted = row.fellAt.value_or(std::numeric_limits<std::int64_t>::max());
        const auto type = static_cast<std::size_t>(m_sortColumn - FirstType);
        const int ofType = m_sortColumn >= FirstType && type < row.byType.size() ? row.byType[type] : 0;
        return std::tuple(m_sortColumn == Side ? m_catalog->sideName(row.side) : QString(), ofType, lasted, row.actors,
                          row.side);
    };
    std::vector<std::pair<decltype(rank(rows.front())), Standing>> ranked;
    ranked.reserve(rows.size());
    for (Standing& row : rows) {
        auto key = rank(row);
        ranked.emplace_back(std::move(key), std::move(row));
    }
    std::ranges::sort(ranked, [this](const auto& one, const auto& other) {
        return m_sortOrder == Qt::AscendingOrder ? one.first < other.first : other.first < one.first;
    });
    std::ranges::transform(ranked, rows.begin(), [](auto& entry) { return std::move(entry.second); });
    return rows;
}

void StandingsModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    replaceRows(sorted(m_overview->standings));
}

int StandingsModel::rowOf(Color side) const {
    const auto found = std::ranges::find(m_rows, side, &Standing::side);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int StandingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int StandingsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstType + static_cast<int>(m_overview->types.size());
}

QString StandingsModel::text(const Standing& row, int column) const {
    if (column == Side) {
        return m_catalog->sideName(row.side);
    }
    if (row.fellAt) {
        return column == Share ? tr("fell %1").arg(detail::formatCount(*row.fellAt)) : QString();
    }
    if (column == Share) {
        return QString::number(100.0 * row.actors / m_overview->actorsInSides, 'f', 1) + u'%';
    }
    return detail::formatCount(row.byType[column - FirstType]);
}

QVariant StandingsModel::data(const QModelIndex& index, int role) const {
    const Standing& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return text(row, index.column());
    case Qt::ToolTipRole:
        return row.fellAt ? tr("%1 fell at step %2").arg(text(row, Side), detail::formatCount(*row.fellAt))
                          : tr("%1: %2 in all").arg(text(row, Side), detail::formatCount(row.actors));
    case Qt::DecorationRole:
        return index.column() == Side ? QColor(toRgb(row.side)) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (index.column() == Side ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(row.fellAt && index.column() == Side);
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
    const QStringList names = QStringList{tr("Side"), tr("Share")} + m_overview->types;
    // The header shows a type's sprite instead of its name, so that all the columns fit.
    const bool hasIcon = section >= FirstType && !m_typeIcons[section - FirstType].isNull();
    if (role == Qt::DecorationRole && hasIcon) {
        return QIcon(m_typeIcons[section - FirstType]);
    }
    const bool wantsName =
        role == Qt::ToolTipRole || role == Qt::AccessibleTextRole || (role == Qt::DisplayRole && !hasIcon);
    return wantsName ? names[section] : QVariant();
}

}  // namespace gridworld::app
