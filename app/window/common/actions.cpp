#include "window/common/actions.h"

#include "window/common/icons.h"
#include "window/common/live_fields.h"

namespace gridworld::app {

QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& trigger) {
    auto* action = new QAction(spec.text, owner);
    action->setShortcuts(spec.keys);
    if (!spec.icon.isEmpty()) {
        action->setIcon(themedIcon(spec.icon));
    }
    if (!spec.keys.isEmpty()) {
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->iconText(), spec.keys.first().toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, finishTyping);
    QObject::connect(action, &QAction::triggered, owner, trigger);
    return action;
}

}  // namespace gridworld::app
