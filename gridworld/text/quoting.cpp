#include "text/quoting.h"

#include "text/names.h"

#include <gridworld/error.h>

#include <algorithm>

namespace gridworld::host {
namespace {

constexpr QStringView ESCAPED = u"\"\\\n\r\t";
constexpr QStringView ESCAPES = u"\"\\nrt";

/// Half a surrogate pair has no UTF-8 form, so it would not survive a file unescaped.
bool isLoneSurrogate(QStringView text, qsizetype index) {
    if (text[index].isHighSurrogate()) {
        return index + 1 == text.size() || !text[index + 1].isLowSurrogate();
    }
    return text[index].isLowSurrogate() && (index == 0 || !text[index - 1].isHighSurrogate());
}

/// Reads what follows a backslash.
QChar takeEscape(QStringView& rest) {
    if (!rest.isEmpty() && ESCAPES.contains(rest.front())) {
        const qsizetype which = ESCAPES.indexOf(rest.front());
        rest = rest.sliced(1);
        return ESCAPED[which];
    }
    const QStringView digits = rest.mid(1, 4);
    const auto isHex = [](QChar digit) { return QStringView(u"0123456789abcdefABCDEF").contains(digit); };
    if (digits.size() < 4 || rest.front() != u'u' || !std::ranges::all_of(digits, isHex)) {
        throw Error(QStringLiteral("a backslash can't be followed by %1").arg(quoted(rest.left(5))));
    }
    rest = rest.sliced(5);
    return {digits.toUShort(nullptr, 16)};
}

}  // namespace

QString quoteText(QStringView text) {
    QString result;
    result.reserve(text.size() + 2);
    result.append(u'"');
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar letter = text[index];
        if (const qsizetype which = ESCAPED.indexOf(letter); which >= 0) {
            result.append(u'\\').append(ESCAPES[which]);
        } else if (letter.category() == QChar::Other_Control || isLoneSurrogate(text, index)) {
            result.append(u"\\u").append(QString::number(letter.unicode(), 16).rightJustified(4, u'0'));
        } else {
            result.append(letter);
        }
    }
    result.append(u'"');
    return result;
}

QString takeQuotedText(QStringView& rest) {
    if (!rest.startsWith(u'"')) {
        throw Error(QStringLiteral("expected text in double quotes, not %1").arg(quoted(rest)));
    }
    QString text;
    rest = rest.sliced(1);
    while (!rest.isEmpty()) {
        const QChar letter = rest.front();
        rest = rest.sliced(1);
        if (letter == u'"') {
            return text;
        }
        if (letter == u'\\') {
            text.append(takeEscape(rest));
        } else {
            text.append(letter);
        }
    }
    throw Error(QStringLiteral("a closing double quote is missing"));
}

QStringView takeItem(QStringView& rest, QChar separator) {
    qsizetype depth = 0;
    bool inQuotes = false;
    qsizetype end = 0;
    for (; end < rest.size(); ++end) {
        const QChar letter = rest[end];
        if (inQuotes) {
            if (letter == u'\\') {
                ++end;  // An escaped character can't close the quotes.
            }
            inQuotes = letter != u'"';
        } else if (letter == separator && depth <= 0) {
            break;
        } else if (letter == u'"') {
            inQuotes = true;
        } else if (letter == u'(' || letter == u'[') {
            ++depth;
        } else if (letter == u')' || letter == u']') {
            --depth;
        }
    }
    const QStringView item = rest.left(end);
    rest = rest.mid(end + 1);
    return item;
}

}  // namespace gridworld::host
