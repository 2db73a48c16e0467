#pragma once

#include "files/output_file.h"

#include <QStringList>

#include <vector>

// Printing for gridworld-cli. Standard output carries only the results that the user asked for. Warnings, errors and
// progress go to standard error. Control characters in any text are printed as escapes.
namespace gridworld::cli {

/// Makes the standard streams safe to write to. Call it before anything opens a file.
void prepareConsole();

/// Keeps standard output for a table or a picture. From now on, whatever actors print goes to standard error, so that
/// it can't end up among the data.
void reserveStandardOutput();

/// The program's real standard output, even after reserveStandardOutput().
/// @throws Error if standard output is closed.
host::OutputFile openStandardOutput();

/// Writes @p text to standard output.
/// @throws Error if the write fails.
void print(const QString& text);

/// Writes @p text to standard error, with nothing added.
void printToStandardError(const QString& text);

/// Moves the cursor of standard error back, so that the next text overwrites the line.
void returnToStartOfLine();

/// Writes @p message to standard error as one line, after the program's name.
void report(const QString& message);

/// Like report(), but it keeps the lines apart, as a compiler's errors need.
void reportWithDetails(const QString& message);

/// Like report(), but marks the message as a warning. Use it for a problem that doesn't stop the command.
void warn(const QString& message);

bool isStandardErrorATerminal();

/// Formats @p rows as indented lines, with their cells lined up in columns.
QString formatColumns(const std::vector<QStringList>& rows);

/// Formats a count with its noun, as in "1 step" or "2,000 steps".
QString countOf(qint64 count, const QString& noun);

}  // namespace gridworld::cli
