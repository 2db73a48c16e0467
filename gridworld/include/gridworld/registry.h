#pragma once

#include <gridworld/export.h>
#include <gridworld/registry_contents.h>

#include <QAnyStringView>

#include <functional>
#include <memory>

namespace gridworld {

/// Everything that users can ask for by name: types of actor, parameters, layers, variables, phases, measures,
/// distributions, rule sets, scenarios, terrains, kinds of ground and of grid, and actions for sides. The window and
/// the command line know only what is registered here.
///
/// Names are made of letters, digits, dots, hyphens and underscores. The `add` functions throw an Error if a name is
/// malformed or taken.
///
/// You may use a name that GridWorld uses itself. Yours then wins, and the built-in one is called `builtin.NAME`.
class GRIDWORLD_EXPORT Registry : public RegistryContents {
public:
    /// A registry with the framework's own Actor, Rock, Flower, Bug, Critter, `order`, three grids and six kinds of
    /// ground.
    Registry();

    /// Registers the class @p T, to be made by its default constructor.
    template <class T>
    ActorType& add(const QString& name) {
        if constexpr (!detail::checkActorClass<T>()) {
            std::abort();
        } else if constexpr (!std::is_default_constructible_v<T>) {
            static_assert(std::is_default_constructible_v<T>,
                          "This actor needs a public constructor with no arguments; is 'public:' missing? "
                          "Or say how to make one: "
                          "registry.add<MyBug>(\"MyBug\", [] { return MyBug(3); });");
            std::abort();
        } else {
            return add<T>(name, [] { return T(); });
        }
    }

    /// Registers the class @p T, to be made by @p factory, which returns one by value.
    template <class T, class Factory>
    ActorType& add(const QString& name, Factory factory) {
        if constexpr (!detail::checkActorClass<T>()) {
            std::abort();
        } else {
            static_assert(std::same_as<std::invoke_result_t<const Factory&>, T>,
                          "The factory must return the actor itself, like [] { return MyBug(3); }.");
            return addType(name, detail::actorClassOf<T>(),
                           [factory](void* memory) -> Actor* { return ::new (memory) T(factory()); });
        }
    }

    /// Lets files and commands say @p alias for the type called @p name.
    void addAlias(const QString& alias, const QString& name);

    /// Puts the entries that are added from now on into the family called @p title, such as "Empires".
    /// The window groups its lists by family. A plug-in starts in a family that is named after its file.
    void beginFamily(const QString& title);
    /// Shows @p parameter in the rules panel, accepts it after `--set`, and saves it with worlds.
    void addParameter(const AnyParameter& parameter);
    /// Gives a registered @p parameter a few plain words for the Rules panel to show in place of its name.
    void setLabel(const AnyParameter& parameter, const QString& label);
    /// Says that a registered @p parameter is read only while a scenario is set up, as a starting density is. Users who
    /// change it later are then told, or are offered a new set-up.
    void setForSetUpOnly(const AnyParameter& parameter);

    /// Makes a registered @p parameter the Strength slider on the card of each side, in worlds of its family. It must
    /// be a factor, for which 1 is the usual value.
    void setAsSideStrength(const AnyParameter& parameter);

    /// Lets a world that has @p layer be saved, and lets the window paint with it.
    void addLayer(const AnyCellLayer& layer);
    /// Lets a world that has set @p variable be saved, and offers the variable as a measure.
    void addVariable(const AnyWorldVariable& variable);
    /// Lets a world that has @p phase be saved.
    void addPhase(const StepPhase& phase);
    /// Shows and records @p measure in every world.
    void addMeasure(const WorldMeasure& measure);
    /// Shows and records @p measure only in worlds that have @p phase.
    void addMeasure(const WorldMeasure& measure, const StepPhase& phase);
    /// Offers a histogram of @p distribution in every world.
    void addDistribution(const WorldDistribution& distribution);
    /// Offers a histogram of @p distribution only in worlds that have @p phase.
    void addDistribution(const WorldDistribution& distribution, const StepPhase& phase);

    /// Adds values to the rule set of that name. Several families can add to the same one.
    void addRuleSet(RuleSet rules);
    /// Adds a scenario.
    void addScenario(Scenario scenario);
    /// Makes @p type a part of the registered scenario called @p name. The scenario's preset in GridGenerator gives it
    /// the chance @p perCell, and @p setUp places it once the rest of the scenario is set up.
    void addToScenario(QAnyStringView name, const ActorType& type, double perCell,
                       std::function<void(World& world)> setUp);

    /// Adds a scenario for @p game. A world that starts from it gets the game's hooks, even after it is saved and
    /// opened.
    void addGame(const GridGame& game);

    /// Adds a terrain.
    void addTerrain(Terrain terrain);
    /// Gives @p kind a brush in the window, and lets it be in saved worlds and text maps.
    /// @throws Error unless its symbol is a visible ASCII character that no other kind of yours has.
    void addGroundKind(const GroundKind& kind);

    /// Adds a button to the card of each side.
    void addSideAction(SideAction action);

    /// Adds a kind of grid.
    void addGridKind(GridKind kind);

    /// Adds a @p step to prepareWorld(). It may be called many times for one world.
    void addPreparation(std::function<void(World& world)> step);

    /// Lets registered code adapt @p world to the actors that have been put in it. Scenarios, GridGenerator, actor
    /// tables and the window's tools all call it. Opening a saved world doesn't, so that it runs on as it did.
    void prepareWorld(World& world) const;

    /// Marks all that is registered so far as built in, so that later registrations may take its names. A built-in
    /// scenario goes on using the built-in types.
    void markAsBuiltIn();

    /// Gives @p parameters the values of the rule set called @p name.
    void applyRuleSet(QAnyStringView name, Parameters& parameters) const;

    /// Fills the empty @p world, whatever its shape, with the scenario called @p name, its terrain and its rules.
    /// The world gets the scenario's land unless it has ground already.
    void setUpScenario(QAnyStringView name, World& world) const;

private:
    friend struct detail::WorldAccess;

    ActorType& addType(const QString& name, const detail::ActorClass& actorClass, ActorType::Factory factory);
    void claimTypeName(const QString& name);
    void claimMeasureName(const QString& name);
    ParameterEntry& entryOf(const AnyParameter& parameter);
    template <class Entry, class Declaration>
    Entry& append(std::deque<Entry>& entries, Declaration declaration);

    /// The registry as it was at the last markAsBuiltIn(). Built-in scenarios are set up with it.
    std::shared_ptr<const Registry> m_builtIn;
    QString m_currentFamily;
    std::vector<std::function<void(World&)>> m_preparations;
};

}  // namespace gridworld
