#include "text/names.h"

#include "text/shown_text.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace gridworld::host {
namespace {

constexpr qsizetype MAX_QUOTED_LENGTH = 60;

bool isIgnoredInName(QChar character) {
    return character.isSpace() || character == u'-' || character == u'_';
}

qsizetype editDistance(QStringView from, QStringView to) {
    std::vector<qsizetype> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = costs[0];
        ++costs[0];
        for (qsizetype index = 0; index < to.size(); ++index) {
            qsizetype replaced = diagonal;
            if (letter.toLower() != to[index].toLower()) {
                ++replaced;
            }
            diagonal = costs[index + 1];
            costs[index + 1] = std::min({replaced, diagonal + 1, costs[index] + 1});
        }
    }
    return costs.back();
}

QString nearestName(QStringView name, const QStringList& candidates) {
    name = name.left(MAX_QUOTED_LENGTH);
    QString nearest;
    qsizetype least = ((name.size() + 2) / 3) + 1;
    for (const QString& candidate : candidates) {
        // Leaving out a part, as in "Knight" for "p1.Knight", counts as one typing mistake.
        const bool isPart = name.size() >= 4 && candidate.contains(name, Qt::CaseInsensitive);
        const qsizetype distance = isPart ? 1 : editDistance(name, candidate);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

}  // namespace

bool sameName(QStringView one, QStringView other) {
    const auto* left = one.begin();
    const auto* right = other.begin();
    for (;; ++left, ++right) {
        left = std::find_if_not(left, one.end(), isIgnoredInName);
        right = std::find_if_not(right, other.end(), isIgnoredInName);
        if (left == one.end() || right == other.end()) {
            return left == one.end() && right == other.end();
        }
        if (left->toLower() != right->toLower()) {
            return false;
        }
    }
}

QString suggestionFor(QStringView name, const QStringList& candidates) {
    const QString nearest = nearestName(name, candidates);
    if (nearest.isEmpty()) {
        return {};
    }
    return QStringLiteral(" (did you mean %1?)").arg(nearest);
}

QString unknownName(QStringView noun, QStringView name, const QStringList& candidates) {
    QString allowed = QStringLiteral("there are none");
    if (!candidates.isEmpty()) {
        allowed = QStringLiteral("use ") + listOf(candidates, u"or");
    }
    return QStringLiteral("unknown %1 %2%3; %4").arg(noun, quoted(name), suggestionFor(name, candidates), allowed);
}

QString listOf(const QStringList& items, QStringView conjunction) {
    if (items.size() < 2) {
        return items.value(0);
    }
    return QStringLiteral("%1 %2 %3").arg(items.first(items.size() - 1).join(u", "), conjunction, items.last());
}

QString quoted(QStringView text) {
    QString shown = truncated(text, MAX_QUOTED_LENGTH);
    std::ranges::replace_if(
        shown, [](QChar character) { return character.category() == QChar::Other_Control; }, u'?');
    if (text.size() > MAX_QUOTED_LENGTH) {
        shown += u"...";
    }
    return QStringLiteral("'%1'").arg(shown);
}

}  // namespace gridworld::host
