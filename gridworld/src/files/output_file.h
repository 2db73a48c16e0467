#pragma once

#include <gridworld/export.h>

#include <QByteArrayView>
#include <QFileDevice>
#include <QString>

#include <cstdint>
#include <memory>

namespace gridworld::detail {

/// A file that is being written. Where isStream() holds for its path, it is written to directly in either mode.
class GRIDWORLD_EXPORT OutputFile {
public:
    enum class Mode : std::uint8_t {
        Whole,     ///< Only commit() replaces the old file, and all at once, so that outlives any failure.
        Streamed,  ///< The file is emptied at once, and grows with each write.
    };

    /// @throws Error, with the path and the cause, if it can't be opened.
    explicit OutputFile(const QString& path, Mode mode = Mode::Whole);

    /// @throws Error if it is closed.
    static OutputFile standardOutput();

    /// Write to it through writeAll(), which reports a failure with this file's name.
    QIODevice& device() { return *m_file; }

    /// Finishes the file. Call it once.
    /// @throws Error, with the path and the cause, if this or an earlier write failed.
    void commit();

private:
    OutputFile(std::unique_ptr<QFileDevice> file, const QString& name);

    std::unique_ptr<QFileDevice> m_file;
};

/// Makes a closed pipe, or a file that has reached the size limit, a failed write. By default either ends the program.
/// Signals belong to a program, so the library never calls this itself.
GRIDWORLD_EXPORT void ignoreWriteSignals();

/// Hands all of @p bytes to the system.
/// @throws Error as throwWriteError() does.
GRIDWORLD_EXPORT void writeAll(QIODevice& device, QByteArrayView bytes);

/// Throws an Error with the device's last cause of failure, and its objectName() or else its file name.
[[noreturn]] GRIDWORLD_EXPORT void throwWriteError(const QIODevice& device);

}  // namespace gridworld::detail
