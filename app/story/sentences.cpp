#include "story/sentences.h"

#include "text/csv_cell.h"
#include "text/names.h"
#include "text/numbers.h"
#include "text/shown_text.h"

#include <QObject>

#include <array>

namespace gridworld::app {
namespace {

using host::ChronicleEntry;
using host::formatCount;
using Kind = ChronicleEntry::Kind;

/// The words in the `event` column, in the order of ChronicleEntry::Kind. A note has its own.
constexpr std::array EVENT_NAMES{"start",         "first-blood", "felled",  "stronghold-lost", "lead",
                                 "side-ended",    "victory",     "draw",    "type-appeared",   "type-grew",
                                 "type-vanished", "edit",        "finished"};

/// A type's title as it stands in the middle of a sentence.
QString nounOf(const QString& typeName) {
    const QString title = titleOf(typeName);
    return title.section(u' ', 0, 0).isUpper() ? title : title.left(1).toLower() + title.mid(1);
}

QString withArticle(const QString& noun) {
    return (QStringView(u"aeiou").contains(noun.front().toLower()) ? "an " : "a ") + noun;
}

QString sideOf(const host::Participant& participant, const SideNames& names) {
    return participant.side ? names.of(*participant.side) : QString();
}

/// Replaces each `{side}` and `{other}` in @p text.
QString withNames(const QString& text, const QString& side, const QString& other) {
    QStringList parts = text.split(QStringLiteral("{side}"));
    return parts.replaceInStrings(QStringLiteral("{other}"), other).join(side);
}

QString strongholdSentence(const ChronicleEntry& entry, const SideNames& names) {
    const QString what = countedNoun(entry.count, entry.subject.type);
    const QString loser = sideOf(entry.subject, names);
    return entry.other.side ? QObject::tr("%1 razed %2 of %3").arg(sideOf(entry.other, names), what, loser)
                            : QObject::tr("%1 lost %2").arg(loser, what);
}

}  // namespace

QString countedNoun(std::int64_t count, const QString& typeName) {
    const QString noun = nounOf(typeName);
    return count == 1 ? withArticle(noun)
                      : (count == 0 ? QObject::tr("no") : formatCount(count)) + u' ' + pluralOf(noun);
}

QString phraseOf(const host::Participant& actor, const SideNames& names) {
    if (actor.type.isEmpty()) {
        return sideOf(actor, names);
    }
    const QString side = sideOf(actor, names);
    if (actor.name.isEmpty() && side == titleOf(actor.type)) {
        return withArticle(side);
    }
    const QString who =
        actor.name.isEmpty() ? withArticle(nounOf(actor.type)) : host::truncated(actor.name.simplified(), 60);
    return side.isEmpty() ? who : QObject::tr("%1 of %2").arg(who, side);
}

QString sentenceOf(const ChronicleEntry& entry, const SideNames& names) {
    const QString side = sideOf(entry.subject, names);
    const QString other = sideOf(entry.other, names);
    switch (entry.kind) {
    case Kind::Began:
        return entry.count > 1 ? QObject::tr("%1 sides took the field").arg(formatCount(entry.count))
                               : QObject::tr("The world began to move");
    case Kind::FirstBlood:
        return QObject::tr("First blood: %1 slew %2").arg(phraseOf(entry.other, names), phraseOf(entry.subject, names));
    case Kind::Felled:
        return QObject::tr("%1 felled %2")
            .arg(host::capitalized(phraseOf(entry.other, names)), phraseOf(entry.subject, names));
    case Kind::StrongholdLost:
        return strongholdSentence(entry, names);
    case Kind::TookLead:
        return other.isEmpty() ? QObject::tr("%1 took the lead").arg(side)
                               : QObject::tr("%1 took the lead from %2").arg(side, other);
    case Kind::SideEnded:
        return other.isEmpty() ? QObject::tr("%1 came to an end").arg(side)
                               : QObject::tr("%1 fell to %2").arg(side, other);
    case Kind::Victory:
        return QObject::tr("%1 won").arg(side);
    case Kind::Draw:
        return QObject::tr("No side was left");
    case Kind::TypeAppeared:
        return entry.count == 1 ? QObject::tr("The first %1 appeared").arg(nounOf(entry.subject.type))
                                : QObject::tr("The first %1 appeared").arg(pluralOf(nounOf(entry.subject.type)));
    case Kind::TypeGrew:
        return QObject::tr("The %1 reached %2").arg(pluralOf(nounOf(entry.subject.type)), formatCount(entry.count));
    case Kind::TypeVanished:
        return QObject::tr("The last %1 was gone").arg(nounOf(entry.subject.type));
    case Kind::Finished:
        return entry.subject.name;
    case Kind::Note:
        return withNames(entry.subject.name, side, other);
    case Kind::Edited:
        break;
    }
    return QObject::tr("Your edit: %1").arg(entry.subject.name);
}

QString sentenceOf(const host::Departure& departure, const SideNames& names) {
    const QString attacker = phraseOf(departure.attacker, names);
    QString how;
    if (departure.isByEdit) {
        how = QObject::tr("Removed by your edit");
    } else if (!attacker.isEmpty()) {
        how = (departure.cause == Cause::Removal ? QObject::tr("Removed by %1") : QObject::tr("Slain by %1"))
                  .arg(attacker);
    } else if (departure.cause == Cause::Removal) {
        how = QObject::tr("Left the grid");
    } else if (departure.cause == Cause::Blow) {
        how = QObject::tr("Died");
    } else {
        const std::string_view name = departure.cause.getName();
        how = QObject::tr("Died of %1").arg(QString::fromUtf8(name.data(), std::ssize(name)));
    }
    return QObject::tr("%1 at step %2").arg(how, formatCount(departure.step));
}

QByteArray csvLineOf(const ChronicleEntry& entry, const SideNames& names) {
    const auto colorOf = [](const host::Participant& who) { return who.side ? who.side->toString() : QString(); };
    const QStringList cells{QString::number(entry.step),
                            entry.kind == Kind::Note
                                ? QString::fromUtf8(host::csvCell(entry.event))
                                : QString::fromLatin1(EVENT_NAMES.at(static_cast<std::size_t>(entry.kind))),
                            colorOf(entry.subject),
                            colorOf(entry.other),
                            entry.place ? QString::number(entry.place->getRow()) : QString(),
                            entry.place ? QString::number(entry.place->getCol()) : QString()};
    return cells.join(u',').toUtf8() + ',' + host::csvCell(sentenceOf(entry, names)) + '\n';
}

}  // namespace gridworld::app
