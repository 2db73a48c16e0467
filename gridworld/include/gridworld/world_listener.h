#pragma once

#include <gridworld/chronicle_note.h>
#include <gridworld/color.h>
#include <gridworld/export.h>
#include <gridworld/hit.h>
#include <gridworld/location.h>

namespace gridworld {

class Actor;

/// Receives the events of a World as they happen. Override the functions that you need. A listener must not change the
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
    /// @p side has no actors left. Its last actor, at @p location, has left the grid or the side.
    virtual void onSideEnded(Color side, Location location);
    /// An actor or a phase has called World::addToChronicle().
    virtual void onChronicleNote(const ChronicleNote& note);

    /// @p actor, which is in the grid, has called Actor::sayAloud().
    virtual void onActorSpeech(const Actor& actor, const QString& text);
};

}  // namespace gridworld
