#pragma once

#include "history/saved_past.h"
#include "paint/camera.h"
#include "session/command_kind.h"
#include "sides/provinces.h"

#include <optional>

// The commands that ask about the world without editing it.
namespace gridworld::app {

/// Answers with the status after all the commands sent so far. The latest report may not show it yet.
struct GetStatus {
    static constexpr auto KIND = CommandKind::Query;

    Status run(const Session& session) const { return session.status(); }
};

/// A copy of the world that any thread can restore, with its past and the state at which it was taken.
struct WorldCopy {
    host::Checkpoint checkpoint;
    Revision revision;
    EditState edits;
    std::vector<host::PastEdit> past{};
    std::int64_t stepsTaken = 0;  ///< The number of steps between the history's start and this copy.

    World restore() const { return checkpoint.restore(); }
};

/// Saves the world of @p copy with its past. Any thread may call it.
void saveWithPast(const WorldCopy& copy, const QString& path, const Registry& registry, const FileObserver& observer);

struct CopyWorld {
    static constexpr auto KIND = CommandKind::Query;

    WorldCopy run(Session& session) const;
};

/// Answers with the world that Reset would go back to.
struct CopyStart {
    static constexpr auto KIND = CommandKind::Query;

    WorldCopy run(const Session& session) const {
        const host::Timeline& timeline = session.history().timeline();
        return {{timeline.origin(), timeline.originStep()}, session.revision(), session.editState()};
    }
};

/// Answers with a copy of the history, which another thread can replay.
struct CopyTimeline {
    static constexpr auto KIND = CommandKind::Query;

    host::Timeline run(const Session& session) const { return session.history().timeline(); }
};

/// Answers with the cells that View > Fit shows.
struct GetWholeMap {
    static constexpr auto KIND = CommandKind::Query;

    CellRect run(const Session& session) const { return wholeMap(session.world()); }
};

/// A small picture of the whole map, yet to be painted.
struct MinimapShot {
    CellRect cells;
    Shot shot;
};

struct ShootMinimap {
    static constexpr auto KIND = CommandKind::Query;

    QSize largest;

    MinimapShot run(const Session& session) const;
};

/// Answers with the cell of the side's actor that is nearest to the middle of them all, unless the side has none.
struct FindSide {
    static constexpr auto KIND = CommandKind::Query;

    Color side;

    std::optional<Location> run(const Session& session) const;
};

/// Describes the actor in a cell, if there is one, and leaves the selection alone.
struct InspectCell {
    static constexpr auto KIND = CommandKind::Query;

    host::ActorPlace place;

    std::optional<Inspection> run(const Session& session) const {
        const Actor* const actor = place.findIn(session.debugger().shownWorld().getGrid());
        if (actor == nullptr) {
            return std::nullopt;
        }
        return inspect(*actor, session.registry());
    }
};

/// Describes the first of the actors that share a cell, for a menu.
struct ListCell {
    static constexpr auto KIND = CommandKind::Query;
    static constexpr qsizetype MAX_LISTED = 200;

    struct Listing {
        std::vector<Inspection> actors{};
        qsizetype count = 0;  ///< It includes those that aren't listed.
    };

    Location cell;

    Listing run(const Session& session) const {
        const Grid& grid = session.debugger().shownWorld().getGrid();
        if (!grid.isValid(cell)) {
            return {};
        }
        const ActorList actors = grid.getActorsAt(cell);
        Listing listing{.count = actors.size()};
        for (qsizetype index = 0; index < std::min(actors.size(), MAX_LISTED); ++index) {
            listing.actors.push_back(inspect(*actors[index], session.registry()));
        }
        return listing;
    }
};

struct CellContents {
    std::optional<Inspection> actor;
    QStringList layerValues;
    std::optional<GroundKind> blockedBy;  ///< The ground, if nobody can stand on it.
    std::optional<Color> owner{};         ///< The side whose land it is.
};

/// Describes the actor, the ground and the layers of a cell, and leaves the selection alone.
struct DescribeCell {
    static constexpr auto KIND = CommandKind::Query;
    Location cell;

    CellContents run(const Session& session) const {
        const World& world = session.debugger().shownWorld();
        const GroundKind& ground = world.getGrid().getGround(cell);
        CellContents contents{InspectCell{cell}.run(session), layerValuesAt(world, cell), std::nullopt};
        if (!ground.isWalkable()) {
            contents.blockedBy = ground;
        } else {
            contents.owner = host::Provinces(world, session.registry()).ownerOf(cell);
        }
        return contents;
    }
};

/// Selects the actor in a cell and describes it. If the cell is empty, the cell itself is selected.
struct SelectCell {
    static constexpr auto KIND = CommandKind::View;

    host::ActorPlace place;

    std::optional<Inspection> run(Session& session) const {
        session.debugger().select(place);
        return InspectCell{place}.run(session);
    }
};

/// Completes the life of the selected actor, for the next report.
struct TraceLife {
    static constexpr auto KIND = CommandKind::View;

    void run(Session& session) const { session.debugger().traceLife(); }
};

struct SetStopCondition {
    static constexpr auto KIND = CommandKind::View;

    StopCondition condition;

    void run(Session& session) const { session.debugger().setStopCondition(condition); }
};

/// Answers with the toString() of the selected actor, or with empty text.
struct DescribeSelected {
    static constexpr auto KIND = CommandKind::Query;

    QString run(Session& session) const {
        if (const Actor* actor = session.debugger().selected()) {
            return actor->toString();
        }
        return {};
    }
};

struct SetCrashRescue {
    static constexpr auto KIND = CommandKind::Query;

    CrashRescue::Files files;

    void run(Session& session) const { session.crashRescue().setFiles(files); }
};

}  // namespace gridworld::app
