#include "files/output_file.h"

#include <gridworld/error.h>

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <optional>

namespace gridworld::detail {
namespace {

// Qt's buffer would hide the cause of a write that fails halfway, and the writers bring large blocks anyway.
constexpr QIODevice::OpenMode WRITE_MODE = QIODevice::WriteOnly | QIODevice::Unbuffered;

[[noreturn]] void throwWriteError(const QIODevice& device) {
    QString name = device.objectName();
    if (const auto* file = qobject_cast<const QFileDevice*>(&device); file != nullptr && name.isEmpty()) {
        name = file->fileName();
    }
    throw Error(QStringLiteral("can't write %1: %2")
                    .arg(name.isEmpty() ? QStringLiteral("the output") : name, device.errorString()));
}

/// The descriptor that a path such as /dev/stdout stands for. A shell may have pointed that at a regular file,
/// which must then be neither replaced nor emptied.
std::optional<int> descriptorOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    if (path == u"/dev/stdout" || path == u"/dev/stderr") {
        return path == u"/dev/stdout" ? 1 : 2;
    }
    static const QRegularExpression numbered(QStringLiteral("^/(?:dev|proc/self)/fd/([0-9]{1,9})$"));
    if (const auto match = numbered.match(path); match.hasMatch()) {
        return match.captured(1).toInt();
    }
#endif
    return std::nullopt;
}

}  // namespace

OutputFile::OutputFile(const QString& path) {
    if (path.isEmpty()) {
        throw Error(QStringLiteral("can't write a file with no name"));
    }
    if (const auto descriptor = descriptorOf(path)) {
        auto file = std::make_unique<QFile>();
        file->open(*descriptor, WRITE_MODE);
        m_file = std::move(file);
    } else {
        if (const QFileInfo target(path); target.exists() && !target.isFile()) {
            m_file = std::make_unique<QFile>(path);
        } else {
            m_file = std::make_unique<QSaveFile>(path);
        }
        m_file->open(WRITE_MODE);
    }
    m_file->setObjectName(path);
    if (!m_file->isOpen()) {
        throwWriteError(*m_file);
    }
}

void OutputFile::commit() {
    if (m_file->error() != QFileDevice::NoError) {
        throwWriteError(*m_file);
    }
    if (auto* replacement = qobject_cast<QSaveFile*>(m_file.get())) {
        if (!replacement->commit()) {
            throwWriteError(*m_file);
        }
    } else {
        m_file->close();
    }
}

void writeAll(QIODevice& device, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = device.write(bytes.data(), bytes.size());
        if (written <= 0) {
            throwWriteError(device);
        }
        bytes = bytes.sliced(written);
    }
    if (auto* file = qobject_cast<QFileDevice*>(&device); file != nullptr && !file->flush()) {
        throwWriteError(device);
    }
}

}  // namespace gridworld::detail
