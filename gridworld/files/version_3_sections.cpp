#include "files/version_3_sections.h"

#include "files/side_sections.h"
#include "files/world_sections.h"
#include "reflection/value_text.h"
#include "sides/side_facts.h"
#include "text/names.h"
#include "text/quoting.h"

#include <gridworld/limits.h>

namespace gridworld::host {
namespace {

constexpr int MAX_CHRONICLE_LINES = 1000;

/// The words for LegacyRule's values, in order.
const QStringList legacyRuleWords{"layers-on-blocked-ground", "set-inside-update", "two-part-side-names",
                                  "no-record-of-sides"};

bool hasCurrentMemory(const detail::WorldFacts& facts) {
    const std::optional<ChronicleMemory>& memory = detail::sideFactsOf(facts).chronicleMemory;
    return memory && memory->step == facts.step;
}

QStringList formatMemory(const ChronicleMemory& memory) {
    QStringList lines;
    if (memory.leader) {
        lines << "leader " + memory.leader->toString();
    }
    for (const Color side : memory.sides) {
        lines << "side " + side.toString();
    }
    for (const auto& [one, other] : memory.feuds) {
        lines << QStringLiteral("feud %1 %2").arg(one.toString(), other.toString());
    }
    for (const auto& [type, actors] : memory.peakByType) {
        lines << QStringLiteral("peak %1 %2").arg(quoteText(type), QString::number(actors));
    }
    return lines;
}

void readMemoryLine(Words& words, ChronicleMemory& memory) {
    const QStringView keyword = words.take(u"what the chronicle has told");
    if (keyword == u"leader") {
        memory.leader = parseColor(words.take(u"the side"));
    } else if (keyword == u"side") {
        memory.sides.insert(parseColor(words.take(u"the side")));
    } else if (keyword == u"feud") {
        const Color one = parseColor(words.take(u"the side"));
        const Color other = parseColor(words.take(u"the other side"));
        memory.feuds.emplace_back(std::min(one, other), std::max(one, other));
    } else if (keyword == u"peak") {
        const QString type = unquoted(words.take(u"the type in double quotes"));
        memory.peakByType[type] = static_cast<int>(words.takeNumber(u"the number of actors", 0, limits::MAX_ACTORS));
    } else {
        throw Error(unknownName(u"line of the chronicle", keyword, {"leader", "side", "feud", "peak"}));
    }
}

}  // namespace

LegacyRules legacyRulesBeforeVersion3() {
    return {LegacyRule::LayersOnBlockedGround, LegacyRule::SetInsideUpdate, LegacyRule::TwoPartSideNames,
            LegacyRule::NoRecordOfSides};
}

QStringList formatVersion3Sections(const detail::WorldFacts& facts) {
    QStringList rules;
    for (const LegacyRule rule : facts.legacyRules) {
        rules << legacyRuleWords.at(static_cast<qsizetype>(rule));
    }
    QStringList lines;
    appendSection(lines, u"legacy", rules);
    lines << formatSideSections(detail::sideFactsOf(facts));
    if (hasCurrentMemory(facts)) {
        // The section is written even if it is empty, to say that nothing has been told yet.
        const QStringList memory = formatMemory(*detail::sideFactsOf(facts).chronicleMemory);
        lines << QStringLiteral("chronicle %1").arg(memory.size()) << memory;
    }
    return lines;
}

void readVersion3Sections(WorldSource& source, detail::WorldFacts& facts) {
    readSection(source, u"legacy", legacyRuleWords.size(), [&](Words& words) {
        const QStringView word = words.take(u"the legacy rule");
        if (!legacyRuleWords.contains(word)) {
            throw Error(unknownName(u"legacy rule", word, legacyRuleWords));
        }
        facts.legacyRules.insert(static_cast<LegacyRule>(legacyRuleWords.indexOf(word)));
    });
    readSideSections(source, detail::sideFactsOf(facts));
    if (source.nextLineBeginsWith(u"chronicle")) {
        ChronicleMemory memory{.step = facts.step};
        readSection(source, u"chronicle", MAX_CHRONICLE_LINES, [&](Words& words) { readMemoryLine(words, memory); });
        detail::sideFactsOf(facts).chronicleMemory = std::move(memory);
    }
}

}  // namespace gridworld::host
