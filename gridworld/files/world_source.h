#pragma once

#include "text/line_reader.h"
#include "text/words.h"

#include <gridworld/files.h>

#include <QSet>

namespace gridworld::host {

/// Supplies the lines of a saved world to its reader. It also collects the names of the types, parameters and kinds of
/// grid that the file needs but that aren't registered.
class WorldSource {
public:
    WorldSource(QIODevice& device, QString fileName, const FileObserver& observer);

    /// The next line that isn't blank.
    /// @throws Error if the file is cut short.
    Words takeLine();
    /// The words of the next line that follow @p keyword.
    /// @throws Error unless the line begins with @p keyword.
    Words takeLine(QStringView keyword);

    /// Reads a line that has @p keyword and then a number from 0 to @p greatest.
    std::int64_t takeCount(QStringView keyword, std::int64_t greatest);
    /// Whether the first word of the next line is @p keyword. The line is left for takeLine().
    /// @throws Error if the file is cut short.
    bool nextLineBeginsWith(QStringView keyword);
    /// @throws Error if anything but blank lines is left.
    void expectEnd();

    /// Reports a warning with the current line number, unless the same warning has been reported before.
    void warnOnce(const QString& message);

    /// Notes that this line needs something that isn't registered. Reading goes on, to find all that is missing.
    void noteMissing(QStringView noun, QStringView name, const QStringList& knownNames = {});
    bool hasMissingNames() const { return !m_missing.isEmpty(); }
    /// @throws Error, naming everything that is missing, if anything is.
    void checkNothingMissing() const;

    /// Like rethrowAtLine(), for the current line. If anything is missing, it reports that instead, since that came
    /// first.
    [[noreturn]] void rethrow() const;

private:
    bool skipToText();

    QString m_fileName;
    const FileObserver* m_observer;
    LineReader m_lines;
    bool m_isLineUntaken = false;  ///< Whether nextLineBeginsWith() has read a line ahead.
    bool m_begun = false;
    QSet<QString> m_warnings;
    QStringList m_missing;
    QSet<QString> m_missingNames;
    std::int64_t m_firstMissingLine = 0;
};

}  // namespace gridworld::host
