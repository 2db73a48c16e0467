#pragma once

#include <gridworld/export.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QMetaProperty>
#include <QStringList>

#include <cstddef>
#include <cstdint>
#include <map>
#include <typeinfo>
#include <vector>

namespace gridworld::host {

/// Hashes of a world's state, which show whether two runs have come to the same world. They mean nothing to another
/// process.
struct WorldDigest {
    struct ClassHash {
        const std::type_info* type = nullptr;
        std::size_t hash = 0;

        friend bool operator==(const ClassHash& left, const ClassHash& right) = default;
    };

    std::size_t whole = 0;
    std::vector<ClassHash> usersClasses{};  ///< They help to tell whose code made the difference.

    friend bool operator==(const WorldDigest& left, const WorldDigest& right) { return left.whole == right.whole; }
};

/// Takes the digests of worlds whose classes belong to one registry.
class GRIDWORLD_EXPORT Digester {
public:
    /// Every digest covers the generator, the layers, the ground, the variables, the alliances, and each actor's class,
    /// cell, colour and direction. The scope says what it covers besides.
    enum class Scope : std::uint8_t {
        Results,     ///< The measures. A sweep's row shows nothing else.
        UsersState,  ///< The message, and the properties of users' classes.
        SavedState,  ///< The message, the parameters and the properties of all classes.
    };

    /// @p registry must outlive the digester.
    Digester(const Registry& registry, Scope scope) : m_registry(registry), m_scope(scope) {}

    WorldDigest digestOf(const World& world);
    /// @p actor must be in a grid.
    std::size_t hashOf(const Actor& actor);
    bool isUsers(const Actor& actor) { return factsOf(actor).isUsers; }

    /// Names the users' classes whose actors differ between @p expected and @p world. If none do, it names all the
    /// users' classes and phases that the world has.
    QStringList suspectsFor(const WorldDigest& expected, const World& world);

private:
    struct ClassFacts {
        std::size_t nameHash = 0;
        bool isUsers = false;
        std::vector<QMetaProperty> properties{};
    };

    const ClassFacts& factsOf(const Actor& actor);
    std::size_t hashBesidesActors(const World& world) const;

    const Registry& m_registry;
    Scope m_scope;
    std::map<const std::type_info*, ClassFacts> m_classes;
};

}  // namespace gridworld::host
