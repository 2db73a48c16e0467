#pragma once

#include "support/output_file.h"

#include <QCommandLineParser>

// Where an output goes: a file, or standard output.
namespace gridworld::cli {

/// The path that stands for standard output.
inline constexpr QStringView STANDARD_OUTPUT = u"-";

/// The value of the option called @p name, with STANDARD_OUTPUT for any other way to write that.
/// @throws app::UsageError if it is given twice, or is empty or the next option, as when a script's variable is unset.
QString readOutputPath(const QCommandLineParser& parser, const QString& name);

/// @throws Error if @p path can't be written.
detail::OutputFile openDestination(const QString& path,
                                   detail::OutputFile::Mode mode = detail::OutputFile::Mode::Whole);

/// Whether what goes to @p path can't be read back.
bool isStreamDestination(const QString& path);

/// Whether replacing the file at one path also replaces that at the other. A hard link keeps the old contents.
bool isSamePath(const QString& one, const QString& other);

/// Whether two paths lead to the same file, by links of any kind. It needn't exist yet.
bool isSameFile(const QString& one, const QString& other);

/// Warns if the name of @p path promises another format than that of @p suffix.
void warnOfMisleadingName(const QString& path, const QString& suffix);

}  // namespace gridworld::cli
