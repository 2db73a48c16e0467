#pragma once

#include <QString>

namespace gridworld::app {

/// @p text with a capital first letter, to begin a sentence or a title.
inline QString capitalized(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

}  // namespace gridworld::app
