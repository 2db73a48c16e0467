#pragma once

#include <gridworld/export.h>

#include <QByteArrayView>
#include <QFileDevice>
#include <QString>

#include <memory>

namespace gridworld::detail {

/// A file that is being written. A regular file is replaced only by commit(), and all at once, so the old one
/// outlives any failure. A device or a pipe, which can't be replaced, is written to directly.
class GRIDWORLD_EXPORT OutputFile {
public:
    /// @throws Error, with the path and the cause, if it can't be opened.
    explicit OutputFile(const QString& path);

    QIODevice& device() { return *m_file; }

    /// Finishes the file. Call it once.
    /// @throws Error, with the path and the cause, if this or an earlier write failed.
    void commit();

private:
    std::unique_ptr<QFileDevice> m_file;
};

/// Hands all of @p bytes to the system.
/// @throws Error with the cause, and the device's objectName() or else its file name.
GRIDWORLD_EXPORT void writeAll(QIODevice& device, QByteArrayView bytes);

}  // namespace gridworld::detail
