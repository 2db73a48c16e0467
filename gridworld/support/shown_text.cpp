#include "support/shown_text.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace gridworld::detail {

QString truncated(QStringView text, qsizetype maxSize) {
    if (text.size() <= maxSize) {
        return text.toString();
    }
    // One more code point, which may take two units, decides whether a character ends at maxSize.
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text.left(maxSize + 2).toString());
    characters.setPosition(maxSize);
    if (!characters.isAtBoundary()) {
        characters.toPreviousBoundary();
    }
    return text.first(std::max<qsizetype>(characters.position(), 0)).toString();
}

QString printable(QStringView text) {
    QString shown;
    shown.reserve(text.size());
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t') {
            shown += QString::asprintf("\\u%04x", static_cast<unsigned>(character.unicode()));
        } else {
            shown += character;
        }
    }
    return shown;
}

}  // namespace gridworld::detail
