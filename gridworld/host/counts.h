#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <optional>
#include <vector>

// Functions that count the actors of a world by side and by type.
namespace gridworld::detail {

/// The number of actors of one type on one side.
struct TypeCount {
    std::optional<Color> side;  ///< Unset for actors that belong to no side, such as rocks.
    QString type;               ///< The result of typeName().
    int count = 0;
};

/// The name under which a class is registered, or its C++ name if it isn't registered.
GRIDWORLD_EXPORT QString typeName(const std::type_info& type, const Registry& registry);

/// Returns every count above zero, sorted by side (actors with no side first) and then by type name. Only the first
/// call for a world has to visit its actors, so later calls are quick.
GRIDWORLD_EXPORT std::vector<TypeCount> countBySideAndType(const World& world, const Registry& registry);

/// The number of actors on one side.
struct SideCount {
    Color side;
    int actors = 0;

    friend bool operator==(const SideCount& left, const SideCount& right) = default;
};

/// The sides with the most actors, largest first, up to @p maxSides of them. Ties are ordered by colour.
GRIDWORLD_EXPORT std::vector<SideCount> strongestSides(const World& world, std::size_t maxSides);

/// The number of actors of one class.
struct ClassCount {
    const std::type_info* type = nullptr;
    int actors = 0;
};

/// The count of each class that has any actors.
GRIDWORLD_EXPORT std::vector<ClassCount> countByClass(const World& world);

}  // namespace gridworld::detail
