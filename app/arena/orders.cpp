#include "arena/orders.h"

#include "text/names.h"
#include "text/shown_text.h"
#include "text/words.h"

#include <gridworld/error.h>
#include <gridworld/location.h>

#include <algorithm>
#include <array>
#include <span>

namespace gridworld::app {
namespace {

constexpr std::array<QByteArrayView, 5> KIND_WORDS{"fortress", "footSoldier", "horseman", "archer", "peasant"};
constexpr std::array<QByteArrayView, 6> VERB_WORDS{"hold", "move", "shoot", "raise", "build", "say"};
constexpr std::array<QByteArrayView, 8> DIRECTION_WORDS{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

/// The result is empty at the end of the line.
QStringView takeOrderWord(host::Words& line) {
    if (line.atEnd()) {
        return {};
    }
    return line.take(u"a word");
}

int takeUnitId(host::Words& line) {
    bool isNumber = false;
    const int id = takeOrderWord(line).toInt(&isNumber);
    if (!isNumber) {
        throw Error(QStringLiteral("a unit's id was expected"));
    }
    return id;
}

/// Takes one of @p words, and returns its position among them.
int takeChoice(host::Words& line, std::span<const QByteArrayView> words) {
    const QStringView taken = takeOrderWord(line);
    const auto found = std::ranges::find_if(words, [&](QByteArrayView word) { return taken == QLatin1String(word); });
    if (found == words.end()) {
        QStringList names;
        std::ranges::transform(words, std::back_inserter(names),
                               [](QByteArrayView word) { return QString::fromLatin1(word); });
        throw Error(host::listOf(names, u"or") + QLatin1String(" was expected"));
    }
    return static_cast<int>(found - words.begin());
}

std::int16_t takeDirection(host::Words& line) {
    return static_cast<std::int16_t>(takeChoice(line, DIRECTION_WORDS) * Location::HALF_RIGHT);
}

}  // namespace

QByteArrayView wordFor(UnitKind kind) {
    return KIND_WORDS.at(static_cast<std::size_t>(kind));
}

UnitOrder UnitOrder::parse(QByteArrayView line) {
    const QString text = QString::fromUtf8(line);
    host::Words rest(text);
    UnitOrder order;
    order.unit = takeUnitId(rest);
    order.verb = static_cast<Verb>(takeChoice(rest, VERB_WORDS));
    if (order.verb == Verb::Move) {
        order.direction = takeDirection(rest);
        if (!rest.atEnd()) {
            order.secondDirection = takeDirection(rest);
        }
    } else if (order.verb == Verb::Shoot) {
        order.target = takeUnitId(rest);
    } else if (order.verb == Verb::Raise) {
        order.kind = static_cast<UnitKind>(takeChoice(rest, KIND_WORDS));
    } else if (order.verb == Verb::Say) {
        // Cutting may split a character. Encoding the result again drops that half, so that it is written as it is
        // kept.
        const QString cut = host::truncated(rest.takeRest().toString().remove(QChar::ByteOrderMark), MAX_SAID_LENGTH);
        order.text = QString::fromUtf8(cut.toUtf8()).simplified();
    }
    if (!rest.atEnd()) {
        throw Error(QStringLiteral("the end of the line was expected"));
    }
    return order;
}

QByteArray UnitOrder::format() const {
    QByteArray line = QByteArray::number(unit);
    const auto add = [&line](QByteArrayView word) { line.append(' ').append(word); };
    add(VERB_WORDS.at(static_cast<std::size_t>(verb)));
    if (verb == Verb::Move) {
        add(DIRECTION_WORDS.at(direction / Location::HALF_RIGHT));
        if (secondDirection) {
            add(DIRECTION_WORDS.at(*secondDirection / Location::HALF_RIGHT));
        }
    } else if (verb == Verb::Shoot) {
        add(QByteArray::number(target));
    } else if (verb == Verb::Raise) {
        add(wordFor(kind));
    } else if (verb == Verb::Say) {
        add(text.toUtf8());
    }
    return line;
}

}  // namespace gridworld::app
