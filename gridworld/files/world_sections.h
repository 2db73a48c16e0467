#pragma once

// The optional sections that version 2 adds to the header of a saved world.

#include "core/layers.h"
#include "files/world_header.h"
#include "files/world_source.h"

#include <gridworld/error.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QStringList>

#include <functional>
#include <vector>

namespace gridworld::host {

/// Adds a line with @p keyword and the number of @p items, and then the items, unless there are none.
void appendSection(QStringList& lines, QStringView keyword, const QStringList& items);

/// Calls @p take with each line of the section that begins with @p keyword, if that section comes next.
void readSection(WorldSource& source, QStringView keyword, std::int64_t maxLines,
                 const std::function<void(Words&)>& take);

/// The lines of the sections that @p world needs.
/// @throws Error if it has a phase, a variable or a layer that isn't registered.
QStringList formatOptionalSections(const World& world, const Registry& registry, int pastWorldCount);

void readOptionalSections(WorldSource& source, const Registry& registry, WorldHeader& header);

/// The name that @p declared has in the registry's @p list.
/// @throws Error, which tells the user to call @p addFunction, if it isn't in the list.
template <class Declaration>
QString nameToSave(const EntryList<Declaration>& list, const Declaration& declared, QStringView addFunction) {
    const Declaration* const registered = findSame(list, declared);
    if (registered == nullptr) {
        throw Error(QStringLiteral("%1 isn't registered, so it can't be saved; pass it to the registry's %2()")
                        .arg(declared.getName(), addFunction));
    }
    return registered->getName();
}

}  // namespace gridworld::host
