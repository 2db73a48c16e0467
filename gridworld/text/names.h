#pragma once

// Helpers for comparing the names that users type, and for mentioning them in messages.

#include <gridworld/export.h>

#include <QString>
#include <QStringList>

namespace gridworld::host {

/// Whether two names are the same but for letter case, spaces, hyphens and underscores.
GRIDWORLD_EXPORT bool sameName(QStringView one, QStringView other);

/// Returns " (did you mean X?)", where X is the candidate closest to @p name. The result is empty if none is close.
QString suggestionFor(QStringView name, const QStringList& candidates);

/// One line saying that @p name is an unknown @p noun, with the nearest candidate and what is allowed.
GRIDWORLD_EXPORT QString unknownName(QStringView noun, QStringView name, const QStringList& candidates);

/// Joins @p items into text such as "a, b or c".
GRIDWORLD_EXPORT QString listOf(const QStringList& items, QStringView conjunction);

/// A user's text for use in a message: in quotes, on one line, and cut short if it is long.
GRIDWORLD_EXPORT QString quoted(QStringView text);

/// @p text with a capital first letter, to begin a sentence or a title.
inline QString capitalized(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

}  // namespace gridworld::host
