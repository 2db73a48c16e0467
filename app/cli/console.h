#pragma once

#include "support/output_file.h"

#include <QStringList>

#include <vector>

// Standard output carries only what was asked for. Everything else goes to standard error.
namespace gridworld::cli {

/// Call it before anything opens a file.
void prepareConsole();

/// Keeps standard output for a table or a picture. From now on, whatever actors print goes to standard error, so that
/// it can't end up among the data.
void reserveStandardOutput();

/// The program's real standard output, even after reserveStandardOutput().
/// @throws Error if it is closed.
detail::OutputFile openStandardOutput();

/// Writes @p text to standard output.
/// @throws Error if it doesn't get there.
void print(const QString& text);

/// Writes @p text to standard error as it is.
void printAside(const QString& text);

/// Writes @p message to standard error as one line, after the program's name.
void report(const QString& message);

/// report(), for something that doesn't stop the command.
void warn(const QString& message);

/// Whether standard error is a terminal.
bool isWatched();

/// @p rows as indented lines, with their cells lined up.
QString formatColumns(const std::vector<QStringList>& rows);

/// "1 step" or "2,000 steps".
QString countOf(qint64 count, const QString& noun);

}  // namespace gridworld::cli
