#pragma once

#include "files/line_reader.h"
#include "files/words.h"

#include <gridworld/files.h>

#include <QSet>

namespace gridworld::detail {

/// A saved world that is being read: its lines, and what they need that the registry lacks.
class WorldSource {
public:
    WorldSource(QIODevice& device, QString fileName, const FileObserver& observer);

    /// The next line that isn't blank.
    /// @throws Error if the file is cut short.
    Words takeLine();
    /// The rest of the next line.
    /// @throws Error unless that begins with @p keyword.
    Words takeLine(QStringView keyword);
    /// @throws Error if more than blank lines is left.
    void expectEnd();

    /// Warns, with the line, unless it has said the same before.
    void warnOnce(const QString& message);

    /// Notes that this line needs something that isn't registered. Reading goes on, to find all that is missing.
    void noteMissing(QStringView noun, QStringView name, const QStringList& knownNames = {});
    bool lacksSomething() const { return !m_missing.isEmpty(); }
    /// @throws Error, naming everything that is missing, if anything is.
    void checkNothingMissing() const;

    /// See rethrowAtLine(). What is missing comes first, as it was met first.
    [[noreturn]] void rethrow() const;

private:
    bool skipToText();

    QString m_fileName;
    const FileObserver* m_observer;
    LineReader m_lines;
    bool m_begun = false;
    QSet<QString> m_warnings;
    QStringList m_missing;
    QSet<QString> m_missingNames;
    std::int64_t m_firstMissingLine = 0;
};

}  // namespace gridworld::detail
