#pragma once

#include <gridworld/export.h>

#include <QString>
#include <QStringList>

namespace gridworld::detail {

/// Whether two names are the same but for letter case, spaces, hyphens and underscores.
GRIDWORLD_EXPORT bool sameName(QStringView one, QStringView other);

/// " (did you mean X?)", for the one of @p candidates that @p name is most likely a slip for. Empty if none is close.
QString suggestionFor(QStringView name, const QStringList& candidates);

/// One line saying that @p name is no @p noun, with the nearest candidate and what is allowed.
GRIDWORLD_EXPORT QString unknownName(QStringView noun, QStringView name, const QStringList& candidates);

/// "a, b or c".
GRIDWORLD_EXPORT QString listOf(const QStringList& items, QStringView conjunction);

/// A user's text for use in a message: in quotes, on one line, and cut short if it is long.
GRIDWORLD_EXPORT QString quoted(QStringView text);

/// @p text with a capital first letter, to begin a sentence or a title.
inline QString capitalized(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

}  // namespace gridworld::detail
