#pragma once

#include <QString>

#include <functional>

class QLineEdit;

namespace gridworld::app {

/// Shows @p text in a field that follows the world, unless the user is in the middle of changing it.
void showLiveText(QLineEdit& field, const QString& text);

/// Calls @p commit with the text of @p field each time that the user has finished changing it.
void onEdited(QLineEdit& field, const std::function<void(const QString&)>& commit);

/// Commits what is being typed. Toolbar buttons, keys and the window's close button don't take the focus, so a value
/// typed just before one of them would otherwise be left out.
void finishTyping();

}  // namespace gridworld::app
