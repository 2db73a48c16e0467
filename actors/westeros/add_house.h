#pragma once

#include "house.h"

#include <gridworld/export.h>
#include <gridworld/registry.h>

#include <concepts>

namespace westeros {

/// @cond INTERNAL
GRIDWORLD_ACTORS_EXPORT void joinWesteros(gridworld::Registry& registry, gridworld::ActorType& type,
                                          const House& sample);

/// Whether @p T has the type of @p Inherited, but for its class.
template <class T, class Inherited>
constexpr bool IS_SAME_METHOD = false;
template <class Class, class Signature>
constexpr bool IS_SAME_METHOD<Signature Class::*, Signature House::*> = true;

/// A method with the right name and another signature would never be called.
#define WESTEROS_CHECK_SIGNATURE(method, declaration)                                                               \
    if constexpr (requires { &T::method; }) {                                                                       \
        static_assert(IS_SAME_METHOD<decltype(&T::method), decltype(&House::method)>,                               \
                      "This house's " #method " would never be called. Declare it as '" declaration " override'."); \
    }

template <class T>
constexpr void checkSignatures() {
    WESTEROS_CHECK_SIGNATURE(move, "void move()")
    WESTEROS_CHECK_SIGNATURE(collidesWithHouse, "bool collidesWithHouse(const House& other) const")
    WESTEROS_CHECK_SIGNATURE(canReproduceWithHouse, "bool canReproduceWithHouse(const House& other) const")
    WESTEROS_CHECK_SIGNATURE(canHarmHouse, "bool canHarmHouse(const House& other) const")
    WESTEROS_CHECK_SIGNATURE(harmHouse, "void harmHouse(House& other)")
    WESTEROS_CHECK_SIGNATURE(isOld, "bool isOld() const")
    WESTEROS_CHECK_SIGNATURE(isDead, "bool isDead() const")
    WESTEROS_CHECK_SIGNATURE(die, "void die()")
}
#undef WESTEROS_CHECK_SIGNATURE
/// @endcond

/// Registers the house @p T as Registry::add() does, and makes it one of the houses of the `westeros` scenario. It
/// starts there with as many members as each of the six. GridGenerator and `--populate` place it only in its homeland.
/// @throws Error if the name is taken, or one of the six has its colour.
template <std::derived_from<House> T>
gridworld::ActorType& addHouse(gridworld::Registry& registry, const QString& name) {
    checkSignatures<T>();
    gridworld::ActorType& type = registry.add<T>(name);
    joinWesteros(registry, type, T());
    return type;
}

}  // namespace westeros
