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

/// Splits a name into lower-case words, so that "FootSoldier" and "foot_soldier" give "foot soldier". A word that is
/// all capitals keeps them.
QString wordsOf(QString name) {
    static const QRegularExpression gap(QStringLiteral(R"([-_.]|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}))"));
    QStringList words = name.replace(gap, QStringLiteral(" ")).split(u' ', Qt::SkipEmptyParts);
    for (QString& word : words) {
        if (!word.isUpper()) {
            word = word.toLower();
        }
    }
    return words.join(u' ');
}

}  // namespace

QString titleOf(const QString& typeName) {
    const QString words = wordsOf(typeName.section(u'.', -1));
    if (words.isEmpty()) {
        return typeName;
    }
    return host::capitalized(words);
}

QString pluralOf(const QString& noun) {
    static const QRegularExpression endingThatTakesEs(QStringLiteral("(s|x|z|ch|sh)$"));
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
    if (noun.contains(endingThatTakesEs)) {
        return noun + "es";
    }
    return noun + "s";
}

QString titleOfFamily(const QString& family) {
    if (family.isEmpty()) {
        return QObject::tr("This program");
    }
    return family;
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
        // A short percentage comes first. "1 in 30" is for a chance that has none.
        const QStringList candidates{QString::number(number * 100, 'g', 3) + u'%',
                                     QStringLiteral("1 in %1").arg(std::llround(1 / number)),
                                     QString::number(number * 100, 'g', 10) + u'%'};
        for (const QString& text : candidates) {
            if (host::parseFraction(text) == number) {
                return text;
            }
        }
    }
    return parameter.format(number);
}

bool isShare(const QString& measure, const Registry& registry) {
    const WorldMeasure* const found = host::findNamed(registry.getMeasures(), measure);
    return found != nullptr && found->isShare;
}

QString plainMeasure(std::optional<double> value, bool asPercentage) {
    if (value && asPercentage) {
        return QString::number(*value * 100, 'g', 3) + u'%';
    }
    return host::formatMeasure(value);
}

QString titleOfMeasure(const QString& name) {
    if (name.startsWith(host::COUNT_PREFIX)) {
        return pluralOf(titleOf(name));
    }
    return titleOf(name);
}

QString describeLayerValue(const AnyCellLayer& layer, double number) {
    QString value;
    if (layer.getKind() == ParameterKind::Choice) {
        value = layer.format(number);
    } else {
        value = host::formatMeasure(number);
    }
    return QStringLiteral("%1: %2").arg(titleOf(layer.getName()), value);
}

QString SideNames::of(Color side) const {
    // The limit also ends a circle of origins, which a file could have.
    constexpr qsizetype MAX_WORDS = 3;
    QStringList words;
    while (!chosen.contains(side) && origins.contains(side) && words.size() < MAX_WORDS) {
        words << origins.at(side).word;
        side = origins.at(side).parent;
    }

    if (chosen.contains(side)) {
        words << chosen.at(side);
    } else if (ofTypes.contains(side)) {
        words << ofTypes.at(side);
    } else if (hasTwoPartNames) {
        words << host::twoPartSideName(seed, side);
    } else {
        words << host::generatedSideName(seed, side);
    }
    return words.join(u' ');
}

QString SideNames::ofAll(const std::vector<Color>& sides) const {
    constexpr std::size_t MAX_NAMES = 12;
    QStringList names;
    for (const Color side : sides) {
        if (sides.size() > MAX_NAMES && std::cmp_equal(names.size(), MAX_NAMES - 1)) {
            names << QObject::tr("%1 others").arg(host::formatCount(std::ssize(sides) - names.size()));
            break;
        }
        names << of(side);
    }
    return host::listOf(names, u"and");
}

QString percentOfLand(double percent) {
    if (percent > 0 && percent < 0.95) {
        return QString::number(std::max(percent, 0.1), 'f', 1) + u'%';
    }
    // A side that has a rival left never reads as having it all.
    if (percent > 99 && percent < 100) {
        return QStringLiteral("99%");
    }
    return QString::number(qRound(percent)) + u'%';
}

}  // namespace gridworld::app
