#pragma once

// The rules for the names of a registry's entries.

#include "core/world_access.h"
#include "text/named_lists.h"

#include <algorithm>
#include <deque>

namespace gridworld::detail {

/// @throws Error if @p name is malformed, or @p isTaken is true. @p noun says what it was to name.
void checkNewName(QStringView noun, const QString& name, bool isTaken);

template <class Entry>
bool isCalled(const Entry& entry, QStringView name) {
    return host::sameName(host::nameOf(entry), name);
}

/// A type also answers to its aliases.
bool isCalled(const ActorType& type, QStringView name);

template <class Entry>
void giveUpName(Entry& entry, const QString& /*name*/) {
    WorldAccess::writableNameOf(entry).prepend(host::BUILT_IN_PREFIX);
}

/// If @p name is only an alias, the type loses the alias and keeps its own name.
void giveUpName(ActorType& type, const QString& name);

/// Makes @p name free for a new entry. A built-in entry that has it gives it up.
/// @throws Error if it is malformed, or any other entry has it.
template <class Entry>
void claimName(std::deque<Entry>& entries, QStringView noun, const QString& name) {
    const auto holder = std::ranges::find_if(entries, [&](const Entry& entry) { return isCalled(entry, name); });
    const bool isHeld = holder != entries.end();
    checkNewName(noun, name, isHeld && !holder->isBuiltIn());
    if (isHeld) {
        giveUpName(*holder, name);
    }
}

}  // namespace gridworld::detail
