#include "recipe/qt_messages.h"

#include <QString>
#include <QtGlobal>

namespace gridworld::app {

void hideHarmlessQtWarnings() {
    static const QtMessageHandler previousHandler =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith(u"Detected locale") && !message.startsWith(u"qUncompress") &&
                !message.contains(u"XDG_RUNTIME_DIR not set")) {
                previousHandler(type, context, message);
            }
        });
}

}  // namespace gridworld::app
