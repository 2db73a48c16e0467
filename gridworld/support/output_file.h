#pragma once

#include <gridworld/export.h>

#include <QByteArrayView>
#include <QFileDevice>
#include <QString>

#include <cstdint>
#include <memory>
#include <optional>

namespace gridworld::detail {

inline constexpr int STANDARD_OUTPUT_DESCRIPTOR = 1;

/// A file that is being written. Where isStream() holds for its path, it is written to directly in either mode.
class GRIDWORLD_EXPORT OutputFile {
public:
    enum class Mode : std::uint8_t {
        Whole,     ///< Only commit() replaces the old file, and all at once, so that outlives any failure.
        Streamed,  ///< The file is emptied at once, and grows with each write.
    };

    /// @throws Error, with the path and the cause, if it can't be opened.
    explicit OutputFile(const QString& path, Mode mode = Mode::Whole);

    /// Standard output, or the copy of it that @p descriptor is.
    /// @throws Error if it is closed.
    static OutputFile standardOutput(int descriptor = STANDARD_OUTPUT_DESCRIPTOR);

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

/// The open descriptor that a path such as /dev/stdout or /dev/fd/3 stands for.
GRIDWORLD_EXPORT std::optional<int> descriptorOf(const QString& path);

/// Whether @p path is a device, a pipe or a descriptor, and so must not be replaced, emptied or read twice.
/// That holds even for a descriptor that a shell has pointed at a regular file.
GRIDWORLD_EXPORT bool isStream(const QString& path);

}  // namespace gridworld::detail
