#pragma once

#include "session/command_kind.h"

#include <optional>

// The commands that ask about the world without editing it.
namespace gridworld::app {

/// Answers with the revision after all the commands sent so far. The latest report may not show it yet.
struct GetRevision {
    static constexpr auto KIND = CommandKind::Query;

    Revision run(const Session& session) const { return session.revision(); }
};

/// A copy of the world that any thread can restore, with the revision at which it was taken.
struct WorldCopy {
    detail::Checkpoint checkpoint;
    Revision revision;

    World restore() const { return checkpoint.restore(); }
};

struct CopyWorld {
    static constexpr auto KIND = CommandKind::Query;

    WorldCopy run(const Session& session) const {
        return {{session.snapshot(), session.world().getStep()}, session.revision()};
    }
};

/// Answers with a copy of the history, which another thread can replay.
struct CopyTimeline {
    static constexpr auto KIND = CommandKind::Query;

    detail::Timeline run(const Session& session) const { return session.history().timeline(); }
};

/// Answers with the cells that View > Fit shows.
struct GetWholeMap {
    static constexpr auto KIND = CommandKind::Query;

    CellRect run(const Session& session) const { return wholeMap(session.world()); }
};

/// Describes the actor in a cell, if there is one, and leaves the selection alone.
struct InspectCell {
    static constexpr auto KIND = CommandKind::Query;

    Location cell;

    std::optional<Inspection> run(const Session& session) const {
        const Grid& grid = session.world().getGrid();
        const Actor* const actor = grid.isValid(cell) ? grid.get(cell) : nullptr;
        return actor != nullptr ? std::optional(inspect(*actor, session.registry())) : std::nullopt;
    }
};

/// Selects the actor in a cell and describes it. If the cell is empty, the selection is cleared.
struct SelectCell {
    Location cell;

    std::optional<Inspection> run(Session& session) const {
        session.select(cell);
        return InspectCell{cell}.run(session);
    }
};

}  // namespace gridworld::app
