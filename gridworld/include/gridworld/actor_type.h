#pragma once

#include <gridworld/detail/actor_class.h>
#include <gridworld/export.h>
#include <gridworld/location.h>
#include <gridworld/registry_entry.h>

#include <QString>
#include <QStringList>

#include <functional>

namespace gridworld {

class Grid;
class World;

/// A registered class of actor. It lets the window, files and the command line create actors by name. Registry::add()
/// returns it, so that the setters can be chained.
class GRIDWORLD_EXPORT ActorType : public RegistryEntry {
public:
    /// The name in menus, files and commands.
    const QString& getName() const { return m_name; }

    /// The C++ class, as in `world.countOfType(type.getClass())`.
    const std::type_info& getClass() const { return *m_class->type; }

    /// Whether its class is derived from StackableActor.
    bool isStackable() const { return m_class->isStackable; }

    /// A sentence for the palette and `gridworld-cli types`.
    const QString& getDescription() const { return m_description; }
    /// Sets the sentence that getDescription() returns.
    ActorType& setDescription(const QString& description);

    /// Further names that files and commands may use.
    const QStringList& getAliases() const { return m_aliases; }

    /// Whether actors of this type are strongholds, like a fortress. Strongholds mark their side's territory, their
    /// loss is listed in the chronicle, and GridGenerator gives each one a colour of its own.
    bool isStronghold() const { return m_stronghold; }
    /// Sets whether actors of this type are strongholds.
    ActorType& setStronghold(bool stronghold = true);

    /// The name of the Terrain that the GridGenerator dialog proposes for this type, or empty.
    const QString& getTerrain() const { return m_terrain; }
    /// Sets the name that getTerrain() returns.
    ActorType& setTerrain(const QString& name);

    /// Whether a GridGenerator may put an actor of this type in @p cell. By default it may put one anywhere.
    bool isInHabitat(const Grid& grid, Location cell) const { return !m_habitat || m_habitat(grid, cell); }

    /// Sets the test that isInHabitat() makes.
    ActorType& setHabitat(std::function<bool(const Grid& grid, Location cell)> habitat) {
        m_habitat = std::move(habitat);
        return *this;
    }

    /// Makes an actor of this type at @p location in @p world, as World::add() does.
    /// @param world The world that will own it.
    /// @param location Its cell.
    /// @param prepare If set, it is called with the new actor before that enters the grid.
    /// @throws ActError if the actor's constructor or Actor::addedToWorld() throws.
    Actor& place(World& world, Location location, const std::function<void(Actor&)>& prepare = {}) const;

private:
    friend class Registry;
    friend struct detail::WorldAccess;

    using Factory = std::function<Actor*(void* memory)>;

    ActorType(QString name, const detail::ActorClass& actorClass, Factory factory);

    QString m_name;
    QString m_description;
    QStringList m_aliases;
    QString m_terrain;
    bool m_stronghold = false;
    std::function<bool(const Grid&, Location)> m_habitat;
    const detail::ActorClass* m_class;
    Factory m_factory;
};

}  // namespace gridworld
