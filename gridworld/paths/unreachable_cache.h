#pragma once

#include "core/world_state.h"
#include "paths/free_regions.h"
#include "paths/path_query.h"

#include <cstdint>
#include <optional>
#include <unordered_map>

namespace gridworld::detail {

/// Remembers which searches for a path have no answer, so that an actor who is stuck doesn't search the map in every
/// act. It never changes the result of a search, so it need not be saved or copied with the world.
class UnreachableCache final : public WorldIndex {
public:
    explicit UnreachableCache(const WorldState& world) : m_grid(world.grid) {}

    /// Whether a search for @p query is known to fail.
    bool contains(const PathQuery& query) const;

    /// Adds @p query if its start and its goal lie in different regions of empty cells. It then stays until a new cell
    /// becomes empty. @p cellsSearched is the number of cells searched so far. The regions are rebuilt only after
    /// enough searching.
    /// @return Whether it was added.
    bool addIfCutOff(const PathQuery& query, std::int64_t cellsSearched);

    /// Adds @p query, whose search has failed, until any cell changes.
    void addUntilNextChange(const PathQuery& query) { add({query, m_changes}); }

    bool followsEveryMove() const override { return true; }
    void onEnter(Actor& /*actor*/) override { ++m_changes; }
    void onMove(const Actor& actor, Location from) override { noteLeft(actor, from); }
    void onLeave(Actor& actor) override { noteLeft(actor, dataOf(actor).location); }
    void onBlocked(Location cell, bool isBlocked) override;

private:
    struct Entry {
        PathQuery query;
        std::optional<std::uint64_t> onlyAtChange;  ///< If set, the entry is valid only while m_changes has this value.
    };

    void noteLeft(const Actor& actor, Location cell) {
        if (!isStackable(actor)) {
            noteFreed(cell);
        }
    }
    void noteFreed(Location cell);
    void add(const Entry& entry);
    bool isCutOff(const PathQuery& query);

    const Grid& m_grid;
    /// The key is the query's start cell, since only one occupant stands there.
    std::unordered_map<quint64, Entry> m_entries;
    std::optional<FreeRegions> m_regions;
    std::uint64_t m_changes = 0;
    std::uint64_t m_changesAtLastBuild = 0;
    std::int64_t m_cellsSearchedSinceBuild = 0;
};

}  // namespace gridworld::detail
