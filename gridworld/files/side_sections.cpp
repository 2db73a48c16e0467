#include "files/side_sections.h"

#include "files/world_sections.h"
#include "reflection/value_text.h"
#include "text/quoting.h"

#include <gridworld/limits.h>

namespace gridworld::host {
namespace {

template <class Sides>
QStringList linesOfSides(const Sides& sides) {
    QStringList lines;
    for (const Color side : sides) {
        lines << side.toString();
    }
    return lines;
}

/// Takes a side from @p words, and adds it to those that are @p seen.
/// @throws Error if it is among them already.
Color takeNewSide(Words& words, std::set<Color>& seen) {
    const Color side = parseColor(words.take(u"the side"));
    const bool isNew = seen.insert(side).second;
    if (!isNew) {
        throw Error(QStringLiteral("the side %1 is given twice").arg(side.toString()));
    }
    return side;
}

std::vector<Alliances::Sides> readAlliances(WorldSource& source) {
    std::vector<Alliances::Sides> alliances;
    std::set<Color> seen;
    readSection(source, u"allies", limits::MAX_ACTORS, [&](Words& words) {
        const Color side = takeNewSide(words, seen);
        const Color founder = parseColor(words.take(u"the first side of its alliance"));
        if (side == founder) {
            alliances.emplace_back();
        } else if (alliances.empty() || alliances.back().front() != founder) {
            throw Error(QStringLiteral("an alliance must begin with the line '%1 %1'").arg(founder.toString()));
        }
        alliances.back().push_back(side);
    });
    return alliances;
}

}  // namespace

QStringList formatSideSections(const detail::SideFacts& facts) {
    QStringList allies;
    for (const Alliances::Sides& alliance : facts.alliances.alliances()) {
        for (const Color side : alliance) {
            allies << side.toString() + u' ' + alliance.front().toString();
        }
    }
    QStringList origins;
    for (const auto& [side, origin] : facts.origins) {
        origins << QStringLiteral("%1 %2 %3").arg(side.toString(), origin.parent.toString(), quoteText(origin.word));
    }

    QStringList lines;
    appendSection(lines, u"allies", allies);
    appendSection(lines, u"league", linesOfSides(facts.alliances.league()));
    appendSection(lines, u"fallen", linesOfSides(facts.fallen));
    appendSection(lines, u"origins", origins);
    return lines;
}

void readSideSections(WorldSource& source, detail::SideFacts& facts) {
    std::vector<Alliances::Sides> alliances = readAlliances(source);
    std::set<Color> league;
    readSection(source, u"league", limits::MAX_ACTORS, [&](Words& words) { takeNewSide(words, league); });
    facts.alliances = {std::move(alliances), {league.begin(), league.end()}};

    readSection(source, u"fallen", detail::MAX_FALLEN_SIDES, [&](Words& words) { takeNewSide(words, facts.fallen); });

    std::set<Color> offshoots;
    readSection(source, u"origins", MAX_CHOSEN_SIDE_NAMES, [&](Words& words) {
        const Color side = takeNewSide(words, offshoots);
        const Color parent = parseColor(words.take(u"the side that it came from"));
        facts.origins[side] = {parent, unquoted(words.take(u"the first word of its name in double quotes"))};
    });
}

}  // namespace gridworld::host
