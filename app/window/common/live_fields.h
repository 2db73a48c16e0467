#pragma once

#include <QString>

#include <functional>

class QLineEdit;

// Helpers for text fields that show a value from the running world and also let the user edit it.

namespace gridworld::app {

/// Shows @p text in @p field, unless the user is in the middle of editing the field.
void showLiveText(QLineEdit& field, const QString& text);

/// Calls @p commit with the text of @p field each time that the user has finished changing it. Enter and Escape
/// give the focus back to the map.
void onEdited(QLineEdit& field, const std::function<void(const QString&)>& commit);

/// Commits the text that is being typed in the focused field, and leaves the field. Toolbar buttons, shortcuts and the
/// window's close button don't take the focus, so a value typed just before using one would otherwise be ignored.
void finishTyping();

}  // namespace gridworld::app
