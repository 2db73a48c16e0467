#pragma once

#include <gridworld/export.h>

#include <QString>

#include <cstdint>
#include <utility>

// Splits the lines of saved worlds, replays and the arena's orders into words.
namespace gridworld::host {

/// Reads the words of one line. Spaces separate them, except inside quotes and brackets. The functions throw an Error
/// if the next word is missing or wrong. @p what describes the expected word for that message.
class GRIDWORLD_EXPORT Words {
public:
    explicit Words(QStringView line) : m_rest(line.trimmed()) {}

    bool atEnd() const { return m_rest.isEmpty(); }
    bool nextBeginsWith(QChar letter) const { return m_rest.startsWith(letter); }

    QStringView take(QStringView what);
    std::int64_t takeNumber(QStringView what, std::int64_t least, std::int64_t greatest);
    std::uint64_t takeUnsigned(QStringView what);

    /// Takes all that is left of the line, as it was written.
    QStringView takeRest() { return std::exchange(m_rest, {}); }

    /// Takes `name=value`. The value is as it was written; see unquoted().
    std::pair<QStringView, QStringView> takeSetting();

    void expectEnd() const;

private:
    QStringView m_rest;
};

/// The text that a word stands for: what is inside its quotes, or else the word itself.
GRIDWORLD_EXPORT QString unquoted(QStringView word);

}  // namespace gridworld::host
