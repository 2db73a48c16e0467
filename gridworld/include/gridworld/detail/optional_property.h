#pragma once

// Internal: installed only because actors' properties need it. It may change in any release.
//
// Qt can't look inside a std::optional. So when Qt first meets such a type, the code here tells GridWorld how to.

#include <gridworld/export.h>

#include <QMetaType>

#include <concepts>
#include <optional>

namespace gridworld::detail {

/// How to read and write one type of std::optional, given its address.
struct OptionalAccess {
    QMetaType valueType;
    const void* (*get)(const void* optional);  ///< Returns null if it is empty.
    void (*set)(void* optional, const void* value);
};

GRIDWORLD_EXPORT void registerOptional(int typeId, const OptionalAccess& access);

}  // namespace gridworld::detail

/// @cond INTERNAL
template <std::copyable T>
struct QMetaTypeId<std::optional<T>> {
    static constexpr bool Defined = true;  // NOLINT(readability-identifier-naming): Qt looks for this name.

    static int qt_metatype_id() {  // NOLINT(readability-identifier-naming): and for this one.
        const auto get = [](const void* address) -> const void* {
            const auto& optional = *static_cast<const std::optional<T>*>(address);
            return optional ? &*optional : nullptr;
        };
        const auto set = [](void* address, const void* value) {
            *static_cast<std::optional<T>*>(address) = *static_cast<const T*>(value);
        };
        const int id = QMetaType::fromType<std::optional<T>>().id();
        gridworld::detail::registerOptional(id, {QMetaType::fromType<T>(), get, set});
        return id;
    }
};
/// @endcond
