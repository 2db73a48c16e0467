#pragma once

#include <gridworld/actor_handle.h>
#include <gridworld/appearance.h>
#include <gridworld/color.h>
#include <gridworld/detail/actor_data.h>
#include <gridworld/detail/optional_property.h>
#include <gridworld/detail/world_core.h>
#include <gridworld/error.h>
#include <gridworld/export.h>
#include <gridworld/grid.h>
#include <gridworld/hit.h>
#include <gridworld/location.h>
#include <gridworld/printing.h>
#include <gridworld/step_phase.h>

#include <qobjectdefs.h>

#include <bit>
#include <concepts>
#include <cstdint>
#include <sstream>
#include <vector>

namespace gridworld {

class Critter;
class Flower;
class Rock;

class World;

namespace detail {
struct ActorAccess;
}

/// Anything that stands in a cell. Subclass it, or Bug or Critter, and override act().
///
/// A World makes its actors, in World::add(), and owns them. It also copies them, to rewind, so an actor's
/// members should be plain values; remember another actor with an ActorHandle, never a pointer. Members
/// declared with Q_PROPERTY in a class with Q_GADGET are inspected, edited and saved, and Q_INVOKABLE
/// functions appear in the cell's menu.
class GRIDWORLD_EXPORT Actor {
    Q_GADGET
    Q_PROPERTY(gridworld::Color color READ getColor WRITE setColor STORED false)
    Q_PROPERTY(int direction READ getDirection WRITE setDirection STORED false)

public:
    /// A blue actor that faces north.
    Actor() : Actor(Color::BLUE) {}
    /// An actor of the given @p color that faces north.
    explicit Actor(Color color) : m_actorData{.color = color} {}
    /// The copy has the colour and direction of @p other, and is in no world.
    Actor(const Actor& other) : m_actorData(other.m_actorData.copyOutsideWorld()) {}
    /// Actors can't be assigned, because their world would not learn of the change.
    Actor& operator=(const Actor&) = delete;
    virtual ~Actor() = default;

    /// Takes this actor's turn in a step. By default the actor turns round.
    Q_INVOKABLE virtual void act();

    /// Actors in lower groups take their turns first, and within a group the parameter `order` decides. It is asked at
    /// the start of each step. The default is 0.
    virtual int getTurnGroup() const;

    /// The actor's colour. If holdsSide() is true, the colour also identifies its side.
    Color getColor() const { return m_actorData.color; }

    /// Changes the colour. If the actor holds a side, it joins the side of the new colour.
    virtual inline void setColor(Color color);

    /// The heading in degrees clockwise from north, from 0 to 359.
    int getDirection() const;

    /// Faces @p direction, which may be any number of degrees. It is not rounded to the compass.
    inline void setDirection(int direction);

    /// Whether the actor stands in a cell: false before it is added and after it is removed.
    inline bool isInGrid() const;

    /// The cell that the actor stands in.
    /// @throws Error unless isInGrid().
    inline Location getLocation() const;

    /// The grid that the actor stands in.
    /// @throws Error unless isInGrid().
    inline Grid& getGrid();
    /// @copydoc getGrid()
    inline const Grid& getGrid() const;

    /// The world that owns the actor, even once it has been removed from the grid.
    /// @throws Error if it has not been added to one, as in its constructor.
    inline World& getWorld();
    /// @copydoc getWorld()
    inline const World& getWorld() const;

    /// Moves to @p location, and removes the occupant unless this is a StackableActor. Moving to its own cell does
    /// nothing.
    /// @throws Error if the location is not valid, or unless isInGrid().
    Q_INVOKABLE inline void moveTo(gridworld::Location location);

    /// Removes the actor from the grid. The object is not destroyed until the current or next step ends, so its act()
    /// can continue, and Grid::put() can put it back.
    /// @throws Error unless isInGrid().
    Q_INVOKABLE void removeSelfFromGrid();

    /// Like removeSelfFromGrid(), and reports the @p cause to the world's listener, so that the window can show it.
    void removeSelfFromGrid(Cause cause);

    /// Attacks @p victim: reports the hit to the world's listener, and calls the victim's takeHit().
    void strike(Actor& victim, double damage, Cause cause = Cause::Blow);

    /// Responds to an attack. By default any hit removes the actor; override this to have health or armour. Attackers
    /// call strike().
    virtual void takeHit(const Hit& hit);

    /// Whether the actor's colour counts as a side in the standings and for victory. The default is false. Call
    /// recount() when the answer changes.
    virtual bool holdsSide() const;

    /// Whether @p other holds a side that is at peace with this actor's. See World::areAllied().
    bool isAlliedWith(const Actor& other) const;

    /// The nearest actor that holds a side other than this one's or an ally's, or null. Ties go to the lower row, then
    /// the lower column. It uses an index, so its time hardly grows with the number of actors.
    /// @throws Error unless isInGrid().
    Actor* findNearestRival() const;

    /// A handle by which others can remember this actor.
    /// @throws Error if it has not been added to a world.
    ActorHandle getHandle();

    /// How to draw the actor. A subclass that doesn't override this looks like its parent.
    virtual Appearance getAppearance() const;

    /// The phases that a world needs for this class to work. A world adds them when it gets an actor of the class. By
    /// default there are none.
    virtual std::vector<StepPhase> getRequiredPhases() const;

    /// For example `Bug[location=(3, 4), direction=90, color=#ff0000]`.
    Q_INVOKABLE virtual QString toString() const;

    /// Shows the @p parts, one after another, beside the actor and in the window's Log. They can be anything that
    /// `std::cout` takes, as in `sayAloud("steps: ", m_steps)`. It does nothing unless the actor is in a grid and the
    /// world has a listener.
    template <class... Parts>
    void sayAloud(const Parts&... parts) const {
        if (hasAudience()) {
            using ::operator<<;
            std::ostringstream text;
            ((text << std::boolalpha) << ... << parts);
            reportSpeech(QString::fromStdString(text.str()));
        }
    }

    /// Whether this is a @p T or a subclass of it. For a pointer that may be null, see instanceOf().
    template <std::derived_from<Actor> T>
    bool is() const;

    /// This actor as a @p T, or null if it isn't one.
    template <std::derived_from<Actor> T>
    T* as() {
        return is<T>() ? static_cast<T*>(this) : nullptr;
    }
    /// @copydoc as()
    template <std::derived_from<Actor> T>
    const T* as() const {
        return is<T>() ? static_cast<const T*>(this) : nullptr;
    }

protected:
    /// The world's random number generator. Use no other, or runs can't be rewound or repeated.
    /// @throws Error if the actor has not been added to a world.
    inline Random& random();

    /// The value of the parameter @p which: the override for this actor's colour if there is one, or else the world's
    /// value.
    /// @throws Error if the actor has not been added to a world.
    template <class T>
    inline T parameter(const Parameter<T>& which) const;

    /// Whether the actor has been added to a world, even if it has since been removed from the grid.
    bool belongsToWorld() const { return m_actorData.core != nullptr; }

    /// The actor that @p handle stands for, or null if it is no longer in the grid.
    Actor* findActor(ActorHandle handle) const;

    /// Calls holdsSide() again and updates the world's counts. Outside a grid it does nothing.
    void recount();

    /// Called once, when a new actor has been given its cell: the first moment at which it can use its grid
    /// and random(). It is not called when a world is opened, copied or rewound.
    virtual void addedToWorld();

    /// Called just before the actor leaves the grid, while getLocation() still works. It must not add, move
    /// or remove actors.
    virtual void leavingGrid();

private:
    friend class Critter;
    friend class Flower;
    friend class Rock;
    friend struct detail::ActorAccess;

    inline void requireGrid(const char* function) const;
    inline detail::WorldCore& requireCore(const char* function) const;
    [[noreturn]] void throwMisplaced(const char* function) const;
    void moveWithBookkeeping(Location location);
    void changeSide(Color color);
    bool hasAudience() const;
    void reportSpeech(const QString& text) const;

    detail::ActorData m_actorData;
};

/// Java's `instanceof`: as Actor::is(), and false if @p actor is null, as it is for an empty cell.
template <std::derived_from<Actor> T>
bool instanceOf(const Actor* actor) {
    return actor != nullptr && actor->is<T>();
}

}  // namespace gridworld

// The functions that are declared inline above.
#include <gridworld/detail/actor_inline.h>
