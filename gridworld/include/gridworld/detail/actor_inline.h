#pragma once

// Internal: the functions of Actor that nearly every act calls, and that are inline for that reason. The end of
// <gridworld/actor.h> includes it.

#include <gridworld/actor.h>

namespace gridworld {

inline void Actor::setColor(Color color) {
    if (m_actorData.has(detail::ActorData::HoldsSide)) {
        changeSide(color);
    } else {
        m_actorData.color = color;
    }
}

inline void Actor::setDirection(int direction) {
    m_actorData.direction = static_cast<std::uint16_t>(detail::withinCircle(direction));
}

inline int Actor::getDirection() const {
    // Knowing the range spares the compiler a check in getAdjacentLocation().
    if (m_actorData.direction >= Location::FULL_CIRCLE) {
        Q_UNREACHABLE();
    }
    return m_actorData.direction;
}

inline bool Actor::isInGrid() const {
    const bool isThere = m_actorData.has(detail::ActorData::InGrid);
    if (isThere && m_actorData.core == nullptr) {
        Q_UNREACHABLE();
    }
    return isThere;
}

inline Location Actor::getLocation() const {
    requireGrid("getLocation");
    return m_actorData.location;
}

inline Grid& Actor::getGrid() {
    requireGrid("getGrid");
    return m_actorData.core->grid;
}

inline const Grid& Actor::getGrid() const {
    requireGrid("getGrid");
    return m_actorData.core->grid;
}

inline World& Actor::getWorld() {
    return *requireCore("getWorld").world;
}

inline const World& Actor::getWorld() const {
    return *requireCore("getWorld").world;
}

Q_ALWAYS_INLINE void Actor::moveTo(Location location) {
    requireGrid("moveTo");
    // Both coordinates are compared at once, because a branch on the row alone would often be mispredicted.
    if (std::bit_cast<std::uint64_t>(location) == std::bit_cast<std::uint64_t>(m_actorData.location)) {
        return;
    }
    // A plain move into an empty cell changes no counts, so it can update the array directly.
    detail::CellArray& cells = m_actorData.core->grid.m_cells.array;
    if ((m_actorData.flags & m_actorData.core->trackedFlags) == 0 && cells.contains(location) &&
        cells.contains(m_actorData.location)) [[likely]] {
        const std::size_t from = cells.indexOf(m_actorData.location);
        const std::size_t to = cells.indexOf(location);
        if (cells.at(to) == nullptr && !cells.isBlocked(to)) [[likely]] {
            cells.put(to, this);
            cells.clear(from);
            m_actorData.location = location;
            return;
        }
    }
    moveWithBookkeeping(location);
}

template <std::derived_from<Actor> T>
bool Actor::is() const {
    if constexpr (std::same_as<T, Actor>) {
        return true;
    } else if constexpr (std::same_as<T, Rock>) {
        return m_actorData.has(detail::ActorData::IsRock);
    } else if constexpr (std::same_as<T, Flower>) {
        return m_actorData.has(detail::ActorData::IsFlower);
    } else if constexpr (std::same_as<T, Critter>) {
        return m_actorData.has(detail::ActorData::IsCritter);
    } else {
        if (m_actorData.core == nullptr) [[unlikely]] {
            return detail::isInstanceOf<T>(*this);
        }
        return m_actorData.core->dynamicCasts.is<T>(*this, m_actorData.classIndex);
    }
}

inline Random& Actor::random() {
    return requireCore("random").random;
}

template <class T>
Q_ALWAYS_INLINE T Actor::parameter(const Parameter<T>& which) const {
    return detail::valueOfNumber<T>(
        requireCore("parameter").parameters.getNumberFor(which, m_actorData.color.getRgb()));
}

inline void Actor::requireGrid(const char* function) const {
    if (!isInGrid()) [[unlikely]] {
        throwMisplaced(function);
    }
}

inline detail::WorldCore& Actor::requireCore(const char* function) const {
    if (m_actorData.core == nullptr) [[unlikely]] {
        throwMisplaced(function);
    }
    return *m_actorData.core;
}

}  // namespace gridworld
