#include "recipe/shell_words.h"

#include <QRegularExpression>

namespace gridworld::app {
namespace {

QString quoteForShell(QString word) {
    static const QRegularExpression plain(R"(\A[\w./-][\w@+=:,./-]*\z)");
    if (plain.match(word).hasMatch()) {
        return word;
    }
#ifdef Q_OS_WIN
    return u'"' + word.replace(u'"', "\"\"") + u'"';
#else
    return u'\'' + word.replace(u'\'', R"('\'')") + u'\'';
#endif
}

}  // namespace

QString joinForShell(const QStringList& words) {
    QStringList quotedWords;
    for (const QString& word : words) {
        quotedWords << quoteForShell(word);
    }
    return quotedWords.join(u' ');
}

}  // namespace gridworld::app
