#include "core/array_fitter.h"

#include "core/actor_listing.h"

#include <gridworld/limits.h>

#include <algorithm>
#include <utility>

namespace gridworld::detail {
namespace {

/// An unbounded grid's array may have this many cells, or ARRAY_CELLS_PER_ACTOR for each actor if that is more.
constexpr std::int64_t CHEAP_ARRAY_CELLS = std::int64_t{4} * 1024 * 1024;
constexpr std::int64_t ARRAY_CELLS_PER_ACTOR = 256;
/// How long to wait after finding the actors too scattered. They are unlikely to be close together a step
/// later.
constexpr std::int64_t STEPS_BETWEEN_FAILED_REFITS = 32;

/// The first coordinate and the length of an interval that covers @p least to @p greatest with room to grow.
std::pair<int, std::int64_t> withMargin(std::int64_t least, std::int64_t greatest) {
    const std::int64_t margin = 16 + ((greatest - least) / 8);
    least = std::max<std::int64_t>(least - margin, -limits::MAX_COORDINATE);
    greatest = std::min<std::int64_t>(greatest + margin, limits::MAX_COORDINATE);
    return {static_cast<int>(least), greatest - least + 1};
}

}  // namespace

void ArrayFitter::fitIfNeeded(WorldState& world) {
    const bool hasOwnStorage = static_cast<bool>(world.grid.getShape().getKind().makeStorage);
    if (m_isMostlyInArray || !world.cells().isUnbounded() || hasOwnStorage || world.facts.step < m_nextAttempt) {
        return;
    }
    const std::vector<Actor*> actors = listOccupants(world);
    if (actors.empty()) {
        return;
    }
    const auto [westmost, eastmost] =
        std::ranges::minmax(actors, {}, [](const Actor* actor) { return dataOf(*actor).location.getCol(); });
    const auto [top, rows] = withMargin(actors.front()->getLocation().getRow(), actors.back()->getLocation().getRow());
    const auto [left, cols] = withMargin(dataOf(*westmost).location.getCol(), dataOf(*eastmost).location.getCol());
    const auto maxCells =
        std::clamp<std::int64_t>(std::ssize(actors) * ARRAY_CELLS_PER_ACTOR, CHEAP_ARRAY_CELLS, limits::MAX_CELLS);
    if (rows * cols > maxCells) {
        m_nextAttempt = world.facts.step + STEPS_BETWEEN_FAILED_REFITS;
        return;
    }
    auto outsideArray = std::make_unique<HashStorage>();
    world.cells().array = CellArray({top, left}, static_cast<int>(rows), static_cast<int>(cols));
    world.cells().noteAllBlocked();
    world.cells().storage = std::move(outsideArray);
    for (Actor* actor : actors) {
        world.cells().store(dataOf(*actor).location, actor);
    }
}

}  // namespace gridworld::detail
