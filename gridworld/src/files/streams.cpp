#include "files/streams.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridworld::detail {

std::optional<int> descriptorOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    static const QStringList standard{"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    if (const qsizetype index = standard.indexOf(path); index >= 0) {
        return static_cast<int>(index);
    }
    static const QRegularExpression numbered(QStringLiteral("^/(?:dev|proc/self)/fd/([0-9]{1,9})$"));
    if (const auto match = numbered.match(path); match.hasMatch()) {
        return match.captured(1).toInt();
    }
#endif
    return std::nullopt;
}

bool isStream(const QString& path) {
    const QFileInfo file(path);
    return descriptorOf(path) || (file.exists() && !file.isFile());
}

}  // namespace gridworld::detail
