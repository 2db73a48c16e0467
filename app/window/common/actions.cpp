#include "window/common/actions.h"

#include "window/common/icons.h"
#include "window/common/live_fields.h"

namespace gridworld::app {

QAction* makeAction(QObject* owner, const ActionLook& look, const std::function<void()>& trigger) {
    auto* action = new QAction(look.text, owner);
    action->setShortcuts(look.keys);
    if (!look.icon.isEmpty()) {
        action->setIcon(themedIcon(look.icon));
    }
    if (!look.keys.isEmpty()) {
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->iconText(), look.keys.first().toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, finishTyping);
    QObject::connect(action, &QAction::triggered, owner, trigger);
    return action;
}

}  // namespace gridworld::app
