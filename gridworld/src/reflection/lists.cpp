// Implements sequenceOf(), which finds out how to read and write the items of a list type.

#include "reflection/meta_types.h"

#include <gridworld/actor_handle.h>
#include <gridworld/color.h>
#include <gridworld/location.h>

#include <QHash>
#include <QSequentialIterable>
#include <QVariant>

#include <string>
#include <vector>

namespace gridworld::detail {
namespace {

using SequenceByName = QHash<QByteArray, QMetaSequence>;

/// GCC spells out a vector's allocator in some files and not in others, and Qt takes those for two types.
QByteArray nameWithoutAllocator(QMetaType type) {
    const QByteArray name = type.name();
    const qsizetype allocator = name.indexOf(",std::allocator<");
    return allocator < 0 ? name : name.first(allocator) + '>';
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
    if (type.id() != QMetaType::QByteArray && QMetaType::canView(type, QMetaType::fromType<QSequentialIterable>())) {
        QVariant sample(type);
        return sample.view<QSequentialIterable>().metaContainer();
    }
    static const SequenceByName own = ownLists();
    const auto found = own.constFind(nameWithoutAllocator(type));
    return found != own.constEnd() ? std::optional(*found) : std::nullopt;
}

}  // namespace

std::optional<QMetaSequence> sequenceOf(QMetaType type) {
    // The result is cached, because asking Qt takes locks and a file needs the answer for every actor.
    thread_local QHash<int, std::optional<QMetaSequence>> known;
    const auto found = known.constFind(type.id());
    return found != known.constEnd() ? *found : *known.insert(type.id(), findSequence(type));
}

}  // namespace gridworld::detail
