#pragma once

#include "text/names.h"

#include <gridworld/error.h>

#include <algorithm>
#include <ranges>

// Functions that search by name in lists whose entries have a `getName()` or a `name`, as those of a Registry do.
namespace gridworld::host {

/// A built-in entry whose name a user has taken is renamed with this in front.
inline constexpr QLatin1String BUILT_IN_PREFIX("builtin.");

template <class Entry>
const QString& nameOf(const Entry& entry) {
    if constexpr (requires { entry.getName(); }) {
        return entry.getName();
    } else {
        return entry.name;
    }
}

/// Each name once, in the order of @p list.
template <class List>
QStringList namesOf(const List& list) {
    QStringList names;
    for (const auto& entry : list) {
        names.append(nameOf(entry));
    }
    names.removeDuplicates();
    return names;
}

/// The first entry whose name is the sameName() as @p name, or null. `builtin.NAME` also finds an entry that still
/// has its plain name.
template <class List>
const std::ranges::range_value_t<List>* findNamed(const List& list, QStringView name) {
    const auto found = std::ranges::find_if(list, [&](const auto& entry) { return sameName(nameOf(entry), name); });
    if (found != list.end()) {
        return &*found;
    }
    if (!name.startsWith(BUILT_IN_PREFIX)) {
        return nullptr;
    }
    const QStringView plain = name.sliced(BUILT_IN_PREFIX.size());
    const auto renamed = std::ranges::find_if(list, [&](const auto& entry) { return sameName(nameOf(entry), plain); });
    return renamed == list.end() ? nullptr : &*renamed;
}

/// Returns the entry of @p list that findNamed() finds for @p name.
/// @throws Error, saying that @p name is an unknown @p noun, if there is none.
template <class List>
const auto& getNamed(const List& list, QStringView noun, QStringView name) {
    if (const auto* entry = findNamed(list, name)) {
        return *entry;
    }
    throw Error(unknownName(noun, name, namesOf(list)));
}

}  // namespace gridworld::host
