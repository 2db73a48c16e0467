#pragma once

#include "files/output_file.h"

#include <QCommandLineParser>
#include <QFile>

#include <functional>
#include <optional>

namespace gridworld::cli {

/// Where an output goes: a file, or standard output.
class Destination {
public:
    static constexpr QStringView STANDARD_OUTPUT = u"-";

    enum class Mode {
        Whole,     ///< There is one write(), and the old file stays until that has succeeded.
        Streamed,  ///< The file is emptied at once, and grows with each write().
    };

    /// @throws Error if @p path can't be written.
    Destination(const QString& path, Mode mode);

    /// Has @p writer write, always to the same device, and sees that all of it arrives.
    /// @throws Error, naming the file, if it doesn't.
    void write(const std::function<void(QIODevice& device)>& writer);

private:
    [[noreturn]] void fail() const;

    QString m_name;
    std::optional<detail::OutputFile> m_whole;
    QFile m_stream;
};

/// The value of the option called @p name.
/// @throws app::UsageError if it is empty or is the next option, as when a script's variable is unset.
QString readOutputPath(const QCommandLineParser& parser, const QString& name);

/// The same text for any two paths that lead to the same file, which needn't exist yet.
QString identityOf(const QString& path);

}  // namespace gridworld::cli
