#pragma once

// Internal: installed only because templates need it. It may change in any release.

#include <gridworld/stackable_actor.h>

#include <cstdlib>
#include <new>
#include <type_traits>
#include <typeinfo>

namespace gridworld {
class Bug;
}

namespace gridworld::detail {

using IndexMaker = void (*)(WorldCore& world);

/// What a world has to know of a C++ class in order to store, copy and inspect its objects.
struct ActorClass {
    const std::type_info* type;
    const QMetaObject* metaObject;  ///< The class's own, or that of its nearest base with Q_GADGET.
    bool hasOwnMetaObject;          ///< Whether the class itself has Q_GADGET.
    std::size_t size;
    std::size_t alignment;
    Actor* (*copy)(void* memory, const Actor& original);
    void (*act)(Actor& actor);
    void* (*destroy)(Actor& actor);  ///< Returns the address of the memory that the actor occupied.
    IndexMaker addIndex;  ///< Gives a world the index that this class needs. It is null if the class needs none.
    bool isStackable;
    bool hasTurnGroup;  ///< Whether it overrides Actor::getTurnGroup().
};

GRIDWORLD_EXPORT void addSideTable(WorldCore& world);

/// Only a class that overrides Actor::holdsSide() can have a side, so a world with no such class keeps no sides.
template <class T>
constexpr IndexMaker indexMakerFor() {
    if constexpr (requires { requires std::is_same_v<decltype(&T::holdsSide), bool (Actor::*)() const>; }) {
        return nullptr;
    } else {
        return addSideTable;
    }
}

template <class T>
concept OverridesTurnGroup = !requires {
    requires std::is_same_v<decltype(&T::getTurnGroup), int (Actor::*)() const>;
};

// An override that is ported from Java without its `const` or `&` only hides the base class's function, and is never
// called. This macro catches that mistake: it fails if the call `attempt` compiles for T but T's function has another
// signature.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of declarations.
#define GRIDWORLD_CHECK_OVERRIDE(Base, Result, function, signature, attempt)              \
    static_assert(                                                                        \
        !(std::is_base_of_v<Base, T> &&                                                   \
          requires(T & actor, Location & cell, Color & color, Hit & hit) { attempt; }) || \
            requires { static_cast<Result(T::*) signature>(&T::function); },              \
        "GridWorld would never call this. Declare it '" #Result " " #function #signature " override'.")
// NOLINTEND(bugprone-macro-parentheses)

template <class T>
constexpr void checkOverrides() {
    // clang-format off
    GRIDWORLD_CHECK_OVERRIDE(Actor, void, act, (), actor.act());
    GRIDWORLD_CHECK_OVERRIDE(Actor, int, getTurnGroup, () const, actor.getTurnGroup());
    GRIDWORLD_CHECK_OVERRIDE(Actor, void, setColor, (Color color), actor.setColor(color));
    GRIDWORLD_CHECK_OVERRIDE(Actor, void, takeHit, (const Hit& hit), actor.takeHit(hit));
    GRIDWORLD_CHECK_OVERRIDE(Actor, bool, holdsSide, () const, actor.holdsSide());
    GRIDWORLD_CHECK_OVERRIDE(Actor, Appearance, getAppearance, () const, actor.getAppearance());
    GRIDWORLD_CHECK_OVERRIDE(Actor, QString, toString, () const, actor.toString());
    GRIDWORLD_CHECK_OVERRIDE(Bug, bool, canMove, () const, actor.canMove());
    GRIDWORLD_CHECK_OVERRIDE(Critter, ActorList, getActors, () const, actor.getActors());
    GRIDWORLD_CHECK_OVERRIDE(Critter, void, processActors, (const ActorList& actors), &T::processActors);
    GRIDWORLD_CHECK_OVERRIDE(Critter, LocationList, getMoveLocations, () const, actor.getMoveLocations());
    GRIDWORLD_CHECK_OVERRIDE(Critter, Location, selectMoveLocation, (const LocationList& locations),
                             &T::selectMoveLocation);
    GRIDWORLD_CHECK_OVERRIDE(Critter, void, makeMove, (Location location), actor.makeMove(cell));
    // clang-format on
}

#undef GRIDWORLD_CHECK_OVERRIDE

/// Its result is a pointer to the class that declares @p member. It is used only in decltype.
template <class Type, class Class>
Class* declarerOf(Type Class::*member);

/// Whether one result of declarerOf() is further down the line of inheritance than the other.
template <class Lower, class Higher>
concept IsDeclaredBelow = !std::is_convertible_v<Higher, Lower>;

// A function whose name is nearly that of one of GridWorld's is never called either. This macro fails if T has a
// function called `typo` with the same arguments and result. It may be a helper if its class overrides the real
// function, so then it passes.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.
#define GRIDWORLD_CHECK_SPELLING(function, typo, arguments)                                               \
    static_assert(                                                                                        \
        !requires(T & actor, ActorList & actors, LocationList & cells, Location & cell, Hit & hit) {      \
            requires std::is_same_v<decltype(actor.typo arguments), decltype(actor.function arguments)>;  \
            requires IsDeclaredBelow<decltype(declarerOf(&T::typo)), decltype(declarerOf(&T::function))>; \
        },                                                                                                \
        "GridWorld would never call " #typo "(). Name it " #function "(), and write 'override' after it.")
// NOLINTEND(bugprone-macro-parentheses)

template <class T>
constexpr void checkSpelling() {
    GRIDWORLD_CHECK_SPELLING(act, Act, ());
    GRIDWORLD_CHECK_SPELLING(act, ACT, ());
    GRIDWORLD_CHECK_SPELLING(takeHit, TakeHit, (hit));
    GRIDWORLD_CHECK_SPELLING(getAppearance, GetAppearance, ());
    GRIDWORLD_CHECK_SPELLING(getAppearance, getAppearence, ());
    GRIDWORLD_CHECK_SPELLING(getAppearance, getApperance, ());
    GRIDWORLD_CHECK_SPELLING(canMove, CanMove, ());
    GRIDWORLD_CHECK_SPELLING(canMove, canmove, ());
    GRIDWORLD_CHECK_SPELLING(getActors, GetActors, ());
    GRIDWORLD_CHECK_SPELLING(getActors, getActor, ());
    GRIDWORLD_CHECK_SPELLING(processActors, ProcessActors, (actors));
    GRIDWORLD_CHECK_SPELLING(processActors, processActor, (actors));
    GRIDWORLD_CHECK_SPELLING(processActors, proccessActors, (actors));
    GRIDWORLD_CHECK_SPELLING(getMoveLocations, GetMoveLocations, ());
    GRIDWORLD_CHECK_SPELLING(getMoveLocations, getMoveLocation, ());
    GRIDWORLD_CHECK_SPELLING(selectMoveLocation, SelectMoveLocation, (cells));
    GRIDWORLD_CHECK_SPELLING(selectMoveLocation, selectMoveLocations, (cells));
    GRIDWORLD_CHECK_SPELLING(makeMove, MakeMove, (cell));
}

#undef GRIDWORLD_CHECK_SPELLING

/// Whether a world can hold a T. If not, a static_assert explains why. Callers then skip their own code, so that
/// further compiler errors don't hide that message.
template <class T>
constexpr bool checkActorClass() {
    if constexpr (!std::derived_from<T, Actor>) {
        static_assert(std::derived_from<T, Actor>,
                      "This class is not an Actor. Declare it like 'class MyBug : public gridworld::Bug'.");
        return false;
    } else if constexpr (std::is_abstract_v<T>) {
        static_assert(!std::is_abstract_v<T>,
                      "This actor's class is abstract. Override its pure virtual functions, or use a subclass.");
        return false;
    } else {
        static_assert(std::is_copy_constructible_v<T>,
                      "An actor must be copyable, so that its world can be rewound. Use plain values as "
                      "members, not unique_ptr or streams.");
        checkOverrides<T>();
        checkSpelling<T>();
        return std::is_copy_constructible_v<T>;
    }
}

/// Whether T itself has Q_GADGET. The macro declares this function. If T only inherits it, the pointer's type names the
/// base.
template <class T>
concept HasOwnGadget = std::same_as<decltype(&T::qt_check_for_QGADGET_macro), void (T::*)()>;

template <class T>
Actor* copyAs(void* memory, const Actor& original) {
    return ::new (memory) T(static_cast<const T&>(original));
}

/// `actor.act()`, for an @p actor whose class is exactly T.
template <class T>
void actAs(Actor& actor) {
    if constexpr (requires(T & exact) { exact.T::act(); }) {
        static_cast<T&>(actor).T::act();
    } else {
        actor.act();  // T has made it private.
    }
}

template <class T>
void* destroyAs(Actor& actor) {
    void* const memory = &static_cast<T&>(actor);
    actor.~Actor();
    return memory;
}

/// Returns the description of T. The symbol is hidden so that the dynamic loader never shares it between two plug-ins.
template <class T>
Q_DECL_HIDDEN const ActorClass& actorClassOf() {
    static const ActorClass description{&typeid(T),
                                        &T::staticMetaObject,
                                        HasOwnGadget<T>,
                                        sizeof(T),
                                        alignof(T),
                                        copyAs<T>,
                                        actAs<T>,
                                        destroyAs<T>,
                                        indexMakerFor<T>(),
                                        std::is_base_of_v<StackableActor, T>,
                                        OverridesTurnGroup<T>};
    return description;
}

/// A non-owning reference to a function that constructs an actor in the memory that it is given.
class ActorMaker {
public:
    template <class Function>
    explicit ActorMaker(const Function* function)
        : m_function(function), m_call([](const void* callee, void* memory) -> Actor* {
              return (*static_cast<const Function*>(callee))(memory);
          }) {}

    Actor* operator()(void* memory) const { return m_call(m_function, memory); }

private:
    const void* m_function;
    Actor* (*m_call)(const void*, void*);
};

}  // namespace gridworld::detail
