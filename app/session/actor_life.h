#pragma once

#include "history/history.h"
#include "session/inspection.h"
#include "story/titles.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::app {

/// A line of text about one step.
struct StepNote {
    std::int64_t step = 0;
    QString text;
    std::optional<Location> cell{};

    friend bool operator==(const StepNote& left, const StepNote& right) = default;
};

/// What a step did to an actor. Each value is a greater change than the one before.
enum class ActorChange : std::uint8_t {
    None,
    Movement,   ///< It moved, turned, struck or spoke.
    State,      ///< It was hit, or a property changed.
    Departure,  ///< It left the grid.
};

/// What makes a run stop for the selected actor.
struct StopCondition {
    std::optional<ActorChange> change{};  ///< It stops for a change that is at least this great.
    QString property{};                   ///< It stops when the property of this name changes.

    /// @param after The actor after the step, unless it has left the grid.
    bool isMet(ActorChange happened, const Inspection& before, const std::optional<Inspection>& after) const;
};

/// The recent life of the selected actor, with a note for each step in which something happened to it.
class ActorLife {
public:
    /// Notes the step that @p history has just taken.
    /// @param before The actor before that step.
    /// @param after The actor now, unless it has left the grid.
    ActorChange recordStep(const host::History& history, const Inspection& before,
                           const std::optional<Inspection>& after, const SideNames& names);

    /// Whether trace() would tell more about the steps that lead to the present.
    bool isIncomplete(const host::History& history) const;

    /// Starts afresh, and replays the last steps to learn the life of the actor that is now in @p place.
    void trace(host::History& history, const Registry& registry, host::ActorPlace place, const SideNames& names);

    /// Returns the notes in order of step. They may reach past the present, if the world has been rewound. There are
    /// none after an edit.
    std::vector<StepNote> notes(const host::History& history) const;

private:
    /// Whether the notes are about the present branch of @p history, and their range of steps includes @p step.
    bool covers(const host::History& history, std::int64_t step) const;

    std::vector<StepNote> m_notes;
    std::optional<std::uint64_t> m_branch;  ///< The latest branch of the timeline that the notes are about.
    std::int64_t m_firstStep = 0;
    std::int64_t m_lastStep = 0;
    bool m_isTraced = false;
};

}  // namespace gridworld::app
