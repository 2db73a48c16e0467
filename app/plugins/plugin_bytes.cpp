#include "plugins/plugin_bytes.h"

#include "text/names.h"

#include <gridworld/plugin.h>

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

#include <cstring>
#include <string_view>

#ifdef Q_OS_LINUX
#include <link.h>
#endif

namespace gridworld::app {
namespace {

constexpr std::string_view HEADER_VERSION = GRIDWORLD_PLUGIN_VERSION;
static_assert(HEADER_VERSION == GRIDWORLD_VERSION,
              "<gridworld/plugin.h> must name the version that CMakeLists.txt does.");

constexpr qint64 MAX_BYTES = qint64{1} << 30;
constexpr qsizetype MAX_VERSION_LENGTH = 32;

/// Returns the GridWorld version that follows the plug-in marker in @p bytes, or an empty array if there is none.
QByteArray versionIn(const QByteArray& bytes) {
    const QByteArrayView marker(GRIDWORLD_PLUGIN_MARKER);
    for (qsizetype at = bytes.indexOf(marker); at >= 0; at = bytes.indexOf(marker, at + 1)) {
        // The marker also occurs with no version after it, in our own programs and in a plug-in's debugging
        // information. Those occurrences are skipped.
        const QByteArray rest = bytes.mid(at + marker.size(), MAX_VERSION_LENGTH);
        const qsizetype end = rest.indexOf('\0');
        if (end > 0 && QChar::isDigit(static_cast<uchar>(rest.front()))) {
            return rest.first(end);
        }
    }
    return {};
}

/// Whether the library is truncated, as it is while it is being copied. The system's loader would crash on it.
bool isTruncated([[maybe_unused]] const QByteArray& bytes) {
#ifdef Q_OS_LINUX
    ElfW(Ehdr) header{};
    const auto size = static_cast<std::size_t>(bytes.size());
    if (bytes.startsWith(ELFMAG) && size >= sizeof header) {
        std::memcpy(&header, bytes.constData(), sizeof header);
        return header.e_shoff + (std::size_t{header.e_shnum} * header.e_shentsize) > size;
    }
#endif
    return false;
}

}  // namespace

QByteArray readPluginBytes(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Error(QStringLiteral("there is no such file"));
    }
    const QString notAPlugin = QStringLiteral(
        "it is not a GridWorld plug-in, which is a library built with "
        "gridworld_add_plugin and GRIDWORLD_PLUGIN");
    if (!info.isFile() || info.size() > MAX_BYTES) {
        throw Error(notAPlugin);
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(file.errorString());
    }
    QByteArray bytes = file.readAll();
    if (isTruncated(bytes)) {
        throw Error(QStringLiteral("the file is cut short; build it again"));
    }
    const QByteArray version = versionIn(bytes);
    if (version.isEmpty()) {
        throw Error(notAPlugin);
    }
    if (version != GRIDWORLD_VERSION) {
        throw Error(QStringLiteral("it was built for GridWorld %1, and this is " GRIDWORLD_VERSION "; build it again")
                        .arg(host::quoted(QString::fromUtf8(version))));
    }
    return bytes;
}

QString digestOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

}  // namespace gridworld::app
