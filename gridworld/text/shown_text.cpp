#include "text/shown_text.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace gridworld::host {
namespace {

/// Whether a terminal would obey @p character, or would reorder the text after it.
bool isControl(QChar character) {
    if (character == u'\n' || character == u'\t') {
        return false;
    }
    const bool isEmbedding = character >= QChar(0x202a) && character <= QChar(0x202e);
    const bool isIsolate = character >= QChar(0x2066) && character <= QChar(0x2069);
    return character.category() == QChar::Other_Control || isEmbedding || isIsolate;
}

}  // namespace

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
        if (isControl(character)) {
            shown += QString::asprintf("\\u%04x", static_cast<unsigned>(character.unicode()));
        } else {
            shown += character;
        }
    }
    return shown;
}

}  // namespace gridworld::host
