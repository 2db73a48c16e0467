#include "cli/console.h"

#include "text/numbers.h"
#include "text/shown_text.h"

#include <algorithm>
#include <cstdio>

#include <fcntl.h>
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gridworld::cli {

namespace {

int outputDescriptor = host::STANDARD_OUTPUT_DESCRIPTOR;

}  // namespace

void prepareConsole() {
#ifdef Q_OS_WIN
    // Binary mode keeps Windows from turning LF into CR LF, so tables have the same line ends on every system.
    _setmode(_fileno(stdout), _O_BINARY);
#else
    // If a standard stream is closed, the next file to be opened takes its descriptor and receives whatever is printed
    // to that stream. Filling the descriptor with a read-only /dev/null makes such writes fail instead.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
#endif
}

void reserveStandardOutput() {
    const int copy = dup(fileno(stdout));
    if (copy >= 0) {
        outputDescriptor = copy;
        dup2(fileno(stderr), fileno(stdout));
    }
}

host::OutputFile openStandardOutput() {
    return host::OutputFile::standardOutput(outputDescriptor);
}

void print(const QString& text) {
    host::writeAll(openStandardOutput().device(), host::printable(text).toUtf8());
}

void printToStandardError(const QString& text) {
    std::fputs(host::printable(text).toLocal8Bit().constData(), stderr);
}

void returnToStartOfLine() {
    std::fputc('\r', stderr);
}

void reportWithDetails(const QString& message) {
    printToStandardError("gridworld-cli: " + message + u'\n');
}

void report(const QString& message) {
    printToStandardError("gridworld-cli: " + QString(message).replace(u'\n', u' ') + u'\n');
}

void warn(const QString& message) {
    report("warning: " + message);
}

bool isStandardErrorATerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

QString formatColumns(const std::vector<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        // The last cell of a row needs no padding. It isn't measured, so a long one doesn't widen the other rows.
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            QString cell = row[column];
            if (column + 1 < row.size()) {
                cell = cell.leftJustified(widths[column]);
            }
            text += "  " + cell;
        }
        text += u'\n';
    }
    return text;
}

QString countOf(qint64 count, const QString& noun) {
    if (count == 1) {
        return "1 " + noun;
    }
    return host::formatCount(count) + u' ' + noun + u's';
}

}  // namespace gridworld::cli
