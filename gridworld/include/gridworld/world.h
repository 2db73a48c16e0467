#pragma once

#include <gridworld/actor.h>
#include <gridworld/cell_layer.h>
#include <gridworld/chronicle_note.h>
#include <gridworld/detail/actor_class.h>
#include <gridworld/detail/actor_test.h>
#include <gridworld/export.h>
#include <gridworld/grid.h>
#include <gridworld/layer_snapshot.h>
#include <gridworld/parameters.h>
#include <gridworld/random.h>
#include <gridworld/step_phase.h>
#include <gridworld/world_distribution.h>
#include <gridworld/world_measure.h>
#include <gridworld/world_variable.h>

#include <QStringList>

#include <cstdint>
#include <memory>
#include <optional>
#include <typeinfo>
#include <utility>
#include <vector>

namespace gridworld {

class WorldListener;

/// The order in which actors take their turns.
enum class Order : std::uint8_t {
    Rows,      ///< By row, then column.
    Shuffled,  ///< A fresh random order in every step.
};

/// The parameter `order`.
GRIDWORLD_EXPORT extern const Parameter<Order> actingOrder;

/// The result so far of the contest between the sides.
enum class Outcome : std::uint8_t {
    Undecided,  ///< Several sides are left, or there never were several. An alliance counts as one.
    Won,        ///< A step began or ended with several sides, and it or a later one ended with one.
    Drawn,      ///< As Won, but with no side left.
};

/// A grid with its actors, layers, phases, variables, parameters, step number and generator.
///
/// A world is a value: a copy shares nothing with the original, and runs on exactly as the original would.
/// Different worlds can run on different threads, but one world is for one thread at a time.
/// A world that was moved from can only be assigned to.
class GRIDWORLD_EXPORT World final {
public:
    /// An empty, bounded world of 10 by 10 cells, with seed 0.
    World();
    /// An empty, bounded world, with seed 0.
    World(int rows, int cols);
    /// An empty world with a grid of the given @p shape, whose random numbers come from @p random.
    explicit World(const GridShape& shape, const Random& random = Random(0));
    /// Copies everything but the listener.
    World(const World& other);
    /// Takes over the actors and the listener of @p other. Pointers to them stay good.
    World(World&& other) noexcept;
    /// Becomes a copy of @p other, with no listener.
    World& operator=(const World& other);
    /// Takes over the actors and the listener of @p other. Pointers to them stay good.
    World& operator=(World&& other) noexcept;
    ~World();

    /// Makes a @p T from @p arguments and puts it at @p location, removing the occupant unless @p T is a
    /// StackableActor. An actor added during a step first acts in the next one.
    /// @return The actor. The reference is valid until the end of the step in which the actor is removed, and doesn't
    /// carry over to a copy of the world. An ActorHandle has neither limit.
    /// @throws Error if the location is not valid, or the world has limits::MAX_ACTORS actors.
    template <class T, class... Arguments>
    T& add(Location location, Arguments&&... arguments) {
        if constexpr (!detail::checkActorClass<T>()) {
            std::abort();
        } else if constexpr (!std::is_constructible_v<T, Arguments...>) {
            static_assert(std::is_constructible_v<T, Arguments...>,
                          "This actor has no public constructor for the arguments after the location. "
                          "To inherit its parent's, add a line like 'using Bug::Bug;' under 'public:'.");
            std::abort();
        } else {
            const auto make = [&](void* memory) { return ::new (memory) T(std::forward<Arguments>(arguments)...); };
            return static_cast<T&>(addActor(location, detail::actorClassOf<T>(), detail::ActorMaker(&make)));
        }
    }

    /// Picks a valid, empty cell with one random number, or returns nothing if there is none. On an unbounded grid it
    /// picks from the area that scenarios fill.
    std::optional<Location> getRandomEmptyLocation();

    /// Runs the phases, and between them lets every actor act once, unless it has been removed by the time of its turn.
    /// Then it destroys the actors that have been removed.
    /// @throws ActError if an act throws. The world is still usable, but only some actors have acted, and the step is
    /// not counted. If a phase throws, the result is the same, but the exception is an Error that names the phase.
    void step();

    /// The number of steps taken.
    std::int64_t getStep() const;

    /// The cells.
    Grid& getGrid() { return m_core->grid; }
    /// @copydoc getGrid()
    const Grid& getGrid() const { return m_core->grid; }

    /// The generator. Assign to it to reseed the world.
    Random& getRandom() { return m_core->random; }
    /// @copydoc getRandom()
    const Random& getRandom() const { return m_core->random; }

    /// The values of the parameters.
    Parameters& getParameters() { return m_core->parameters; }
    /// @copydoc getParameters()
    const Parameters& getParameters() const { return m_core->parameters; }

    /// The name of the registered Terrain that is drawn under the actors, or empty for plain ground.
    const QString& getTerrain() const;
    /// Chooses the terrain by @p name.
    void setTerrain(const QString& name);

    /// The plain text that the window shows above the grid.
    const QString& getMessage() const;
    /// Changes the text above the grid. It is saved and rewound with the world.
    void setMessage(const QString& message);

    /// Every actor in the grid, by row and then column.
    std::vector<Actor*> getActors();
    /// @copydoc getActors()
    std::vector<const Actor*> getActors() const;

    /// Every actor that is a @p T or of a subclass of it, by row and then column.
    template <std::derived_from<Actor> T>
    std::vector<T*> getActorsOfType();
    /// @copydoc getActorsOfType()
    template <std::derived_from<Actor> T>
    std::vector<const T*> getActorsOfType() const;
    /// The mean of @p valueOf over those actors, or NaN if there are none. @p valueOf is a getter, as in
    /// `getMean<Sheep>(&Sheep::getEnergy)`, or a function that takes a `const T&`. The mean of a bool is a share.
    template <std::derived_from<Actor> T, class ValueOf>
    double getMean(ValueOf valueOf) const;
    /// The numbers that getMean() would average, by row and then column.
    template <std::derived_from<Actor> T, class ValueOf>
    std::vector<double> getValues(ValueOf valueOf) const;

    /// The actor that @p handle stands for, or null if it is no longer in the grid.
    Actor* findActor(ActorHandle handle) const;

    /// The number of actors in the grid.
    int getActorCount() const;

    /// The number of actors whose class is exactly @p T, as in `countOfType<Bug>()`.
    template <std::derived_from<Actor> T>
    int countOfType() const {
        return countOfType(typeid(T));
    }

    /// The number of actors whose class is exactly @p type, as in `countOfType(typeid(*actor))`.
    int countOfType(const std::type_info& type) const;

    /// The number of all the actors that hold @p side. To count only those of one class, use countOnSide().
    int countOfSide(Color side) const;

    /// The number of actors that hold @p side and are a @p T or of a subclass of it, as in
    /// `countOnSide<Fortress>(color)`. To count the whole side, use countOfSide(). Neither visits the actors.
    template <std::derived_from<Actor> T>
    int countOnSide(Color side) const {
        return countPassing(instanceOf<T>, side);
    }

    /// The colours that are held by at least one actor, in order.
    std::vector<Color> getSides() const;

    /// Whether the contest between the sides is over.
    Outcome getOutcome() const;

    /// The side that is left, if the outcome is Outcome::Won. Of allies who won together, it is the first to have
    /// joined.
    std::optional<Color> getWinner() const;

    /// All the sides that are left, if the outcome is Outcome::Won.
    std::vector<Color> getWinners() const;

    /// getSides(), and up to 256 sides that have fallen, in order. A world that was saved by release 1.1 or earlier
    /// keeps no such record, and gives none.
    std::vector<Color> getPastAndPresentSides() const;

    /// Names the new @p side after the one that it came from, as in "East Varn". The name begins with the first of
    /// @p words that no other offshoot of @p parent has. If there is none, the side gets an ordinary name.
    void nameSideAfter(Color side, Color parent, const QStringList& words);

    /// Whether two different sides are at peace, through an alliance or the league.
    bool areAllied(Color one, Color other) const;

    /// Makes one alliance of two sides and all their allies. Its sides don't fight each other, and win together.
    void makeAlliance(Color one, Color other);

    /// Takes @p side out of its alliance, if it is in one.
    void leaveAlliance(Color side);

    /// @p side and its allies, fallen or not, in the order in which they joined. The league doesn't count.
    std::vector<Color> getAlliance(Color side) const;

    /// Replaces the league. Its @p sides and their allies don't fight each other, but don't win together either.
    void setLeague(std::vector<Color> sides);

    /// The sides of the league, in order. It is empty if there is no league.
    std::vector<Color> getLeague() const;

    /// The value of @p layer in @p cell.
    /// @throws Error if the cell is outside the grid.
    template <class T>
    T get(const CellLayer<T>& layer, Location cell) const;
    /// Changes the value of @p layer in @p cell. From then on the world has that layer, and the window draws it.
    /// A double that rounding has taken just past an end of the layer's range is stored as that end.
    /// @throws Error if the cell is outside the grid, the layer doesn't allow the value, or this is called from inside
    /// updateCells() for the same layer.
    template <class T>
    void set(const CellLayer<T>& layer, Location cell, std::type_identity_t<T> value);
    /// Gives each valid cell of @p layer a new value, in row order. Cells of blocked ground are left as they are. On an
    /// unbounded grid, the cells are the area to fill, and then any other cell that doesn't have the default value.
    ///
    /// @p update is either `update(value)`, which must not use the layer, or `update(cell, value)`. The second may read
    /// other cells, and sees their old values, so all cells change at once.
    /// @throws Error if the layer doesn't allow a new value, or @p update changes the layer itself.
    template <class T, class Update>
    void updateCells(const CellLayer<T>& layer, Update update);
    /// Calls `visit(cell, value)` for the same cells as updateCells().
    template <class T, class Visit>
    void forEachCell(const CellLayer<T>& layer, Visit visit) const;
    /// How many of those cells have this @p value.
    template <class T>
    int countCells(const CellLayer<T>& layer, std::type_identity_t<T> value) const;

    /// Lets each cell share the given part of its value equally among its eight neighbours, as NetLogo's `diffuse`
    /// does. A cell keeps what would cross an edge or enter blocked ground, so the total stays the same. On an
    /// unbounded grid, the edge is that of the area to fill.
    /// @throws Error unless @p share is from 0 to 1, or if this is called from inside updateCells() for the same layer.
    void diffuse(const CellLayer<double>& layer, double share);
    /// A copy of @p layer as it is now, in which the neighbours of a cell are quick to read.
    template <class T>
    LayerSnapshot<T> getSnapshot(const CellLayer<T>& layer) const;

    /// The value of @p variable.
    template <class T>
    T get(const WorldVariable<T>& variable) const {
        return detail::valueOfNumber<T>(getNumber(variable));
    }
    /// Changes the value of @p variable.
    /// @throws Error if the value is infinite or NaN.
    template <class T>
    void set(const WorldVariable<T>& variable, std::type_identity_t<T> value) {
        setNumber(variable, value);
    }

    /// Makes @p phase a part of every step from now on, unless it is one already.
    void addPhase(const StepPhase& phase);
    /// Whether the world has @p phase.
    bool hasPhase(const StepPhase& phase) const;

    /// Says that the run is over, because of @p reason. The window stops at the end of the step and shows the reason.
    /// So does `--until-won`. The world can still be stepped. If it has finished already, this does nothing.
    void finish(const QString& reason);
    /// The reason that finish() was given, if it has been called. An edit in the window clears it, but a hook doesn't.
    const std::optional<QString>& getFinishReason() const;

    /// Makes the world ready for a new game. It removes every actor, and resets the layers, the variables, the message,
    /// the outcome and finish(). The grid, the ground, the parameters, the phases, the step and the generator stay as
    /// they are.
    void clear();

    /// Writes a line in the chronicle, as in `addToChronicle({"The dam broke"})`.
    void addToChronicle(const ChronicleNote& note);

    /// Tells @p listener of births, hits and deaths until it is replaced. Pass null for no listener. The world doesn't
    /// own it.
    void setListener(WorldListener* listener);

private:
    friend struct detail::WorldAccess;

    struct Destroy {
        GRIDWORLD_EXPORT void operator()(detail::WorldCore* core) const;
    };

    Actor& addActor(Location location, const detail::ActorClass& actorClass, detail::ActorMaker make);
    /// The world's store for @p layer, which is added if there is none. The reference stays valid as others are added.
    detail::LayerStore& requireLayer(const AnyCellLayer& layer);
    /// Whether there may be blocked cells for updateCells() and forEachCell() to leave out.
    bool layersSkipBlockedCells() const;
    template <class T, class Update>
    void transformValidCells(detail::LayerStore& store, Update update) const;
    const std::vector<Actor*>& listPassing(detail::ActorTest test) const;
    int countPassing(detail::ActorTest test, Color side) const;
    double getNumber(const AnyCellLayer& layer, Location cell) const;
    void setNumber(const AnyCellLayer& layer, Location cell, double number);
    double getNumber(const AnyWorldVariable& variable) const;
    void setNumber(const AnyWorldVariable& variable, double number);

    std::unique_ptr<detail::WorldCore, Destroy> m_core;
};

}  // namespace gridworld

// The templates that are only declared above.
#include <gridworld/detail/world_inline.h>
