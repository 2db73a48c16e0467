#pragma once

#include "history/history.h"
#include "paint/frame.h"
#include "paint/news.h"
#include "session/debugger_report.h"
#include "session/overview.h"
#include "sides/alliances.h"

#include <gridworld/world.h>

#include <memory>
#include <optional>
#include <vector>

namespace gridworld::app {

/// A speed in steps per second. If it is unset, the world runs as fast as it can.
using Speed = std::optional<double>;

/// Identifies one state of a session. No two different states have the same revision, even in different worlds.
struct Revision {
    std::uint64_t world = 0;  ///< Differs for each world that has been opened.
    host::Version version{};

    friend bool operator==(const Revision& left, const Revision& right) = default;
};

/// Identifies the edits in a session's history. Stepping and rewinding don't change it.
struct EditState {
    std::uint64_t world = 0;
    std::uint64_t latestBranch = 0;  ///< It is 0 if there are no edits.

    friend bool operator==(const EditState& left, const EditState& right) = default;
};

/// The facts about a session that are cheap to copy. The window's bars, menus and title show them.
struct Status {
    Revision revision{};
    EditState edits{};
    bool carriedOver = false;  ///< Whether this is the previous world, rebuilt after a plug-in was loaded.
    bool running = false;

    std::int64_t step = 0;
    std::int64_t originStep = 0;  ///< The step that Reset goes back to.
    std::int64_t firstStep = 0;   ///< The earliest step on the timeline.
    std::int64_t lastStep = 0;
    /// Whether older history has been dropped to stay within the memory budget.
    bool hasForgotten = false;
    std::optional<double> pastProgress{};  ///< How far the replay of a saved past has come, if one is under way.
    std::optional<QString> undoLabel{};
    std::optional<QString> redoLabel{};

    GridShape shape = BoundedGrid(1, 1);
    Random random{0};
    Parameters parameters{};
    Parameters startParameters{};  ///< The parameters at originStep.
    SideNames names{};
    QString terrain{};
    QString message{};
    int actors = 0;
    Outcome outcome = Outcome::Undecided;
    std::vector<Color> winners{};
    host::Alliances alliances{};
    std::optional<QString> finishReason{};
    std::vector<AnyCellLayer> layers{};
    int validCells = 0;
    std::optional<GridGame> game{};  ///< Its hooks are only to be called on the worker's thread.

    bool hasEnded() const { return outcome != Outcome::Undecided || finishReason; }
};

/// Everything that the worker tells the window about the world at one moment. It holds no pointer into the world.
struct Report {
    Status status{};
    Frame frame{};
    /// While the world runs, these are the events since the last report. Otherwise they are the last step's events.
    std::vector<Flash> flashes{};
    std::vector<News> news{};  ///< Each piece of news is in one report only.
    /// This is never null. Reports share one overview until the session computes a new one.
    std::shared_ptr<const Overview> overview = std::make_shared<const Overview>();
    DebuggerReport debugger{};
    QString divergence{};  ///< If a replay has just gone differently than it should have, this says why.
};

}  // namespace gridworld::app
