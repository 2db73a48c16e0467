#pragma once

#include "files/output_file.h"

#include <QCommandLineParser>

// Helpers for the options that name where an output goes, which is a file or standard output.
namespace gridworld::cli {

/// The path that stands for standard output.
inline constexpr QStringView STANDARD_OUTPUT = u"-";

/// Returns the path given to the option called @p name. Other names for standard output, such as /dev/fd/1, are
/// returned as STANDARD_OUTPUT.
/// @throws app::UsageError if the option is given twice, or its value is empty or looks like another option. The last
/// two happen when a script uses a variable that isn't set.
QString readOutputPath(const QCommandLineParser& parser, const QString& name);

/// Like readOutputPath(), for a @p path that has already been taken from the option called @p name.
QString checkedOutputPath(const QString& path, const QString& name);

/// Opens @p path for writing, or standard output if the path is STANDARD_OUTPUT.
/// @throws Error if @p path can't be written.
host::OutputFile openDestination(const QString& path, host::OutputFile::Mode mode = host::OutputFile::Mode::Whole);

/// Replaces the file at @p path with @p bytes in one step, or writes them to standard output.
/// @throws Error if that fails.
void writeWhole(const QString& path, const QByteArray& bytes);

/// Whether @p path is a stream, such as standard output or a pipe, whose contents can't be read back.
bool isStreamDestination(const QString& path);

/// Whether the two paths are the same once symbolic links are followed, so that replacing one file replaces the other.
/// Two hard links don't count, because replacing one leaves the old contents in the other.
bool isSamePath(const QString& one, const QString& other);

/// Whether two paths lead to the same file, through symbolic or hard links. The file needn't exist yet.
bool isSameFile(const QString& one, const QString& other);

/// Warns if the name of @p path suggests a different format from the one being written, whose suffix is @p suffix.
void warnOfMisleadingName(const QString& path, const QString& suffix);

}  // namespace gridworld::cli
