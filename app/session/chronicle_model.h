#pragma once

#include "host/records.h"
#include "session/catalog.h"

#include <QAbstractListModel>

#include <vector>

namespace gridworld::app {

/// The milestones as a list of sentences, the latest first.
class ChronicleModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Adds and removes rows at the top where that will do, so that a selection stays on its entry.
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
