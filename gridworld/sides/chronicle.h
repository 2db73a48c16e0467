#pragma once

#include "sides/chronicle_memory.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>
#include <gridworld/world_listener.h>

#include <QString>

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

// The notable events of a run, and its running totals such as kills and losses.
namespace gridworld::host {

/// Who took part in an event. It may be an actor, a whole side or a whole type, so any member may be empty.
struct Participant {
    QString type{};  ///< What typeName() gives.
    std::optional<Color> side{};
    QString name{};  ///< The actor's `name` property, if its class has one.

    friend bool operator==(const Participant& left, const Participant& right) = default;
};

/// One notable event.
struct ChronicleEntry {
    enum class Kind : std::uint8_t {
        Began,           ///< The first step was taken, by `count` sides.
        FirstBlood,      ///< `subject` was the first actor that either side took from the other.
        Felled,          ///< `other` felled `subject`, which has a name of its own.
        StrongholdLost,  ///< `other` destroyed `subject`.
        TookLead,        ///< `subject` came clearly first in the Ranking, in place of `other`.
        SideEnded,       ///< `other` took the last actor of `subject`.
        Victory,         ///< `subject` won, together with any `allies`.
        Draw,
        TypeAppeared,  ///< In a world with no sides, the type `subject` got its first actors.
        TypeGrew,      ///< In a world with no sides, `subject` reached `count` actors for the first time.
        TypeVanished,  ///< In a world with no sides, the type `subject` lost its last actor.
        Edited,        ///< The user made the edit that `subject.name` describes.
        Finished,      ///< The world finished, for the reason in `subject.name`.
        Note,          ///< A ChronicleNote, with its text in `subject.name` and its word in `event`.
    };

    Kind kind = Kind::Began;
    std::int64_t step = 0;  ///< The first step at which the event's result can be seen.
    std::optional<Location> place{};
    Participant subject{};
    Participant other{};
    std::int64_t count = 1;
    QString event{};
    /// If the entry stands for several events, this is the step of the last.
    std::optional<std::int64_t> lastStep{};
    NoteRank rank = NoteRank::Usual;  ///< It is set for a Note and a SideEnded.
    std::vector<Color> allies{};

    bool isNews() const { return rank == NoteRank::News; }

    /// Whether it is of a kind that a long war has a great many of.
    bool isMinor() const {
        return kind == Kind::StrongholdLost || kind == Kind::Felled || kind == Kind::FirstBlood || event == u"note" ||
               rank == NoteRank::Minor;
    }

    friend bool operator==(const ChronicleEntry& left, const ChronicleEntry& right) = default;
};

/// One call of Actor::sayAloud(). The limits are those of Chronicler::Detail::Limited.
struct Speech {
    static constexpr qsizetype MAX_LENGTH = 200;
    static constexpr std::size_t MAX_PER_STEP = 1000;

    std::int64_t step = 0;
    Location cell{};  ///< Where the speaker stood at the end of the step, or when it left the grid.
    Participant speaker{};
    QString text{};
};

/// What has happened to one side so far. Actors that the user adds or removes don't count.
struct SideTotals {
    std::int64_t births = 0;
    std::int64_t kills = 0;
    std::int64_t losses = 0;  ///< Deaths of any cause but old age. A hero who falls counts too.
    std::int64_t deathsOfOldAge = 0;
    std::optional<std::int64_t> endStep{};  ///< When it most recently ran out of actors.

    friend bool operator==(const SideTotals& left, const SideTotals& right) = default;
};

/// Everything that a Chronicler remembers from one step to the next. Snapshots keep a copy, so it rewinds with the
/// world.
struct GRIDWORLD_EXPORT RunTotals {
    /// How many steps a fight is remembered for.
    static constexpr std::int64_t FIGHT_MEMORY = 4;
    /// A step of an empty world takes about as long as this many acts.
    static constexpr int WORK_PER_STEP = 20;

    std::unordered_map<std::uint32_t, SideTotals> bySide;  ///< The key is the side's RGB value.
    std::optional<Color> leader;
    std::int64_t leaderSince = 0;
    bool isByLand = false;                       ///< Whether the sides went by land when they were last ranked.
    std::vector<std::pair<Color, Color>> feuds;  ///< The pairs of sides that have had their first blood.
    std::map<const std::type_info*, int> peakByClass;
    /// Where actors of a side have been hit lately, and at which step. The oldest come first.
    std::vector<std::pair<std::int64_t, Location>> fights;
    std::vector<Speech> speeches;  ///< What was said in the last step, and in any edits since.
    bool hasBegun = false;         ///< Whether a step has been followed.
    /// Whether the run had steps of which nothing is known. If so, nothing can be told as the first of its kind.
    bool missesStart = false;

    SideTotals of(Color side) const;
    /// Moves what is known of the side @p from to its new colour.
    void recolor(Color from, Color to);
    std::size_t bytes() const;
};

/// Listens to a world, keeps its RunTotals, and picks out the notable events.
///
/// Call begin() before each step or edit, pass it the world's events, and call finish() afterwards.
class GRIDWORLD_EXPORT Chronicler final : public WorldListener {
public:
    enum class Change : std::uint8_t { Step, Edit };
    /// How much is kept of speeches and notes. A file gets all, and a history only as much as the window can show.
    enum class Detail : std::uint8_t { Limited, Full };

    /// @p registry must outlive the chronicler.
    explicit Chronicler(const Registry& registry, Detail detail = Detail::Limited)
        : m_registry(registry), m_detail(detail) {}

    void begin(const World& world, Change change);
    /// @return The notable events since begin(). The list is valid until the next call of begin().
    const std::vector<ChronicleEntry>& finish(const World& world);

    /// What finish() last returned.
    const std::vector<ChronicleEntry>& entries() const { return m_entries; }
    /// The speeches since begin().
    std::span<const Speech> newSpeeches() const { return std::span(m_totals.speeches).subspan(m_firstNewSpeech); }

    /// Moves each speech since begin() to its speaker's present cell, as finish() does.
    /// @return RunTotals::speeches.
    const std::vector<Speech>& locateSpeakers();

    const RunTotals& totals() const { return m_totals; }
    /// Call it when the world has been restored to the state that these totals were taken at.
    void restore(RunTotals totals) {
        m_totals = std::move(totals);
        m_firstNewSpeech = m_totals.speeches.size();
    }

    /// Gives @p world, whose steps this has followed, the ChronicleMemory to be saved with it.
    void storeMemoryIn(World& world) const;

    /// Describes an actor that belongs to a world.
    Participant describe(const Actor& actor);

    void onBirth(const Actor& actor) override;
    void onHit(const Actor& victim, const Hit& hit) override;
    void onDeath(const Actor& actor, const Hit& hit) override;
    void onSideEnded(Color side, Location location) override;
    void onChronicleNote(const ChronicleNote& note) override;
    void onActorSpeech(const Actor& actor, const QString& text) override;

private:
    /// What is looked up once for each class.
    struct ClassFacts {
        const std::type_info* type = nullptr;
        QString name{};
        bool isStronghold = false;
        int nameProperty = -1;
    };

    const ClassFacts& factsOf(const Actor& actor);
    QString keptPartOf(const QString& text, qsizetype maxSize) const;
    void resume(const World& world);
    void checkLastVictim();
    void noteLoss(const Actor& victim, const Participant& attacker);
    void noteLead(const World& world);
    void noteTypes(const World& world);
    void noteOutcome(const World& world);

    const Registry& m_registry;
    Detail m_detail;
    RunTotals m_totals;
    std::vector<ClassFacts> m_classes;  ///< By class index.

    // These describe the step or edit in progress.
    Change m_change = Change::Step;
    std::int64_t m_step = 0;
    int m_sidesBefore = 0;
    Outcome m_outcomeBefore = Outcome::Undecided;
    bool m_wasFinished = false;
    std::vector<const std::type_info*> m_classesBefore;
    std::vector<ChronicleEntry> m_entries;
    /// The actor that was hit last, while it is not yet known whether that felled it.
    const Actor* m_lastVictim = nullptr;
    Participant m_lastAttacker;
    std::size_t m_firstNewSpeech = 0;
    /// The position in RunTotals::speeches of each new speech whose speaker is still in the grid.
    std::unordered_multimap<const Actor*, std::size_t> m_speakers;
};

}  // namespace gridworld::host
