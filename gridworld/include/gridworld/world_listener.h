#pragma once

#include <gridworld/color.h>
#include <gridworld/export.h>
#include <gridworld/hit.h>
#include <gridworld/location.h>

namespace gridworld {

class Actor;

/// Hears what happens in a World, as it happens. Override what you need; a listener must not change the
/// world or throw. See World::setListener().
class GRIDWORLD_EXPORT WorldListener {
public:
    WorldListener() = default;
    WorldListener(const WorldListener&) = delete;
    WorldListener& operator=(const WorldListener&) = delete;
    virtual ~WorldListener();

    /// @p actor has just entered the grid.
    virtual void onBirth(const Actor& actor);
    /// @p victim, which is in the grid, is about to take @p hit.
    virtual void onHit(const Actor& victim, const Hit& hit);
    /// @p actor is about to leave the grid. @p hit gives the cause, and the attacker if there was one.
    virtual void onDeath(const Actor& actor, const Hit& hit);
    /// The last actor that held @p side, at @p location, no longer does.
    virtual void onSideEnded(Color side, Location location);
};

}  // namespace gridworld
