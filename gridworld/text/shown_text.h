#pragma once

// Helpers for showing text that came from a user, a file or an actor.

#include <gridworld/export.h>

#include <QString>

namespace gridworld::host {

/// The start of @p text, with a size() of at most @p maxSize. It never ends inside a character, such as an emoji or a
/// letter with its accents.
GRIDWORLD_EXPORT QString truncated(QStringView text, qsizetype maxSize);

/// @p text with each control character written as an escape such as `\u001b`, so that a terminal shows it instead of
/// obeying it. Line feeds and tabs stay.
GRIDWORLD_EXPORT QString printable(QStringView text);

}  // namespace gridworld::host
