#pragma once

// Finds state that users' code keeps where a world can't copy or save it, and tells the user the cure.
//
// Each check tries the code out in a WorkerProcess that can't print or write files. So it changes nothing, and it
// survives an act that crashes or hangs. It takes a fraction of a second, and does nothing without users' code. Windows
// has no such process, so nothing is found there. The window, which must not fork, uses trials/helper_trials.h.
// Each check throws Cancelled if its observer asks to stop.

#include <gridworld/files.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QStringList>

#include <functional>
#include <tuple>
#include <vector>

namespace gridworld::app {

struct HiddenState {
    QStringList dependOnOutside{};     ///< The classes and phases that use something outside their world.
    QStringList haveUnsavedMembers{};  ///< The classes with a member that matters to the run, but is no property.

    bool isEmpty() const { return dependOnOutside.isEmpty() && haveUnsavedMembers.isEmpty(); }
    /// Sentences that name the code and give the cure, or empty text.
    QString describe() const;

    static auto fields(auto& self) { return std::tie(self.dependOnOutside, self.haveUnsavedMembers); }
};

/// Finds what would make @p world run differently once it has been saved and opened.
HiddenState findHiddenState(const World& world, const Registry& registry, const FileObserver& observer = {});

/// A world for each check to make for itself.
struct TrialWorld {
    std::function<World()> makeStart;
    std::int64_t steps = 0;                        ///< It takes this many steps first, or fewer if they are slow.
    std::vector<const std::type_info*> classes{};  ///< The users' classes whose members are to be checked.
};

/// Finds what would make @p world run differently once it has been saved and opened. It also takes the first steps
/// twice, which finds a static variable that stops changing.
HiddenState findHiddenState(const TrialWorld& world, const Registry& registry, const FileObserver& observer);

/// Finds what would make two runs of the world that @p makeWorld gives have different results.
HiddenState findUnrepeatableCode(const std::function<World()>& makeWorld, const Registry& registry,
                                 const FileObserver& observer);

}  // namespace gridworld::app
