#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <optional>
#include <vector>

// The numbers of actors by side and by type.
namespace gridworld::detail {

/// The number of actors of one type on one side.
struct TypeCount {
    std::optional<Color> side;  ///< Unset for actors that hold none, such as rocks.
    QString type;               ///< What typeName() gives.
    int count = 0;
};

/// The registered name of a class, or the class's own if it has none.
GRIDWORLD_EXPORT QString typeName(const std::type_info& type, const Registry& registry);

/// Every count above zero, by side (none first) and then by the name of the type. Only a world's first call
/// visits its actors.
GRIDWORLD_EXPORT std::vector<TypeCount> countBySideAndType(const World& world, const Registry& registry);

/// The number of actors on one side.
struct SideCount {
    Color side;
    int actors = 0;

    friend bool operator==(const SideCount& left, const SideCount& right) = default;
};

/// The @p most strongest sides, strongest first and then by colour.
GRIDWORLD_EXPORT std::vector<SideCount> strongestSides(const World& world, std::size_t most);

}  // namespace gridworld::detail
