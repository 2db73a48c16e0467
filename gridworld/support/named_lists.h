#pragma once

#include "support/names.h"

#include <gridworld/error.h>

#include <algorithm>

// Functions that search by name in lists whose entries have a `getName()` or a `name`, as those of a Registry do.
namespace gridworld::detail {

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

/// The first entry whose name is the sameName() as @p name, or null.
template <class List>
const auto* findNamed(const List& list, QStringView name) {
    const auto found = std::ranges::find_if(list, [&](const auto& entry) { return sameName(nameOf(entry), name); });
    return found == list.end() ? nullptr : &*found;
}

/// As findNamed().
/// @throws Error, saying that @p name is an unknown @p noun, if there is none.
template <class List>
const auto& getNamed(const List& list, QStringView noun, QStringView name) {
    if (const auto* entry = findNamed(list, name)) {
        return *entry;
    }
    throw Error(unknownName(noun, name, namesOf(list)));
}

}  // namespace gridworld::detail
