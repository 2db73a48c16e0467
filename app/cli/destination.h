#pragma once

#include "files/output_file.h"

#include <QCommandLineParser>
#include <QFile>

#include <optional>

namespace gridworld::cli {

/// Where an output goes: a file, or standard output.
class Destination {
public:
    static constexpr QStringView STANDARD_OUTPUT = u"-";

    enum class Mode {
        Whole,     ///< The old file stays until commit().
        Streamed,  ///< The file is emptied at once, and grows with each write.
    };

    /// @throws Error if @p path can't be written.
    Destination(const QString& path, Mode mode);

    /// Write to it through detail::writeAll(), which reports a failure with this destination's name.
    QIODevice& device();

    /// Puts a whole file in the place of the old one.
    /// @throws Error if that fails.
    void commit();

private:
    std::optional<detail::OutputFile> m_whole;
    QFile m_stream;
};

/// The value of the option called @p name.
/// @throws app::UsageError if it is empty or is the next option, as when a script's variable is unset.
QString readOutputPath(const QCommandLineParser& parser, const QString& name);

/// The same text for any two paths that lead to the same file, which needn't exist yet.
QString identityOf(const QString& path);

}  // namespace gridworld::cli
