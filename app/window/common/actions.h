#pragma once

#include <QAction>
#include <QKeySequence>
#include <QString>

#include <functional>

namespace gridworld::app {

/// The text, keyboard shortcuts and icon of a menu or toolbar action.
struct ActionSpec {
    QString text;
    QList<QKeySequence> keys{};
    QString icon{};  ///< A name for themedIcon().
};

/// Makes an action that belongs to @p owner and shows its first shortcut in its tooltip. When it is triggered, it calls
/// finishTyping() and then @p trigger.
QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& trigger);

}  // namespace gridworld::app
