#include "files/world_sections.h"

#include "core/world_access.h"
#include "history/saved_past.h"
#include "reflection/value_text.h"
#include "sides/side_facts.h"
#include "sides/side_names.h"
#include "text/named_lists.h"
#include "text/quoting.h"

#include <gridworld/limits.h>

#include <QSet>

namespace gridworld::host {
namespace {

/// The most phases, and the most variables, in a file.
constexpr int MAX_SECTION_LINES = 1000;

/// The entry of @p list called @p name. The result is null if there is none, and then @p source has been told.
/// @throws Error if it is among those @p seen already.
template <class Declaration>
const Declaration* lookUpOnce(WorldSource& source, const EntryList<Declaration>& list, QStringView noun,
                              QStringView name, QSet<const void*>& seen) {
    const Declaration* const found = findNamed(list, name);
    if (found == nullptr) {
        source.noteMissing(noun, name, namesOf(list));
    } else if (seen.contains(found)) {
        throw Error(QStringLiteral("the %1 %2 is given twice").arg(noun, found->getName()));
    }
    seen.insert(found);
    return found;
}

void readSideName(Words& words, ChosenSideNames& names) {
    const Color side = parseColor(words.take(u"the side"));
    if (names.contains(side)) {
        throw Error(QStringLiteral("the name of %1 is given twice").arg(side.toString()));
    }
    chooseSideName(names, side, unquoted(words.take(u"the name in double quotes")));
}

}  // namespace

void appendSection(QStringList& lines, QStringView keyword, const QStringList& items) {
    if (!items.isEmpty()) {
        lines << QStringLiteral("%1 %2").arg(keyword).arg(items.size()) << items;
    }
}

void readSection(WorldSource& source, QStringView keyword, std::int64_t maxLines,
                 const std::function<void(Words&)>& take) {
    if (!source.nextLineBeginsWith(keyword)) {
        return;
    }
    for (std::int64_t left = source.takeCount(keyword, maxLines); left > 0; --left) {
        Words words = source.takeLine();
        take(words);
        words.expectEnd();
    }
}

QStringList formatOptionalSections(const World& world, const Registry& registry, int pastWorldCount) {
    const detail::WorldFacts& facts = detail::WorldAccess::state(world).facts;
    QStringList names;
    for (const auto& [side, name] : detail::sideFactsOf(facts).names) {
        names << side.toString() + u' ' + quoteText(name);
    }
    QStringList phases;
    for (const auto& phase : facts.phases) {
        phases << nameToSave(registry.getPhases(), *phase, u"addPhase");
    }
    QStringList variables;
    for (const auto& [variable, number] : facts.variables) {
        variables << nameToSave(registry.getVariables(), variable, u"addVariable") + u'=' + variable.format(number);
    }
    if (std::max(phases.size(), variables.size()) > MAX_SECTION_LINES) {
        throw Error(QStringLiteral("the world is past the limit of %1 phases or variables").arg(MAX_SECTION_LINES));
    }

    QStringList lines;
    appendSection(lines, u"names", names);
    if (facts.finishReason) {
        lines << "finished " + quoteText(*facts.finishReason);
    }
    appendSection(lines, u"phases", phases);
    appendSection(lines, u"variables", variables);
    std::size_t layers = layersOf(world).size();
    if (world.getGrid().hasGround()) {
        ++layers;
    }
    if (layers > 0) {
        lines << QStringLiteral("layers %1").arg(layers);
    }
    if (pastWorldCount > 0) {
        lines << QStringLiteral("past %1").arg(pastWorldCount);
    }
    return lines;
}

void readOptionalSections(WorldSource& source, const Registry& registry, WorldHeader& header) {
    detail::WorldFacts& facts = header.facts;
    readSection(source, u"names", MAX_CHOSEN_SIDE_NAMES,
                [&](Words& words) { readSideName(words, detail::sideFactsOf(facts).names); });
    if (source.nextLineBeginsWith(u"finished")) {
        Words words = source.takeLine(u"finished");
        facts.finishReason = unquoted(words.take(u"the reason in double quotes"));
        words.expectEnd();
    }
    QSet<const void*> seen;
    readSection(source, u"phases", MAX_SECTION_LINES, [&](Words& words) {
        const StepPhase* const phase =
            lookUpOnce(source, registry.getPhases(), u"phase", words.take(u"the phase"), seen);
        if (phase != nullptr) {
            facts.phases.push_back(std::make_shared<const StepPhase>(*phase));
        }
    });
    readSection(source, u"variables", MAX_SECTION_LINES, [&](Words& words) {
        const auto [name, value] = words.takeSetting();
        const AnyWorldVariable* const variable = lookUpOnce(source, registry.getVariables(), u"variable", name, seen);
        if (variable != nullptr) {
            facts.variables.push_back({*variable, variable->parse(value)});
        }
    });
    if (source.nextLineBeginsWith(u"layers")) {
        header.layerCount = static_cast<int>(source.takeCount(u"layers", limits::MAX_LAYERS + 1));
    }
    if (source.nextLineBeginsWith(u"past")) {
        header.pastWorldCount = static_cast<int>(source.takeCount(u"past", SavedPast::MAX_WORLDS));
    }
}

}  // namespace gridworld::host
