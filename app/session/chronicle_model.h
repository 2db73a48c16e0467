#pragma once

#include "session/overview.h"

#include <QAbstractListModel>

#include <vector>

namespace gridworld::app {

/// The model behind the Chronicle panel. It lists the notable events of a run as sentences, the latest first. Events
/// after the present step are greyed.
class ChronicleModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Updates the list. Only the rows that differ are removed or added, so the selected entry stays selected.
    /// @param withSkirmishes Whether to list single kills and the loss of single strongholds.
    void show(const Overview& overview, bool withSkirmishes = true);

    const host::ChronicleEntry& entryAt(int row) const { return m_entries[m_entries.size() - 1 - row]; }
    /// The number of rows that are after the present step.
    int futureCount() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<host::ChronicleEntry> m_entries;  ///< The oldest first.
    SideNames m_names;
    std::int64_t m_step = 0;
};

}  // namespace gridworld::app
