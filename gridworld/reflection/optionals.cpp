// Remembers how to look inside each type of std::optional that Qt has met.

#include "reflection/meta_types.h"

#include <QHash>

#include <mutex>

namespace gridworld {
namespace {

struct KnownOptionals {
    std::mutex mutex;
    QHash<int, detail::OptionalAccess> byTypeId;
};

KnownOptionals& knownOptionals() {
    static KnownOptionals known;
    return known;
}

}  // namespace

void detail::registerOptional(int typeId, const detail::OptionalAccess& access) {
    KnownOptionals& known = knownOptionals();
    const std::scoped_lock lock(known.mutex);
    known.byTypeId.insert(typeId, access);
}

std::optional<detail::OptionalAccess> host::optionalOf(QMetaType type) {
    if (!QByteArrayView(type.name()).startsWith("std::optional<")) {
        return std::nullopt;
    }
    const int id = type.id();  // The first call registers the type, so it must come before the lock.
    KnownOptionals& known = knownOptionals();
    const std::scoped_lock lock(known.mutex);
    if (!known.byTypeId.contains(id)) {
        return std::nullopt;
    }
    return known.byTypeId.value(id);
}

}  // namespace gridworld
