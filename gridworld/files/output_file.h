#pragma once

#include <gridworld/export.h>

#include <QByteArrayView>
#include <QFileDevice>
#include <QString>

#include <cstdint>
#include <memory>
#include <optional>

namespace gridworld::host {

inline constexpr int STANDARD_OUTPUT_DESCRIPTOR = 1;

/// A file that is being written. If isStream() is true for its path, it is written to directly in either mode.
/// What is written to a terminal goes through printable().
class GRIDWORLD_EXPORT OutputFile {
public:
    enum class Mode : std::uint8_t {
        Whole,     ///< The old file survives any failure, because only commit() replaces it, in one step.
        Streamed,  ///< The file is emptied at once, and grows with each write.
    };

    /// @throws Error, with the path and the cause, if it can't be opened.
    explicit OutputFile(const QString& path, Mode mode = Mode::Whole);

    /// Opens standard output. Pass a @p descriptor to write to a duplicate of it instead.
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

/// Ignores the signals for a closed pipe and for a file at its size limit, so that the write fails instead of ending
/// the program. The library never calls this itself, because signals affect the whole program.
GRIDWORLD_EXPORT void ignoreWriteSignals();

/// Writes all of @p bytes and flushes them.
/// @throws Error as throwWriteError() does.
GRIDWORLD_EXPORT void writeAll(QIODevice& device, QByteArrayView bytes);

/// Throws an Error with the device's last cause of failure, and its objectName() or else its file name.
[[noreturn]] GRIDWORLD_EXPORT void throwWriteError(const QIODevice& device);

/// The open descriptor that a path such as /dev/stdout or /dev/fd/3 stands for.
GRIDWORLD_EXPORT std::optional<int> descriptorOf(const QString& path);

/// Whether @p path is a device, a pipe or a descriptor, and so must not be replaced, emptied or read twice.
/// That holds even for a descriptor that a shell has pointed at a regular file.
GRIDWORLD_EXPORT bool isStream(const QString& path);

}  // namespace gridworld::host
