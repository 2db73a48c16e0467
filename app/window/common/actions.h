#pragma once

#include <QAction>
#include <QKeySequence>
#include <QString>

#include <functional>

namespace gridworld::app {

/// How an action is named and reached.
struct ActionLook {
    QString text;
    QList<QKeySequence> keys{};
    QString icon{};  ///< A name for themedIcon().
};

/// An action of @p owner, with its first key in its tooltip. It calls finishTyping() before @p trigger.
QAction* makeAction(QObject* owner, const ActionLook& look, const std::function<void()>& trigger);

}  // namespace gridworld::app
