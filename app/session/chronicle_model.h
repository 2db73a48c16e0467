#pragma once

#include "host/records.h"
#include "session/catalog.h"

#include <QAbstractListModel>

#include <vector>

namespace gridworld::app {

/// The model behind the Chronicle panel. It lists the milestones of a run as sentences, the latest first.
class ChronicleModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Updates the list. Only the rows that differ are removed or added, so the selected entry stays selected.
    void show(const std::vector<detail::Milestone>& milestones, CatalogPointer catalog);

    const detail::Milestone& milestoneAt(int row) const { return m_milestones[m_milestones.size() - 1 - row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString sentence(const detail::Milestone& milestone) const;

    std::vector<detail::Milestone> m_milestones;  ///< The oldest first.
    CatalogPointer m_catalog;
};

}  // namespace gridworld::app
