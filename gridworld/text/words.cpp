#include "text/words.h"

#include "text/names.h"
#include "text/numbers.h"
#include "text/quoting.h"

#include <gridworld/error.h>

namespace gridworld::host {

QStringView Words::take(QStringView what) {
    if (atEnd()) {
        throw Error(QStringLiteral("the line ends before %1").arg(what));
    }
    const QStringView word = takeItem(m_rest, u' ');
    m_rest = m_rest.trimmed();
    return word;
}

std::int64_t Words::takeNumber(QStringView what, std::int64_t least, std::int64_t greatest) {
    const QStringView word = take(what);
    const auto number = parseInteger(word);
    if (!number || *number < least || *number > greatest) {
        throw Error(QStringLiteral("%1 must be a whole number from %2 to %3, not %4")
                        .arg(what, formatCount(least), formatCount(greatest), quoted(word)));
    }
    return *number;
}

std::uint64_t Words::takeUnsigned(QStringView what) {
    const QStringView word = take(what);
    if (const auto number = parseUnsigned(word)) {
        return *number;
    }
    throw Error(QStringLiteral("%1 must be a whole number from 0 to 2^64 - 1, not %2").arg(what, quoted(word)));
}

std::pair<QStringView, QStringView> Words::takeSetting() {
    const QStringView word = take(u"name=value");
    const qsizetype equals = word.indexOf(u'=');
    if (equals <= 0 || equals + 1 == word.size()) {
        throw Error(QStringLiteral("expected name=value, not %1").arg(quoted(word)));
    }
    return {word.first(equals), word.sliced(equals + 1)};
}

void Words::expectEnd() const {
    if (!atEnd()) {
        throw Error(QStringLiteral("the line should end before %1").arg(quoted(m_rest)));
    }
}

QString unquoted(QStringView word) {
    if (!word.startsWith(u'"')) {
        return word.toString();
    }
    QString text = takeQuotedText(word);
    if (!word.isEmpty()) {
        throw Error(QStringLiteral("%1 follows a closing double quote").arg(quoted(word)));
    }
    return text;
}

}  // namespace gridworld::host
