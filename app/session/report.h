#pragma once

#include "host/history.h"
#include "paint/frame.h"
#include "session/inspection.h"
#include "session/overview.h"

#include <gridworld/world.h>

#include <memory>
#include <optional>
#include <vector>

namespace gridworld::app {

/// Steps a second, or none for flat out.
using Speed = std::optional<double>;

/// Tells any two states of a session apart, across the worlds that it has held.
struct Revision {
    std::uint64_t world = 0;  ///< Differs for each world that has been opened.
    detail::Version version{};

    friend bool operator==(const Revision& left, const Revision& right) = default;
};

/// The small facts about a session.
struct Status {
    Revision revision{};
    bool carriedOver = false;  ///< The world is the one before it, with new code.
    bool running = false;

    std::int64_t step = 0;
    std::int64_t originStep = 0;  ///< Where Reset goes.
    std::int64_t firstStep = 0;   ///< How far back the timeline reaches.
    std::int64_t lastStep = 0;
    bool hasForgotten = false;
    std::optional<QString> undoLabel{};
    std::optional<QString> redoLabel{};

    GridShape shape = BoundedGrid(1, 1);
    Random random{0};
    Parameters parameters{};
    QString terrain{};
    QString message{};
    int actors = 0;
    Outcome outcome = Outcome::Undecided;
    std::optional<Color> winner{};
};

/// All that the window learns of the world at one moment. It holds no pointer into the world.
struct Report {
    Status status{};
    Frame frame{};
    std::vector<Flash> flashes{};  ///< Since the last report.
    std::optional<Inspection> inspection{};
    /// Never null. It is shared with earlier reports until it is taken again.
    std::shared_ptr<const Overview> overview = std::make_shared<const Overview>();
};

}  // namespace gridworld::app
