#include "session/chronicle_model.h"

#include "paint/colors.h"
#include "story/sentences.h"
#include "text/numbers.h"

#include <QColor>
#include <QFont>
#include <QGuiApplication>
#include <QPalette>

#include <algorithm>

namespace gridworld::app {

using host::ChronicleEntry;

void ChronicleModel::show(const Overview& overview, bool withSkirmishes) {
    std::vector<ChronicleEntry> entries = overview.chronicle;
    if (!withSkirmishes) {
        std::erase_if(entries, [](const ChronicleEntry& entry) {
            return entry.rank == NoteRank::Minor || (entry.isMinor() && entry.kind != ChronicleEntry::Kind::Note);
        });
    }

    // An entry whose count has grown is still the same entry.
    const auto isSame = [](const ChronicleEntry& one, const ChronicleEntry& other) {
        return one.kind == other.kind && one.step == other.step && one.subject == other.subject;
    };
    const auto firstDifferent = std::ranges::mismatch(m_entries, entries, isSame).in1;
    const auto common = static_cast<int>(firstDifferent - m_entries.begin());
    if (common < rowCount()) {
        beginRemoveRows({}, 0, rowCount() - common - 1);
        m_entries.resize(static_cast<std::size_t>(common));
        endRemoveRows();
    }
    if (common < std::ssize(entries)) {
        beginInsertRows({}, 0, static_cast<int>(entries.size()) - common - 1);
        m_entries.insert(m_entries.end(), entries.begin() + common, entries.end());
        endInsertRows();
    }
    m_entries = std::move(entries);
    m_names = overview.names;
    m_step = overview.step;
    if (!m_entries.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

int ChronicleModel::futureCount() const {
    const auto firstInFuture = std::ranges::upper_bound(m_entries, m_step, {}, &ChronicleEntry::step);
    return static_cast<int>(m_entries.end() - firstInFuture);
}

int ChronicleModel::rowCount(const QModelIndex& parent) const {
    if (parent.isValid()) {
        return 0;
    }
    return static_cast<int>(m_entries.size());
}

QVariant ChronicleModel::data(const QModelIndex& index, int role) const {
    const ChronicleEntry& entry = entryAt(index.row());
    const auto text = [&] {
        QString until;
        if (entry.lastStep > entry.step) {
            until = u'–' + host::formatCount(*entry.lastStep);
        }
        return tr("Step %1%2: %3").arg(host::formatCount(entry.step), until, sentenceOf(entry, m_names));
    };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::ToolTipRole:
        return QStringLiteral("<p>%1</p>").arg(text().toHtmlEscaped());
    case Qt::DecorationRole:
        // The entry gets the colour of the side that its sentence begins with.
        if (entry.isMinor() && entry.rank != NoteRank::Minor && entry.other.side) {
            return QColor(toRgb(*entry.other.side));
        }
        if (entry.subject.side) {
            return QColor(toRgb(*entry.subject.side));
        }
        return QColor(Qt::transparent);
    case Qt::ForegroundRole:
        if (entry.step > m_step) {
            return QColor(Qt::darkGray);
        }
        return {};
    case Qt::FontRole: {
        QFont font;
        font.setBold(!entry.isMinor() && entry.kind != ChronicleEntry::Kind::Edited);
        font.setItalic(entry.kind == ChronicleEntry::Kind::Edited);
        return font;
    }
    default:
        return {};
    }
}

}  // namespace gridworld::app
