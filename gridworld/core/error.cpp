#include <gridworld/error.h>

namespace gridworld {

Error::Error(const QString& message) : std::runtime_error(message.toStdString()) {}

QString Error::getMessage() const {
    return QString::fromUtf8(what());
}

ActError::ActError(const QString& className, Location location, const QString& cause)
    : Error(QStringLiteral("%1 at %2: %3").arg(className, location.toString(), cause)), m_location(location) {}

}  // namespace gridworld
