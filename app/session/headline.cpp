#include "session/headline.h"

#include "core/measures.h"
#include "story/sentences.h"
#include "text/names.h"
#include "text/numbers.h"

#include <QObject>

#include <algorithm>
#include <numeric>

namespace gridworld::app {
namespace {

using host::formatCount;

constexpr int MAX_TYPES_IN_HEADLINE = 5;

QString measuresHeadline(const Overview& overview) {
    QStringList parts;
    for (const auto& [series, value] : overview.measures) {
        parts << QStringLiteral("%1: %2").arg(titleOfMeasure(*series.measure),
                                              overview.textOfMeasure(*series.measure, value));
    }
    return parts.join(QStringLiteral("  ·  "));
}

QString typesHeadline(const Overview& overview) {
    QStringList counts;
    for (int index = 0; index < std::min<qsizetype>(overview.types.size(), MAX_TYPES_IN_HEADLINE); ++index) {
        counts << countedNoun(overview.standings[index].actors, overview.types[index]);
    }
    if (counts.isEmpty()) {
        return QObject::tr("The world is empty. Click a cell to place an actor, or fill it with GridGenerator.");
    }
    if (overview.types.size() > counts.size()) {
        counts << QObject::tr("more");
    }
    return QObject::tr("There are no sides here. The world holds %1.").arg(host::listOf(counts, u"and"));
}

QString describeAmount(const Standing& standing) {
    if (standing.land) {
        return percentOfLand(*standing.land);
    }
    return formatCount(standing.actors);
}

QString describeShare(const Standing& standing, const Overview& overview) {
    if (standing.land) {
        return QObject::tr("%1 of the land").arg(percentOfLand(*standing.land));
    }
    return QString::number(qRound(100.0 * standing.actors / overview.actorsInSides)) + u'%';
}

/// What most plainly sets the leader apart from the runner-up, or empty text if nothing does.
QString reasonForLead(const Overview& overview) {
    const Standing& leader = overview.standings[0];
    const Standing& second = overview.standings[1];
    const QString rival = overview.names.of(second.side());
    const auto strongholdsOf = [&](const Standing& standing) {
        return std::accumulate(standing.byType.begin(), standing.byType.begin() + overview.strongholdTypes, 0);
    };
    if (strongholdsOf(leader) > strongholdsOf(second)) {
        QString type = QStringLiteral("Stronghold");
        if (overview.strongholdTypes == 1) {
            type = overview.types.first();
        }
        return QObject::tr("It has %1, to %2 for %3.")
            .arg(countedNoun(strongholdsOf(leader), type), formatCount(strongholdsOf(second)), rival);
    }
    if (overview.isByLand) {
        return {};
    }

    const auto deathsOf = [](const Standing& standing) {
        return standing.totals.losses + standing.totals.deathsOfOldAge;
    };
    const std::int64_t moreBirths = leader.totals.births - second.totals.births;
    const std::int64_t fewerDeaths = deathsOf(second) - deathsOf(leader);
    if (moreBirths > 0 && moreBirths >= fewerDeaths) {
        return QObject::tr("It has had %1, to %2 for %3.")
            .arg(countedNoun(leader.totals.births, "Birth"), formatCount(second.totals.births), rival);
    }
    if (fewerDeaths > 0) {
        return QObject::tr("It has lost %1, while %2 has lost %3.")
            .arg(formatCount(deathsOf(leader)), rival, formatCount(deathsOf(second)));
    }
    return {};
}

/// Tells when @p winner went ahead for good.
QString turningPointOf(const Overview& overview, Color winner) {
    const auto isAhead = [&](const host::SamplePointer& sample) {
        const std::span<const host::SeriesValue> sides = overview.countsIn(*sample);
        const bool isTied = sides.size() > 1 && sides[0].amount() == sides[1].amount();
        return !sides.empty() && sides[0].side() == winner && !isTied;
    };
    const auto end = std::ranges::upper_bound(overview.samples, overview.step, {}, &host::Sample::step);
    const auto behind = std::find_if_not(std::reverse_iterator(end), overview.samples.rend(), isAhead);
    const QString name = overview.names.of(winner);
    if (behind == overview.samples.rend()) {
        return QObject::tr("%1 led from start to finish.").arg(name);
    }
    const std::span<const host::SeriesValue> sides = overview.countsIn(**behind);
    const auto rival = std::ranges::find_if(sides, [&](const host::SeriesValue& one) { return one.side() != winner; });
    QString passed = QObject::tr("all others");
    if (rival != sides.end()) {
        passed = overview.names.of(rival->side());
    }
    return QObject::tr("The turning point came after step %1, when %2 drew ahead of %3 for good.")
        .arg(formatCount((*behind)->step), name, passed);
}

/// The last entry of this @p kind about @p side, up to the present step, or null.
const host::ChronicleEntry* latestEntry(const Overview& overview, host::ChronicleEntry::Kind kind,
                                        std::optional<Color> side) {
    const auto found = std::find_if(overview.chronicle.rbegin(), overview.chronicle.rend(), [&](const auto& entry) {
        return entry.kind == kind && entry.subject.side == side && entry.step <= overview.step;
    });
    if (found == overview.chronicle.rend()) {
        return nullptr;
    }
    return &*found;
}

}  // namespace

QString headlineOf(const Overview& overview) {
    if (!overview.hasSides) {
        if (overview.measures.empty()) {
            return typesHeadline(overview);
        }
        return measuresHeadline(overview);
    }
    if (overview.sidesLeft == 0) {
        return QObject::tr("No side is left.");
    }
    const Standing& leader = overview.standings[0];
    const QString name = overview.names.of(leader.side());
    if (overview.sidesLeft == 1) {
        return QObject::tr("%1 has the map to itself.").arg(name);
    }
    if (overview.areAllAllied) {
        return QObject::tr("The allies %1 share the map.").arg(overview.names.ofAll(overview.livingSides()));
    }
    const QString share = describeShare(leader, overview);
    if (overview.stalemateSince) {
        return QObject::tr(
                   "Stalemate: %1 has held about %2 since step %3. To break it, place some actors or change a rule.")
            .arg(name, share, formatCount(*overview.stalemateSince));
    }
    const Standing& second = overview.standings[1];
    const bool areAllLevel = std::int64_t{leader.actors} * overview.sidesLeft == overview.actorsInSides;
    if (overview.sidesLeft > 2 && !overview.isByLand && areAllLevel) {
        return QObject::tr("All %1 sides are level.").arg(formatCount(overview.sidesLeft));
    }

    QStringList sentences;
    if (second.amount() >= leader.amount() * 0.95) {
        sentences << QObject::tr("%1 and %2 are neck and neck, at %3 to %4.")
                         .arg(name, overview.names.of(second.side()), describeAmount(leader), describeAmount(second));
    } else {
        sentences << QObject::tr("%1 leads with %2.").arg(name, share);
        if (!overview.foeOfLeague) {
            sentences << reasonForLead(overview);
        }
    }
    if (overview.foeOfLeague) {
        sentences
            << QObject::tr("A league, in white stripes, fights %1.").arg(overview.names.of(*overview.foeOfLeague));
    }
    if (overview.sidesLeft > 2) {
        sentences << QObject::tr("%1 sides are left.").arg(formatCount(overview.sidesLeft));
    }
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString storyOfEnding(const Overview& overview, std::optional<Color> winner) {
    using Kind = host::ChronicleEntry::Kind;
    const Kind ending = winner ? Kind::Victory : Kind::Draw;
    std::int64_t end = overview.step;
    if (const host::ChronicleEntry* entry = latestEntry(overview, ending, winner)) {
        end = entry->step;
    }
    const std::int64_t start = overview.samples.front()->step;
    QString steps = countedNoun(end - start, "Step");
    if (start > 0) {
        steps += QObject::tr(", from step %1").arg(formatCount(start));
    }
    if (!winner) {
        return QObject::tr("After %1, no side is left.").arg(steps);
    }
    QString story = QObject::tr("It took %1.").arg(steps);
    if (overview.sidesLeft > 1) {
        return story;
    }
    const auto standing = std::ranges::find(overview.standings, host::Series{.side = winner}, &Standing::series);
    if (standing != overview.standings.end() && standing->totals.kills > 0) {
        story += QObject::tr(" %1 felled %2 and lost %3.")
                     .arg(overview.names.of(*winner), formatCount(standing->totals.kills),
                          formatCount(standing->totals.losses));
    }
    return story + u' ' + turningPointOf(overview, *winner);
}

QString describeOtherFuture(const Overview& overview) {
    if (!overview.otherFuture) {
        return {};
    }
    const host::OtherFuture& future = *overview.otherFuture;
    const QString heading = future.isEarlier ? QObject::tr("Before") : QObject::tr("With your edit");
    if (future.ending) {
        return QObject::tr("%1: %2 at step %3")
            .arg(heading, sentenceOf(*future.ending, overview.names), formatCount(future.ending->step));
    }
    if (!future.samples.empty() && future.samples.back()->hasSides() && future.samples.back()->counts.size() > 1) {
        const QString leader = overview.names.of(future.samples.back()->counts.front().side());
        return QObject::tr("%1: %2 led at step %3").arg(heading, leader, formatCount(future.lastStep));
    }
    return QObject::tr("%1: the run went on to step %2").arg(heading, formatCount(future.lastStep));
}

}  // namespace gridworld::app
