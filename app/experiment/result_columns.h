#pragma once

#include "experiment/row.h"

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <vector>

namespace gridworld::app {

/// The cells of one @p line of a results file. The result is empty if its quotes don't pair up.
QStringList cellsOfLine(const QByteArray& line);

/// Finds the columns of a results file by their names, so it reads the files of every release.
class ResultColumns {
public:
    /// Every header begins with this.
    static constexpr QByteArrayView FIRST_COLUMNS = "fingerprint,run,";
    /// No valid line is this long. Readers stop here, so that an unrelated file can't fill the memory.
    static constexpr qint64 MAX_LINE_LENGTH = 65'536;
    static constexpr const char* SAVED_AGAIN_REASON = "has been saved again by another program, such as a spreadsheet";

    /// Whether @p header is that of a sweep's rows or measures, but in a form that no sweep writes.
    static bool isSavedAgain(const QByteArray& header);

    /// The columns that follow the varied values.
    static QStringList outcomeNames();
    /// The columns that follow the counts of types.
    static QStringList leaderNames();
    /// Only a shard's file has these. They tell `merge` which parts and rows to expect.
    static QStringList shardNames();

    /// The result is empty unless @p names are the cells of the header of a results file.
    static std::optional<ResultColumns> find(const QStringList& names);

    const QStringList& names() const { return m_names; }
    bool isOfShard() const { return m_shard < m_names.size(); }

    /// The names of the columns that Row::measures holds. Release 1.1 put some counts of types among them.
    QStringList measureNames() const;

    // Each of the following takes the cells of one line, which must be as many as the names.

    /// The varied values, as `name=value`.
    QStringList settingsOf(const QStringList& cells) const;
    /// Whether @p cells are those of a run, with an outcome and sides that a sweep could have written.
    bool isReadable(const QStringList& cells) const;
    Row rowOf(const QStringList& cells) const;
    /// The cells in the columns of shardNames(), if isOfShard().
    QStringList shardCellsOf(const QStringList& cells) const;
    QStringList withoutShardCells(QStringList cells) const;

private:
    ResultColumns() = default;

    QStringList measureCellsOf(const QStringList& cells) const;

    QStringList m_names;
    // The first column of each group, or the number of columns if the file lacks that group.
    qsizetype m_outcome = 0;
    qsizetype m_leaders = 0;
    qsizetype m_shard = 0;
};

}  // namespace gridworld::app
