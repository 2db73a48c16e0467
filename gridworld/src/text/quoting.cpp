#include "text/quoting.h"

#include "text/names.h"

#include <gridworld/error.h>

namespace gridworld::detail {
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
    if (const qsizetype which = rest.isEmpty() ? -1 : ESCAPES.indexOf(rest.front()); which >= 0) {
        rest = rest.sliced(1);
        return ESCAPED[which];
    }
    bool valid = false;
    const ushort code = rest.mid(1, 4).toUShort(&valid, 16);
    if (!valid || rest.size() < 5 || rest.front() != u'u') {
        throw Error(QStringLiteral("a backslash can't be followed by %1").arg(quoted(rest.left(5))));
    }
    rest = rest.sliced(5);
    return {code};
}

}  // namespace

QString quoteText(QStringView text) {
    QString result(u'"');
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
    return result + u'"';
}

QString takeQuotedText(QStringView& rest) {
    if (!rest.startsWith(u'"')) {
        throw Error(QStringLiteral("expected text in double quotes, not %1").arg(quoted(rest)));
    }
    QString text;
    for (rest = rest.sliced(1); !rest.isEmpty();) {
        const QChar letter = rest.front();
        rest = rest.sliced(1);
        if (letter == u'"') {
            return text;
        }
        text.append(letter == u'\\' ? takeEscape(rest) : letter);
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
            end += letter == u'\\' ? 1 : 0;
            inQuotes = letter != u'"';
        } else if (letter == separator && depth <= 0) {
            break;
        } else {
            inQuotes = letter == u'"';
            depth += letter == u'(' || letter == u'[' ? 1 : 0;
            depth -= letter == u')' || letter == u']' ? 1 : 0;
        }
    }
    const QStringView item = rest.left(end);
    rest = rest.mid(end + 1);
    return item;
}

}  // namespace gridworld::detail
