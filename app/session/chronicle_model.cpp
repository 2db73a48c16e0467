#include "session/chronicle_model.h"

#include "paint/colors.h"
#include "support/numbers.h"

#include <QColor>
#include <QFont>

#include <algorithm>

namespace gridworld::app {

using detail::Milestone;

void ChronicleModel::show(const std::vector<Milestone>& milestones, CatalogPointer catalog) {
    m_catalog = std::move(catalog);
    const auto common = static_cast<int>(std::ranges::mismatch(m_milestones, milestones).in1 - m_milestones.begin());
    if (common < rowCount()) {
        beginRemoveRows({}, 0, rowCount() - common - 1);
        m_milestones.resize(static_cast<std::size_t>(common));
        endRemoveRows();
    }
    if (common < std::ssize(milestones)) {
        beginInsertRows({}, 0, static_cast<int>(milestones.size()) - common - 1);
        m_milestones = milestones;
        endInsertRows();
    }
}

int ChronicleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_milestones.size());
}

QVariant ChronicleModel::data(const QModelIndex& index, int role) const {
    const Milestone& milestone = milestoneAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::ToolTipRole:
        return tr("%1: %2").arg(detail::formatCount(milestone.step), sentence(milestone));
    case Qt::DecorationRole:
        return QColor(toRgb(milestone.side));
    case Qt::FontRole: {
        QFont font;
        font.setBold(milestone.kind != Milestone::Kind::StrongholdLost);
        return font;
    }
    default:
        return {};
    }
}

QString ChronicleModel::sentence(const Milestone& milestone) const {
    const QString side = m_catalog->sideName(milestone.side);
    switch (milestone.kind) {
    case Milestone::Kind::StrongholdLost:
        return milestone.attacker
                   ? tr("%1 lost a %2 to %3").arg(side, milestone.type, m_catalog->sideName(*milestone.attacker))
                   : tr("%1 lost a %2").arg(side, milestone.type);
    case Milestone::Kind::SideEnded:
        return tr("%1 fell").arg(side);
    case Milestone::Kind::Victory:
        return tr("%1 won").arg(side);
    case Milestone::Kind::Draw:
        break;
    }
    return tr("No side is left");
}

}  // namespace gridworld::app
