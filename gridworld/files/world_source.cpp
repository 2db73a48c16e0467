#include "files/world_source.h"

#include "core/reporting.h"
#include "text/names.h"

namespace gridworld::host {
namespace {

/// The most warnings, and the most missing names, that are reported for one file.
constexpr qsizetype MAX_MESSAGES = 100;

}  // namespace

WorldSource::WorldSource(QIODevice& device, QString fileName, const FileObserver& observer)
    : m_fileName(std::move(fileName)),
      m_observer(&observer),
      m_lines(device, [&observer](double done) { reportProgress(observer, done); }) {}

bool WorldSource::skipToText() {
    while (m_lines.next()) {
        if (!m_lines.text().trimmed().isEmpty()) {
            return true;
        }
    }
    return false;
}

bool WorldSource::nextLineBeginsWith(QStringView keyword) {
    const bool matches = takeLine().take(keyword) == keyword;
    m_isLineUntaken = true;
    return matches;
}

Words WorldSource::takeLine() {
    if (m_isLineUntaken) {
        m_isLineUntaken = false;
        return Words(m_lines.text());
    }
    const bool isFirst = !m_begun;
    m_begun = true;
    const bool hasLine = skipToText();
    if (!hasLine && isFirst) {
        throw Error(QStringLiteral("the file is empty"));
    }
    if (!hasLine) {
        throw Error(QStringLiteral("the file is cut short: it stops before the line 'end'"));
    }
    // A first line with no line end is not reported as cut short, because the file may not be a saved world at all.
    if (!isFirst && m_lines.lineEnd().isEmpty() && m_lines.text().trimmed() != u"end") {
        throw Error(QStringLiteral("the file is cut short: it stops in this line, before the line 'end'"));
    }
    return Words(m_lines.text());
}

Words WorldSource::takeLine(QStringView keyword) {
    Words words = takeLine();
    if (words.take(keyword) != keyword) {
        throw Error(QStringLiteral("expected the line '%1' here, not %2").arg(keyword, quoted(m_lines.text())));
    }
    return words;
}

std::int64_t WorldSource::takeCount(QStringView keyword, std::int64_t greatest) {
    Words words = takeLine(keyword);
    const std::int64_t count = words.takeNumber(keyword, 0, greatest);
    words.expectEnd();
    return count;
}

void WorldSource::expectEnd() {
    if (skipToText()) {
        throw Error(QStringLiteral("%1 follows the line 'end'").arg(quoted(m_lines.text())));
    }
}

void WorldSource::warnOnce(const QString& message) {
    if (m_warnings.size() < MAX_MESSAGES && !m_warnings.contains(message)) {
        m_warnings.insert(message);
        reportWarning(*m_observer, atLine(m_fileName, m_lines.number(), message));
    }
}

void WorldSource::noteMissing(QStringView noun, QStringView name, const QStringList& knownNames) {
    if (m_missing.isEmpty()) {
        m_firstMissingLine = m_lines.number();
    }
    const QString item = QStringLiteral("%1 %2").arg(noun, quoted(name));
    if (m_missing.size() < MAX_MESSAGES && !m_missingNames.contains(item)) {
        m_missingNames.insert(item);
        m_missing.append(item + suggestionFor(name, knownNames));
    }
}

void WorldSource::checkNothingMissing() const {
    if (hasMissingNames()) {
        throw Error(atLine(m_fileName, m_firstMissingLine,
                           QStringLiteral("unknown %1; a plug-in may supply %2, if you load it first with --plugin, "
                                          "File > Open Project or File > Load Plug-in")
                               .arg(listOf(m_missing, u"and"), m_missing.size() == 1 ? u"it" : u"them")));
    }
}

void WorldSource::rethrow() const {
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (...) {
        checkNothingMissing();
        rethrowAtLine(m_fileName, m_lines.number());
    }
}

}  // namespace gridworld::host
