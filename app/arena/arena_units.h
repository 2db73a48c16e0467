#pragma once

#include "arena/orders.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

namespace gridworld::app {

/// A second base class for the empires' units in the arena. It holds the order that a unit follows instead of
/// deciding for itself.
class ArenaUnit {
public:
    virtual ~ArenaUnit() = default;

    UnitKind kind() const { return m_kind; }
    int busySteps() const { return m_busySteps; }

    /// The hits that would destroy it.
    int health(const World& world) const;

    /// Why its last order could not be carried out, or null.
    const char* refusal() const { return m_refusal; }

    /// Forgets the last step's order and speech, and notes the @p id by which entries know the unit.
    void prepare(int id);

    /// @param target The actor that a Shoot order names, if it exists.
    void giveOrder(const UnitOrder& order, ActorHandle target);

protected:
    explicit ArenaUnit(UnitKind kind) : m_kind(kind) {}

    /// Whether it is a peasant whose fortress is finished, and is about to take his place.
    bool hasBuilt() const { return m_hasBuilt; }

    int hits() const { return m_hits; }
    void countHit() { ++m_hits; }

    // In the functions below, `self` is this same object as an Actor.
    void obey(Actor& self);
    QString describe(const Actor& self) const;

private:
    // Each of these returns why it can't be done, or null.
    const char* carryOut(Actor& self);
    const char* shoot(Actor& self) const;
    const char* beginRaising(const Actor& self);
    const char* beginBuilding(const Actor& self);

    void finishWork(Actor& self);

    UnitKind m_kind;
    int m_id = 0;
    int m_hits = 0;
    bool m_hasBuilt = false;
    int m_busySteps = 0;
    UnitKind m_raising = UnitKind::FootSoldier;
    UnitOrder m_order;
    ActorHandle m_target;
    QString m_speech;
    const char* m_refusal = nullptr;
};

/// Adds a unit of this @p kind to @p world.
Actor& addArenaUnit(World& world, UnitKind kind, Location cell, Color color);

/// The arena's five types and its parameters, after the framework's own.
const Registry& arenaRegistry();

}  // namespace gridworld::app
