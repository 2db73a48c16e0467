#pragma once

// Finds state that users' code keeps where a world can't copy or save it, and tells the user the cure.
//
// Each check tries the code out in a child process that can't print or write files. So it changes nothing, and it
// survives an act that crashes or hangs. It takes a fraction of a second, and does nothing without users' code. Windows
// has no such process, so nothing is found there.

#include "host/history.h"
#include "host/world_digest.h"

#include <gridworld/files.h>

#include <QStringList>

#include <functional>

namespace gridworld::app {

struct HiddenState {
    QStringList dependOnOutside{};     ///< The classes and phases that use something outside their world.
    QStringList haveUnsavedMembers{};  ///< The classes with a member that matters to the run, but is no property.

    bool isEmpty() const { return dependOnOutside.isEmpty() && haveUnsavedMembers.isEmpty(); }
    /// Sentences that name the code and give the cure, or empty text.
    QString describe() const;
};

/// Finds what would make @p world run differently once it has been saved and opened.
/// @throws Cancelled if @p observer asks to stop, as do the other functions here.
HiddenState findHiddenState(const World& world, const Registry& registry, const FileObserver& observer = {});

/// Does the same for the current world of @p history. It also replays the first steps, which finds a static variable
/// that has stopped changing.
HiddenState findHiddenState(const detail::History& history, const Registry& registry, const FileObserver& observer);

/// Finds what would make two runs of the world that @p makeWorld gives have different results.
HiddenState findUnrepeatableCode(const std::function<World()>& makeWorld, const Registry& registry,
                                 const FileObserver& observer);

/// Says what went differently in a replay, whose code is to blame, and what the cure is.
QString explain(const detail::Divergence& divergence, const Registry& registry, const FileObserver& observer = {});

}  // namespace gridworld::app
