#include "sides/chronicle.h"

#include "core/layers.h"
#include "core/world_access.h"
#include "reflection/reflection.h"
#include "sides/ranking.h"
#include "sides/side_facts.h"
#include "sides/side_table.h"
#include "text/shown_text.h"

#include <algorithm>
#include <array>

namespace gridworld::host {
namespace {

using Kind = ChronicleEntry::Kind;

/// With more sides than this, there would be too many first bloods to be worth reading.
constexpr int MAX_SIDES_FOR_FIRST_BLOOD = 8;
constexpr std::size_t MAX_FEUDS = 100;
/// A leader that has dropped below this many sides is treated as one that has fallen.
constexpr std::size_t MAX_RANKED_SIDES = 20;
constexpr qsizetype MAX_NOTE_LENGTH = 500;

constexpr std::array NOTABLE_COUNTS{1'000'000, 100'000, 10'000, 5000, 2000, 1000, 500, 200, 100, 50};

/// The margin keeps two sides of about the same size from swapping the lead at every step.
bool isClearlyAhead(const SeriesValue& side, double rival, bool isByLand) {
    if (isByLand) {
        return side.amount() > (rival * 1.1) + 1 || rival == 0;
    }
    const auto actors = static_cast<int>(rival);
    return actors == 0 || side.count() > actors + (actors / 10) + 2;
}

}  // namespace

SideTotals RunTotals::of(Color side) const {
    const auto found = bySide.find(side.getRgb());
    if (found == bySide.end()) {
        return {};
    }
    return found->second;
}

void RunTotals::recolor(Color from, Color to) {
    bySide[to.getRgb()] = of(from);
    bySide.erase(from.getRgb());
    if (leader == from) {
        leader = to;
    }
    for (auto& [one, other] : feuds) {
        if (one == from) {
            one = to;
        }
        if (other == from) {
            other = to;
        }
        if (other < one) {
            std::swap(one, other);
        }
    }
}

std::size_t RunTotals::bytes() const {
    constexpr std::size_t HASH_NODE_OVERHEAD = 32;
    return (bySide.size() * (sizeof(SideTotals) + HASH_NODE_OVERHEAD)) + (fights.size() * sizeof(fights.front())) +
           (speeches.size() * (sizeof(Speech) + Speech::MAX_LENGTH));
}

void Chronicler::begin(const World& world, Change change) {
    m_change = change;
    m_step = world.getStep();
    if (change == Change::Step) {
        ++m_step;
    }
    m_sidesBefore = static_cast<int>(detail::strengthsIn(detail::WorldAccess::state(world)).all().size());
    m_outcomeBefore = world.getOutcome();
    m_wasFinished = world.getFinishReason().has_value();
    m_entries.clear();
    m_lastVictim = nullptr;
    m_classesBefore.clear();
    m_speakers.clear();
    if (change == Change::Step) {
        m_totals.speeches.clear();
    }
    m_firstNewSpeech = m_totals.speeches.size();
    if (change == Change::Edit) {
        return;
    }

    if (!m_totals.hasBegun && world.getStep() > 0) {
        resume(world);
    } else if (!m_totals.hasBegun && weightOf(world) > 0) {
        m_entries.push_back({.kind = Kind::Began, .count = m_sidesBefore});
    }
    m_totals.hasBegun = true;
    const auto isRecent = [this](const auto& fight) { return fight.first > m_step - RunTotals::FIGHT_MEMORY; };
    m_totals.fights.erase(m_totals.fights.begin(), std::ranges::find_if(m_totals.fights, isRecent));
    if (m_sidesBefore == 0) {
        for (const SeriesValue& ofClass : countByClass(world)) {
            const std::type_info* const type = ofClass.series.type;
            m_classesBefore.push_back(type);
            m_totals.peakByClass[type] = std::max(m_totals.peakByClass[type], ofClass.count());
        }
    }
}

/// Takes up the chronicle of a world whose earlier steps this has not followed.
void Chronicler::resume(const World& world) {
    const std::optional<ChronicleMemory>& memory =
        detail::sideFactsOf(detail::WorldAccess::state(world).facts).chronicleMemory;
    if (!memory || memory->step != world.getStep()) {
        m_totals.missesStart = true;
        noteLead(world);
        m_entries.clear();  // Whoever leads now took the lead earlier.
        return;
    }
    m_totals.isByLand = rankSides(world, m_registry, 0).isByLand;
    m_totals.leader = memory->leader;
    m_totals.leaderSince = memory->step;
    m_totals.feuds = memory->feuds;
    for (const Color side : memory->sides) {
        m_totals.bySide.try_emplace(side.getRgb());
    }
    for (const auto& [name, actors] : memory->peakByType) {
        if (const ActorType* type = m_registry.findType(name)) {
            m_totals.peakByClass[&type->getClass()] = actors;
        }
    }
}

void Chronicler::storeMemoryIn(World& world) const {
    if (!m_totals.hasBegun || m_totals.missesStart) {
        return;
    }
    ChronicleMemory memory{.step = world.getStep(), .leader = m_totals.leader, .feuds = m_totals.feuds};
    for (const auto& [rgb, totals] : m_totals.bySide) {
        memory.sides.insert(Color::fromRgb(rgb));
        if (memory.sides.size() > MAX_SIDES_FOR_FIRST_BLOOD + 1) {
            memory.sides.erase(memory.sides.begin());
        }
    }
    for (const auto& [type, actors] : m_totals.peakByClass) {
        memory.peakByType[typeName(*type, m_registry)] = actors;
    }
    detail::sideFactsOf(detail::WorldAccess::state(world).facts).chronicleMemory = std::move(memory);
}

const std::vector<ChronicleEntry>& Chronicler::finish(const World& world) {
    locateSpeakers();
    checkLastVictim();
    // A side whose last actor was removed and then put back hasn't ended.
    std::erase_if(m_entries, [&](const ChronicleEntry& entry) {
        return entry.kind == Kind::SideEnded && world.countOfSide(*entry.subject.side) > 0;
    });
    if (m_change == Change::Step) {
        if (m_sidesBefore > 1) {
            noteLead(world);
        } else if (m_sidesBefore == 0) {
            noteTypes(world);
        }
    }
    noteOutcome(world);
    const std::optional<QString>& reason = world.getFinishReason();
    if (reason && !m_wasFinished && m_change == Change::Step) {
        m_entries.push_back({.kind = Kind::Finished, .subject = {.name = keptPartOf(*reason, MAX_NOTE_LENGTH)}});
    }
    for (ChronicleEntry& entry : m_entries) {
        entry.step = m_step;
        if (entry.kind == Kind::SideEnded) {
            m_totals.bySide[entry.subject.side->getRgb()].endStep = m_step;
        }
    }
    return m_entries;
}

void Chronicler::onBirth(const Actor& actor) {
    if (m_change == Change::Step && detail::isCountedInSide(actor)) {
        ++m_totals.bySide[actor.getColor().getRgb()].births;
    }
}

void Chronicler::onHit(const Actor& victim, const Hit& hit) {
    checkLastVictim();
    // An attacker that is not in a world, such as one made for a test, can't be described.
    if (detail::isCountedInSide(victim) && hit.attacker != nullptr && detail::dataOf(*hit.attacker).core != nullptr) {
        m_totals.fights.emplace_back(m_step, victim.getLocation());
        m_lastVictim = &victim;
        m_lastAttacker = describe(*hit.attacker);
    }
}

void Chronicler::onDeath(const Actor& actor, const Hit& hit) {
    if (!m_speakers.empty()) {
        for (auto [speech, end] = m_speakers.equal_range(&actor); speech != end; ++speech) {
            m_totals.speeches[speech->second].cell = actor.getLocation();
        }
        m_speakers.erase(&actor);
    }
    const bool wasHit = &actor == m_lastVictim && hit.attacker != nullptr;
    if (wasHit) {
        m_lastVictim = nullptr;
        noteLoss(actor, m_lastAttacker);
        return;
    }
    checkLastVictim();
    if (detail::isCountedInSide(actor) && hit.cause == Cause::OldAge) {
        ++m_totals.bySide[actor.getColor().getRgb()].deathsOfOldAge;
    } else if (detail::isCountedInSide(actor) || factsOf(actor).isStronghold) {
        noteLoss(actor, {});
    }
}

void Chronicler::onSideEnded(Color side, Location location) {
    checkLastVictim();
    const bool wasFought = !m_totals.fights.empty() && m_totals.fights.back() == std::pair(m_step, location);
    ChronicleEntry entry{.kind = Kind::SideEnded, .place = location, .subject = {.side = side}};
    if (wasFought) {
        entry.other = m_lastAttacker;
    }
    const bool isToldAlready = !m_entries.empty() && m_entries.back().isNews() && m_entries.back().subject.side == side;
    entry.rank = isToldAlready ? NoteRank::Minor : NoteRank::News;
    m_entries.push_back(std::move(entry));
}

void Chronicler::onActorSpeech(const Actor& actor, const QString& text) {
    if (m_detail == Detail::Full || m_totals.speeches.size() < Speech::MAX_PER_STEP) {
        m_speakers.emplace(&actor, m_totals.speeches.size());
        m_totals.speeches.push_back(
            {m_step, actor.getLocation(), describe(actor), keptPartOf(text, Speech::MAX_LENGTH)});
    }
}

const std::vector<Speech>& Chronicler::locateSpeakers() {
    for (const auto& [speaker, index] : m_speakers) {
        m_totals.speeches[index].cell = speaker->getLocation();
    }
    return m_totals.speeches;
}

void Chronicler::onChronicleNote(const ChronicleNote& note) {
    checkLastVictim();
    m_entries.push_back({.kind = Kind::Note,
                         .place = note.place,
                         .subject = {.side = note.side, .name = keptPartOf(note.text, MAX_NOTE_LENGTH)},
                         .other = {.side = note.other},
                         .event = keptPartOf(note.event, MAX_NOTE_LENGTH),
                         .rank = note.rank});
}

QString Chronicler::keptPartOf(const QString& text, qsizetype maxSize) const {
    if (m_detail == Detail::Full) {
        return text;
    }
    return truncated(text, maxSize);
}

/// A hero who is felled stays in the grid but no longer holds a side, and there is no event for that. So the last
/// victim is looked at again before each further event.
void Chronicler::checkLastVictim() {
    const Actor* const victim = m_lastVictim;
    m_lastVictim = nullptr;
    if (victim != nullptr && !detail::isCountedInSide(*victim)) {
        noteLoss(*victim, m_lastAttacker);
    }
}

void Chronicler::noteLoss(const Actor& victim, const Participant& attacker) {
    const Color side = victim.getColor();
    if (m_change == Change::Step || attacker.side) {
        ++m_totals.bySide[side.getRgb()].losses;
    }
    bool isFirstBlood = false;
    if (attacker.side && attacker.side != side) {
        ++m_totals.bySide[attacker.side->getRgb()].kills;
        const std::pair feud(std::min(side, *attacker.side), std::max(side, *attacker.side));
        const bool hasFewSides =
            m_totals.bySide.size() <= MAX_SIDES_FOR_FIRST_BLOOD && m_sidesBefore <= MAX_SIDES_FOR_FIRST_BLOOD;
        const bool tellsFirstBloods = !m_totals.missesStart && hasFewSides && m_totals.feuds.size() < MAX_FEUDS;
        isFirstBlood = tellsFirstBloods && std::ranges::count(m_totals.feuds, feud) == 0;
        if (isFirstBlood) {
            m_totals.feuds.push_back(feud);
        }
    }

    const ClassFacts& facts = factsOf(victim);
    const bool isFelled = facts.nameProperty >= 0 && !attacker.type.isEmpty();
    if (facts.isStronghold || isFelled || isFirstBlood) {
        Kind kind = Kind::FirstBlood;
        if (facts.isStronghold) {
            kind = Kind::StrongholdLost;
        } else if (isFelled) {
            kind = Kind::Felled;
        }
        m_entries.push_back(
            {.kind = kind, .place = victim.getLocation(), .subject = describe(victim), .other = attacker});
        m_entries.back().subject.side = side;
    }
}

void Chronicler::noteLead(const World& world) {
    if (m_totals.isByLand && !isSurveyDue(world)) {
        return;
    }
    const Ranking ranking = rankSides(world, m_registry, MAX_RANKED_SIDES);
    m_totals.isByLand = ranking.isByLand;
    if (ranking.sides.empty() || ranking.sides[0].side() == m_totals.leader) {
        return;
    }

    const SeriesValue& first = ranking.sides[0];
    const std::optional<Color> old = m_totals.leader;
    const bool hasRival = ranking.sides.size() > 1;
    const auto oldLeader = std::ranges::find(ranking.sides, Series{.side = old}, &SeriesValue::series);
    double toBeat = 0;
    if (oldLeader != ranking.sides.end()) {
        toBeat = oldLeader->amount();
    } else if (hasRival) {
        toBeat = ranking.sides[1].amount();
    }
    if (!isClearlyAhead(first, toBeat, ranking.isByLand)) {
        return;
    }

    m_totals.leader = first.side();
    m_totals.leaderSince = m_step;
    if (hasRival) {
        m_entries.push_back({.kind = Kind::TookLead, .subject = {.side = first.side()}, .other = {.side = old}});
    }
}

void Chronicler::noteTypes(const World& world) {
    const auto note = [this](Kind kind, const std::type_info* type, int count) {
        m_entries.push_back({.kind = kind, .subject = {typeName(*type, m_registry)}, .count = count});
    };
    const std::size_t first = m_entries.size();
    for (const SeriesValue& ofClass : countByClass(world)) {
        const std::type_info* const type = ofClass.series.type;
        const int actors = ofClass.count();
        int& peak = m_totals.peakByClass[type];
        const auto* const reached = std::ranges::lower_bound(NOTABLE_COUNTS, actors, std::greater());
        if (peak == 0 && !m_totals.missesStart) {
            note(Kind::TypeAppeared, type, actors);
        } else if (reached != NOTABLE_COUNTS.end() && *reached > peak) {
            note(Kind::TypeGrew, type, *reached);
        }
        peak = std::max(peak, actors);
        std::erase(m_classesBefore, type);
    }
    for (const std::type_info* type : m_classesBefore) {
        note(Kind::TypeVanished, type, 0);
    }
    // The order of a world's classes can change when it is saved or rewound, and must not show.
    std::ranges::sort(m_entries.begin() + static_cast<std::ptrdiff_t>(first), m_entries.end(), {},
                      [](const ChronicleEntry& entry) { return entry.subject.type; });
}

void Chronicler::noteOutcome(const World& world) {
    if (world.getOutcome() != m_outcomeBefore && world.getOutcome() != Outcome::Undecided) {
        const auto last =
            std::ranges::find(m_entries.rbegin(), m_entries.rend(), Kind::SideEnded, &ChronicleEntry::kind);
        std::optional<Location> place;
        if (last != m_entries.rend()) {
            place = last->place;
        }
        m_entries.push_back({.kind = world.getWinner() ? Kind::Victory : Kind::Draw,
                             .place = place,
                             .subject = {.side = world.getWinner()},
                             .allies = world.getWinners()});
        std::erase(m_entries.back().allies, world.getWinner());
    }
}

Participant Chronicler::describe(const Actor& actor) {
    const ClassFacts& facts = factsOf(actor);
    Participant participant{facts.name};
    if (detail::isCountedInSide(actor)) {
        participant.side = actor.getColor();
    }
    if (facts.nameProperty >= 0) {
        try {
            participant.name = readProperty(actor, metaObjectOf(actor).property(facts.nameProperty));
        } catch (...) {
            return participant;  // A listener must not throw, so an actor whose getter does goes without a name.
        }
    }
    return participant;
}

const Chronicler::ClassFacts& Chronicler::factsOf(const Actor& actor) {
    const std::type_info* const type = &typeid(actor);
    const std::size_t index = detail::classIndexOf(actor);
    m_classes.resize(std::max(m_classes.size(), index + 1));
    // An index can stand for another class once the world has been restored from a snapshot.
    if (m_classes[index].type != type) {
        const ActorType* const registered = m_registry.findType(*type);
        m_classes[index] = {type, typeName(*type, m_registry), registered != nullptr && registered->isStronghold(),
                            metaObjectOf(actor).indexOfProperty("name")};
    }
    return m_classes[index];
}

}  // namespace gridworld::host
