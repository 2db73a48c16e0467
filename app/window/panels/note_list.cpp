#include "window/panels/note_list.h"

#include "text/numbers.h"
#include "window/common/plain_text.h"
#include "window/map/map_view.h"

#include <QPainter>

#include <algorithm>

namespace gridworld::app {

class NoteList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const StepNote& noteAt(const QModelIndex& index) const { return m_notes.at(index.row()); }

    /// The number of notes that are not about later steps.
    int countUpToPresent() const {
        return static_cast<int>(std::ranges::upper_bound(m_notes, m_present, {}, &StepNote::step) - m_notes.begin());
    }

    /// @return Whether anything has changed.
    bool show(std::vector<StepNote> notes, std::int64_t present) {
        const bool hasMoved = m_present != present;
        m_present = present;
        if (notes == m_notes) {
            return hasMoved;
        }
        beginResetModel();
        m_notes = std::move(notes);
        endResetModel();
        return true;
    }

    int rowCount(const QModelIndex& parent) const override {
        if (parent.isValid()) {
            return 0;
        }
        return static_cast<int>(m_notes.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const StepNote& note = noteAt(index);
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
            QString text = NoteList::tr("Step %1: %2").arg(host::formatCount(note.step), note.text);
            if (role == Qt::ToolTipRole) {
                return plainTooltip(text);
            }
            return text;
        }
        if (role == Qt::ForegroundRole && note.step > m_present) {
            return QColor(Qt::darkGray);
        }
        return {};
    }

private:
    std::vector<StepNote> m_notes;
    std::int64_t m_present = 0;
};

NoteList::NoteList(Simulation& simulation, MapView& view, QString placeholder)
    : m_model(new Model(this)), m_placeholder(std::move(placeholder)) {
    setModel(m_model);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeMode(Adjust);
    const auto visit = [this, &simulation, &view](const QModelIndex& index) {
        const StepNote note = m_model->noteAt(index);
        simulation.seek(note.step);
        if (note.cell) {
            view.reveal(*note.cell);
            view.setCursorCell(note.cell);
        }
    };
    connect(this, &QListView::clicked, this, visit);
    connect(this, &QListView::activated, this, visit);
}

void NoteList::showNotes(std::vector<StepNote> notes, std::int64_t present) {
    const bool hasChanged = m_model->show(std::move(notes), present);
    if (hasChanged) {
        scrollTo(m_model->index(m_model->countUpToPresent() - 1));
        viewport()->update();
    }
}

void NoteList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_model->rowCount({}) == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(6, 4, -6, -4), Qt::TextWordWrap, m_placeholder);
    }
}

}  // namespace gridworld::app
