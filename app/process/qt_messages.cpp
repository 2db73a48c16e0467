#include "process/qt_messages.h"

#include <QString>
#include <QtGlobal>

namespace gridworld::app {

void hideHarmlessQtWarnings() {
    static const QtMessageHandler previousHandler =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            // A picture that can't be read gets an error of our own.
            const bool isAboutPicture = QByteArrayView(context.category).startsWith("qt.gui.imageio");
            const bool isHarmless = message.startsWith(u"Detected locale") || message.startsWith(u"qUncompress") ||
                                    message.contains(u"XDG_RUNTIME_DIR not set");
            if (!isAboutPicture && !isHarmless) {
                previousHandler(type, context, message);
            }
        });
}

}  // namespace gridworld::app
