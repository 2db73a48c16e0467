#pragma once

#include <gridworld/actor_handle.h>
#include <gridworld/appearance.h>
#include <gridworld/color.h>
#include <gridworld/detail/world_core.h>
#include <gridworld/error.h>
#include <gridworld/export.h>
#include <gridworld/grid.h>
#include <gridworld/hit.h>
#include <gridworld/location.h>

#include <qobjectdefs.h>

#include <concepts>
#include <cstdint>

namespace gridworld {

class Critter;
class Flower;
class Rock;
class World;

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
    explicit Actor(Color color) : m_color(color) {}
    /// The copy has the colour and direction of @p other, and is in no world.
    Actor(const Actor& other)
        : m_color(other.m_color), m_direction(other.m_direction), m_flags(other.m_flags & FAMILY_FLAGS) {}
    /// Assignment would change an actor behind its world's back.
    Actor& operator=(const Actor&) = delete;
    virtual ~Actor() = default;

    /// Takes this actor's turn in a step. An Actor turns round.
    Q_INVOKABLE virtual void act();

    /// The colour.
    Color getColor() const { return m_color; }

    /// Changes the colour, and with it the side if the actor holds one.
    virtual void setColor(Color color) {
        if (hasFlag(FLAG_HOLDS_SIDE)) {
            changeSide(color);
        } else {
            m_color = color;
        }
    }

    /// The heading in degrees clockwise from north, from 0 to 359.
    int getDirection() const { return m_direction; }

    /// Faces @p direction, which may be any number of degrees. It is not rounded to the compass.
    void setDirection(int direction) {
        const int rest = direction % Location::FULL_CIRCLE;
        m_direction = static_cast<std::uint16_t>(rest < 0 ? rest + Location::FULL_CIRCLE : rest);
    }

    /// Whether the actor stands in a cell: false before it is added and after it is removed.
    bool isInGrid() const { return hasFlag(FLAG_IN_GRID); }

    /// The cell that the actor stands in.
    /// @throws Error unless isInGrid().
    Location getLocation() const {
        requireGrid("getLocation");
        return m_location;
    }

    /// The grid that the actor stands in.
    /// @throws Error unless isInGrid().
    Grid& getGrid() {
        requireGrid("getGrid");
        return m_core->grid;
    }
    /// @copydoc getGrid()
    const Grid& getGrid() const {
        requireGrid("getGrid");
        return m_core->grid;
    }

    /// The world that owns the actor, even once it has been removed from the grid.
    /// @throws Error if it has not been added to one, as in its constructor.
    World& getWorld() { return *requireCore("getWorld").world; }
    /// @copydoc getWorld()
    const World& getWorld() const { return *requireCore("getWorld").world; }

    /// Moves to @p location, and removes whatever is there. Moving to its own cell does nothing.
    /// @throws Error if the location is not valid, or unless isInGrid().
    Q_INVOKABLE void moveTo(gridworld::Location location) {
        requireGrid("moveTo");
        detail::CellArray& cells = m_core->grid.m_cells;
        if (cells.contains(location) && cells.contains(m_location) && !m_core->tracksMoves) [[likely]] {
            const std::size_t from = cells.indexOf(m_location);
            const std::size_t to = cells.indexOf(location);
            if (cells.at(to) == nullptr) [[likely]] {
                cells.clear(from);
                cells.put(to, this);
                m_location = location;
                return;
            }
        }
        moveWithBookkeeping(location);
    }

    /// Leaves the grid. The actor lives until a step next ends, so its act can go on, and Grid::put() can put
    /// it back.
    /// @throws Error unless isInGrid().
    Q_INVOKABLE void removeSelfFromGrid();

    /// As removeSelfFromGrid(), and tells the watcher the @p cause.
    void removeSelfFromGrid(Cause cause);

    /// Attacks @p victim: shows the watcher, and calls the victim's takeHit().
    void strike(Actor& victim, double damage, Cause cause = Cause::Blow);

    /// Responds to an attack. An Actor is destroyed by any hit; override it to have health or armour.
    /// Attackers call strike().
    virtual void takeHit(const Hit& hit);

    /// Whether the actor's colour counts as a side in the standings and for victory. An Actor's doesn't.
    /// Call recount() when the answer changes.
    virtual bool holdsSide() const;

    /// The nearest actor that holds a side of another colour than this one, or null. Ties go by row, then
    /// column. It uses an index, so its time hardly grows with the number of actors.
    /// @throws Error unless isInGrid().
    Actor* findNearestRival() const;

    /// A handle by which others can remember this actor.
    /// @throws Error if it has not been added to a world.
    ActorHandle getHandle();

    /// How to draw the actor. A subclass that doesn't override this looks like its parent.
    virtual Appearance getAppearance() const;

    /// For example `Bug[location=(3, 4), direction=90, color=#ff0000]`.
    Q_INVOKABLE virtual QString toString() const;

    /// Whether this is a @p T or a subclass of it. For a pointer that may be null, see instanceOf().
    template <std::derived_from<Actor> T>
    bool is() const {
        // Nearly every act asks about rocks, flowers and critters, so each of those has a flag.
        if constexpr (std::same_as<T, Actor>) {
            return true;
        } else if constexpr (std::same_as<T, Rock>) {
            return hasFlag(FLAG_ROCK);
        } else if constexpr (std::same_as<T, Flower>) {
            return hasFlag(FLAG_FLOWER);
        } else if constexpr (std::same_as<T, Critter>) {
            return hasFlag(FLAG_CRITTER);
        } else {
            return m_core != nullptr ? m_core->kinship.is<T>(*this, m_classIndex) : detail::isInstanceOf<T>(*this);
        }
    }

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
    /// The world's generator: the one source of chance that rewinds and repeats.
    /// @throws Error if the actor has not been added to a world.
    Random& random() { return requireCore("random").random; }

    /// The world's value of @p which, or the override for this actor's colour.
    /// @throws Error if the actor has not been added to a world.
    template <class T>
    T parameter(const Parameter<T>& which) const {
        return requireCore("parameter").parameters.get(which, m_color);
    }

    /// The actor that @p handle stands for, or null if it is no longer in the grid.
    Actor* findActor(ActorHandle handle) const;

    /// Asks holdsSide() again and updates the world's counts. Outside a grid it does nothing.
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
    friend class detail::WorldState;

    static constexpr unsigned FLAG_IN_GRID = 1U << 0U;
    static constexpr unsigned FLAG_HOLDS_SIDE = 1U << 1U;  ///< Counted as holding a side.
    static constexpr unsigned FLAG_HAS_HANDLE = 1U << 2U;
    static constexpr unsigned FLAG_DOOMED = 1U << 3U;  ///< Listed for destruction, unless it is put back.
    static constexpr unsigned FLAG_ROCK = 1U << 4U;
    static constexpr unsigned FLAG_FLOWER = 1U << 5U;
    static constexpr unsigned FLAG_CRITTER = 1U << 6U;
    static constexpr unsigned FAMILY_FLAGS = FLAG_ROCK | FLAG_FLOWER | FLAG_CRITTER;

    bool hasFlag(unsigned flag) const { return (m_flags & flag) != 0; }
    void raiseFlag(unsigned flag) { m_flags = static_cast<std::uint8_t>(m_flags | flag); }
    void clearFlag(unsigned flag) { m_flags = static_cast<std::uint8_t>(m_flags & ~flag); }

    void requireGrid(const char* function) const {
        if (!isInGrid()) [[unlikely]] {
            throwMisplaced(function);
        }
    }
    detail::WorldCore& requireCore(const char* function) const {
        if (m_core == nullptr) [[unlikely]] {
            throwMisplaced(function);
        }
        return *m_core;
    }
    [[noreturn]] void throwMisplaced(const char* function) const;
    void moveWithBookkeeping(Location location);
    void changeSide(Color color);

    // With the virtual table's pointer these fill 32 bytes, and a million actors feel every further one.
    detail::WorldCore* m_core = nullptr;
    Location m_location;
    Color m_color;
    std::uint16_t m_direction = Location::NORTH;
    std::uint8_t m_flags = 0;
    std::uint8_t m_classIndex = 0;
};

/// Java's `instanceof`: as Actor::is(), and false if @p actor is null, as it is for an empty cell.
template <std::derived_from<Actor> T>
bool instanceOf(const Actor* actor) {
    return actor != nullptr && actor->is<T>();
}

}  // namespace gridworld
