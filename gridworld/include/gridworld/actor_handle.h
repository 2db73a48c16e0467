#pragma once

// This must be included before <compare>, which the moc of Qt 6.4 fails to parse when it comes first.
#include <QtGlobal>

#include <compare>
#include <cstdint>

namespace gridworld {

namespace detail {
struct WorldAccess;

}  // namespace detail

/// Refers to an actor from one step to the next. Unlike a pointer, a handle stays valid when the world is saved or
/// rewound, and findActor() returns null for it once the actor is gone.
///
/// @code
/// m_prey = rabbit->getHandle();
/// if (Actor* prey = findActor(m_prey)) ...
/// @endcode
class ActorHandle {
public:
    /// A null handle, which refers to no actor.
    constexpr ActorHandle() = default;

    /// A number that no other actor of the same world has or had, or 0 for a null handle.
    constexpr std::uint64_t getNumber() const { return m_number; }

    /// Handles of one world are equal if they stand for the same actor.
    friend constexpr auto operator<=>(const ActorHandle& left, const ActorHandle& right) = default;

private:
    friend struct detail::WorldAccess;

    constexpr explicit ActorHandle(std::uint64_t number) : m_number(number) {}

    std::uint64_t m_number = 0;
};

}  // namespace gridworld
