#pragma once

#include "arena/entry.h"
#include "course/build_folder.h"

#include <atomic>
#include <functional>
#include <memory>

namespace gridworld::app {

/// An entry that has been copied into a temporary folder, and compiled there if need be.
struct BuiltEntry {
    enum class Purpose : std::uint8_t { Playing, Debugging };

    QString name;
    QString digest{};    ///< A hash of its files.
    QString messages{};  ///< The compiler's first errors or else its warnings, or why there was nothing to build.
    Launch launch{};     ///< Its command is empty if the entry didn't build.
    std::shared_ptr<const BuildFolder> folder{};
    bool hangsFromStart = false;  ///< If this is known, its games don't wait for it.

    bool isBuilt() const { return !launch.command.isEmpty(); }

    /// The program that was compiled from a C++ entry.
    QString programPath() const;

    /// @throws Cancelled if @p cancel is set before it is done, or Error for a failure that isn't the entry's.
    static BuiltEntry build(const Entry& entry, const Sandbox& sandbox, const std::atomic<bool>& cancel,
                            Purpose purpose = Purpose::Playing);
};

/// The best sandbox that there is, or one with no problem() that confines nothing if @p entries are all bosses.
Sandbox findSandboxFor(const std::vector<Entry>& entries);

/// A sentence for users, about a @p sandbox that has a problem().
QString unconfinedWarning(const Sandbox& sandbox);

/// Builds all of @p entries, with up to @p jobs at once. @p progress, if set, is told how many are done.
/// @throws What BuiltEntry::build() throws.
std::vector<BuiltEntry> buildEntries(const std::vector<Entry>& entries, const Sandbox& sandbox, int jobs,
                                     const std::atomic<bool>& cancel,
                                     const std::function<void(std::int64_t)>& progress = {});

}  // namespace gridworld::app
