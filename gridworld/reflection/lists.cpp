// Implements sequenceOf(), which finds out how to read and write the items of a list type.

#include "reflection/meta_types.h"

#include <gridworld/actor_handle.h>
#include <gridworld/color.h>
#include <gridworld/location.h>

#include <QHash>
#if QT_VERSION < QT_VERSION_CHECK(6, 11, 0)
#include <QSequentialIterable>
#endif

#include <algorithm>
#include <array>
#include <string>
#include <type_traits>
#include <vector>

namespace gridworld::host {
namespace {

#if QT_VERSION < QT_VERSION_CHECK(6, 11, 0)
using ListView = QSequentialIterable;
#else
using ListView = QMetaSequence::Iterable;
#endif

using SequenceByName = QHash<QByteArray, QMetaSequence>;

/// GCC spells out a vector's allocator in some files and not in others, and Qt takes those for two types.
QByteArray nameWithoutAllocator(QMetaType type) {
    const QByteArray name = type.name();
    const qsizetype allocator = name.indexOf(",std::allocator<");
    if (allocator < 0) {
        return type.name();
    }
    return name.first(allocator) + '>';
}

template <class... List>
void addLists(SequenceByName& sequences) {
    (sequences.insert(nameWithoutAllocator(QMetaType::fromType<List>()), QMetaSequence::fromContainer<List>()), ...);
}

/// The list types that Qt can't iterate by itself, because their item types have no Q_DECLARE_METATYPE.
SequenceByName ownLists() {
    SequenceByName sequences;
    addLists<QList<Color>, QList<Location>, QList<ActorHandle>, QList<std::string>, LocationList>(sequences);
    addLists<std::vector<Color>, std::vector<Location>, std::vector<ActorHandle>, std::vector<std::string>>(sequences);
    return sequences;
}

std::optional<QMetaSequence> findSequence(QMetaType type) {
    if (type.id() != QMetaType::QByteArray && QMetaType::canView(type, QMetaType::fromType<ListView>())) {
        QVariant sample(type);
        return sample.view<ListView>().metaContainer();
    }
    static const SequenceByName own = ownLists();
    const auto found = own.constFind(nameWithoutAllocator(type));
    if (found == own.constEnd()) {
        return std::nullopt;
    }
    return *found;
}

/// The latest answers of findSequence().
class SequenceCache {
public:
    std::optional<QMetaSequence> find(QMetaType type) {
        const int id = type.id();
        const auto index = std::ranges::find(m_entries, id, &Entry::typeId) - m_entries.begin();
        if (index < std::ssize(m_entries)) {
            return m_entries[index].sequence;
        }
        Entry& oldest = m_entries[m_misses % m_entries.size()];
        ++m_misses;
        oldest = {id, findSequence(type)};
        return oldest.sequence;
    }

private:
    struct Entry {
        int typeId = QMetaType::UnknownType;
        std::optional<QMetaSequence> sequence;
    };

    std::array<Entry, 64> m_entries{};
    std::size_t m_misses = 0;
};

static_assert(std::is_trivially_destructible_v<SequenceCache>,
              "MinGW may free a thread_local's memory before it calls the destructor");

}  // namespace

std::optional<QMetaSequence> sequenceOf(QMetaType type) {
    // The result is cached, because asking Qt takes locks and a file needs the answer for every actor.
    thread_local SequenceCache cache;
    return cache.find(type);
}

QVariantList itemsOf(const QVariant& list) {
    QVariantList items;
    for (const QVariant& item : ListView(*sequenceOf(list.metaType()), list.metaType(), list.constData())) {
        items.append(item);
    }
    return items;
}

void addItem(QVariant& list, const QVariant& item) {
    const QMetaSequence sequence = *sequenceOf(list.metaType());
    if (sequence.valueMetaType() == QMetaType::fromType<QVariant>()) {
        sequence.addValue(list.data(), &item);
    } else {
        QVariant converted = item;
        converted.convert(sequence.valueMetaType());
        sequence.addValue(list.data(), converted.constData());
    }
}

}  // namespace gridworld::host
