#pragma once

#include "session/standings_model.h"

#include <QStyledItemDelegate>

namespace gridworld::app {

/// Paints the make-up of a side in the Standings, as a bar with a part for each type.
class MakeUpBar : public QStyledItemDelegate {
    Q_OBJECT

public:
    MakeUpBar(const StandingsModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    /// Rich text that says which type each part stands for.
    QString legend() const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QColor colorOf(const QString& type) const;

    const StandingsModel& m_model;
    mutable QStringList m_seenTypes;  ///< A type keeps its colour when other types come and go.
};

}  // namespace gridworld::app
