#include "story/titles.h"

#include "core/measures.h"
#include "text/named_lists.h"
#include "text/names.h"
#include "text/numbers.h"

#include <QObject>
#include <QRegularExpression>

#include <cmath>

namespace gridworld::app {
namespace {

/// "foot soldier" for "FootSoldier" or "foot_soldier". A word that is all capitals stays so.
QString wordsOf(QString name) {
    static const QRegularExpression gap(QStringLiteral(R"([-_.]|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}))"));
    QStringList words = name.replace(gap, QStringLiteral(" ")).split(u' ', Qt::SkipEmptyParts);
    for (QString& word : words) {
        word = word.isUpper() ? word : word.toLower();
    }
    return words.join(u' ');
}

}  // namespace

QString titleOf(const QString& typeName) {
    const QString words = wordsOf(typeName.section(u'.', -1));
    return words.isEmpty() ? typeName : host::capitalized(words);
}

QString pluralOf(const QString& noun) {
    static const QRegularExpression hissing(QStringLiteral("(s|x|z|ch|sh)$"));
    static const QRegularExpression consonantAndY(QStringLiteral("[b-df-hj-km-np-tv-z]y$"));
    if (noun.endsWith(u"heep")) {
        return noun;
    }
    if (noun.endsWith(u"lf")) {
        return noun.chopped(1) + "ves";
    }
    if (noun.endsWith(u"man") && !noun.endsWith(u"uman")) {
        return noun.chopped(2) + "en";
    }
    if (noun.contains(consonantAndY)) {
        return noun.chopped(1) + "ies";
    }
    return noun + (noun.contains(hissing) ? "es" : "s");
}

QString titleOfFamily(const QString& family) {
    return family.isEmpty() ? QObject::tr("This program") : family;
}

QString labelOf(const AnyParameter& parameter, const Registry& registry) {
    const ParameterEntry* const entry = host::findNamed(registry.getParameters(), parameter.getName());
    if (entry != nullptr && !entry->getLabel().isEmpty()) {
        return entry->getLabel();
    }
    return host::capitalized(wordsOf(parameter.getName()));
}

bool isChance(const AnyParameter& parameter) {
    const Range range = parameter.getRange();
    return parameter.getKind() == ParameterKind::Real && range.minimum >= 0 && range.maximum <= 1;
}

QString plainValueOf(const AnyParameter& parameter, double number) {
    constexpr double SMALLEST_CHANCE = 1e-6;
    if (isChance(parameter) && number >= SMALLEST_CHANCE) {
        const QString odds = QStringLiteral("1 in %1").arg(std::llround(1 / number));
        const QString percent = QString::number(number * 100, 'g', 10) + u'%';
        for (const QString& text : {number < 1 ? odds : percent, percent}) {
            if (host::parseFraction(text) == number) {
                return text;
            }
        }
    }
    return parameter.format(number);
}

QString titleOfMeasure(const QString& name) {
    return name.startsWith(host::COUNT_PREFIX) ? pluralOf(titleOf(name)) : titleOf(name);
}

QString describeLayerValue(const AnyCellLayer& layer, double number) {
    const QString value = layer.getKind() == ParameterKind::Choice ? layer.format(number) : host::formatMeasure(number);
    return QStringLiteral("%1: %2").arg(titleOf(layer.getName()), value);
}

QString SideNames::of(Color side) const {
    for (const auto* names : {&chosen, &ofTypes}) {
        if (const auto found = names->find(side); found != names->end()) {
            return found->second;
        }
    }
    return hasTwoPartNames ? host::twoPartSideName(seed, side) : host::generatedSideName(seed, side);
}

}  // namespace gridworld::app
