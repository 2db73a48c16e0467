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

/// The words in the `event` column, in the order of ChronicleEntry::Kind. A note supplies its own word.
constexpr std::array EVENT_NAMES{"start",         "first-blood", "felled",  "stronghold-lost", "lead",
                                 "side-ended",    "victory",     "draw",    "type-appeared",   "type-grew",
                                 "type-vanished", "edit",        "finished"};

/// A type's title as it stands in the middle of a sentence.
QString nounOf(const QString& typeName) {
    QString title = titleOf(typeName);
    const bool startsWithAcronym = title.section(u' ', 0, 0).isUpper();
    if (startsWithAcronym) {
        return title;
    }
    return title.left(1).toLower() + title.mid(1);
}

QString withArticle(const QString& noun) {
    // Beginners' classes have names such as MyBug.
    if (noun.startsWith(u"my ")) {
        return noun;
    }
    const bool startsWithVowel = QStringView(u"aeiou").contains(noun.front().toLower());
    if (startsWithVowel) {
        return "an " + noun;
    }
    return "a " + noun;
}

QString sideOf(const host::Participant& participant, const SideNames& names) {
    if (!participant.side) {
        return {};
    }
    return names.of(*participant.side);
}

/// Replaces each `{side}` and `{other}` in @p text.
QString withNames(const QString& text, const QString& side, const QString& other) {
    QStringList parts = text.split(QStringLiteral("{side}"));
    return parts.replaceInStrings(QStringLiteral("{other}"), other).join(side);
}

QString strongholdSentence(const ChronicleEntry& entry, const SideNames& names) {
    const QString what = countedNoun(entry.count, entry.subject.type);
    const QString loser = sideOf(entry.subject, names);
    if (entry.other.side) {
        return QObject::tr("%1 razed %2 of %3").arg(sideOf(entry.other, names), what, loser);
    }
    return QObject::tr("%1 lost %2").arg(loser, what);
}

QString victorySentence(const ChronicleEntry& entry, const SideNames& names) {
    if (entry.allies.empty()) {
        return QObject::tr("%1 won").arg(sideOf(entry.subject, names));
    }
    std::vector<Color> winners = entry.allies;
    winners.insert(winners.begin(), entry.subject.side.value());
    return QObject::tr("%1 won together").arg(names.ofAll(winners));
}

QByteArray eventCellOf(const ChronicleEntry& entry) {
    if (entry.kind == Kind::Note) {
        return host::csvCell(entry.event);
    }
    return EVENT_NAMES.at(static_cast<std::size_t>(entry.kind));
}

QString sideCellOf(const host::Participant& participant) {
    if (!participant.side) {
        return {};
    }
    return participant.side->toString();
}

}  // namespace

QString countedNoun(std::int64_t count, const QString& typeName) {
    const QString noun = nounOf(typeName);
    if (count == 0) {
        return QObject::tr("no") + u' ' + pluralOf(noun);
    }
    if (count == 1) {
        return withArticle(noun);
    }
    return formatCount(count) + u' ' + pluralOf(noun);
}

QString phraseOf(const host::Participant& actor, const SideNames& names) {
    if (actor.type.isEmpty()) {
        return sideOf(actor, names);
    }
    const QString side = sideOf(actor, names);
    if (actor.name.isEmpty() && side == titleOf(actor.type)) {
        return withArticle(side);
    }
    QString who;
    if (actor.name.isEmpty()) {
        who = withArticle(nounOf(actor.type));
    } else {
        who = host::truncated(actor.name.simplified(), 60);
    }
    if (side.isEmpty()) {
        return who;
    }
    return QObject::tr("%1 of %2").arg(who, side);
}

QString sentenceOf(const ChronicleEntry& entry, const SideNames& names) {
    const QString side = sideOf(entry.subject, names);
    const QString other = sideOf(entry.other, names);
    switch (entry.kind) {
    case Kind::Began:
        if (entry.count > 1) {
            return QObject::tr("%1 sides took the field").arg(formatCount(entry.count));
        }
        return QObject::tr("The world began to move");
    case Kind::FirstBlood:
        return QObject::tr("First blood: %1 slew %2").arg(phraseOf(entry.other, names), phraseOf(entry.subject, names));
    case Kind::Felled:
        return QObject::tr("%1 felled %2")
            .arg(host::capitalized(phraseOf(entry.other, names)), phraseOf(entry.subject, names));
    case Kind::StrongholdLost:
        return strongholdSentence(entry, names);
    case Kind::TookLead:
        if (other.isEmpty()) {
            return QObject::tr("%1 took the lead").arg(side);
        }
        return QObject::tr("%1 took the lead from %2").arg(side, other);
    case Kind::SideEnded:
        if (other.isEmpty()) {
            return QObject::tr("%1 came to an end").arg(side);
        }
        return QObject::tr("%1 fell to %2").arg(side, other);
    case Kind::Victory:
        return victorySentence(entry, names);
    case Kind::Draw:
        return QObject::tr("No side was left");
    case Kind::TypeAppeared:
        if (entry.count == 1) {
            return QObject::tr("The first %1 appeared").arg(nounOf(entry.subject.type));
        }
        return QObject::tr("The first %1 appeared").arg(pluralOf(nounOf(entry.subject.type)));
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
    } else if (!attacker.isEmpty() && departure.cause == Cause::Removal) {
        how = QObject::tr("Removed by %1").arg(attacker);
    } else if (!attacker.isEmpty()) {
        how = QObject::tr("Slain by %1").arg(attacker);
    } else if (departure.cause == Cause::Removal) {
        how = QObject::tr("Left the grid");
    } else if (departure.cause == Cause::Blow) {
        how = QObject::tr("Died");
    } else {
        const std::string_view name = departure.cause.getName();
        how = QObject::tr("Died of %1").arg(QString::fromUtf8(QByteArrayView(name)));
    }
    return QObject::tr("%1 at step %2").arg(how, formatCount(departure.step));
}

QString headingOfResult(const std::vector<Color>& winners, const SideNames& names) {
    if (winners.empty()) {
        return QObject::tr("It is a draw");
    }
    if (winners.size() == 1) {
        return QObject::tr("%1 has won").arg(names.of(winners.front()));
    }
    return QObject::tr("%1 have won together").arg(names.ofAll(winners));
}

QByteArray csvLineOf(const ChronicleEntry& entry, const SideNames& names) {
    QString row;
    QString col;
    if (entry.place) {
        row = QString::number(entry.place->getRow());
        col = QString::number(entry.place->getCol());
    }
    const QStringList cells{QString::number(entry.step),
                            QString::fromUtf8(eventCellOf(entry)),
                            sideCellOf(entry.subject),
                            sideCellOf(entry.other),
                            row,
                            col};
    return cells.join(u',').toUtf8() + ',' + host::csvCell(sentenceOf(entry, names)) + '\n';
}

}  // namespace gridworld::app
