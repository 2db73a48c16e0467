#pragma once

#include <gridworld/actor_type.h>
#include <gridworld/cell_layer.h>
#include <gridworld/export.h>
#include <gridworld/grid_game.h>
#include <gridworld/grid_shape.h>
#include <gridworld/ground_kind.h>
#include <gridworld/parameters.h>
#include <gridworld/scenario.h>
#include <gridworld/side_action.h>
#include <gridworld/step_phase.h>
#include <gridworld/terrain.h>
#include <gridworld/world_measure.h>
#include <gridworld/world_variable.h>

#include <QAnyStringView>

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <typeinfo>
#include <vector>

namespace gridworld {

/// A named set of values for parameters, for `--rules`.
struct RuleSet {
    QString name;                                       ///< The word after `--rules`.
    std::function<void(Parameters& parameters)> apply;  ///< Sets its values.
};

/// Everything that users can ask for by name: types of actor, parameters, layers, variables, phases, measures, rule
/// sets, scenarios, terrains, kinds of ground and of grid, and actions for sides. The window and the command line know
/// only what is registered here.
///
/// Names are made of letters, digits, dots, hyphens and underscores. Matching ignores letter case, spaces, hyphens and
/// underscores, so "foot soldier" finds FootSoldier. The `add` functions throw an Error if a name is malformed or
/// taken; the `get` functions throw one that suggests the nearest name.
///
/// You may use a name that GridWorld uses itself. Yours then wins, and the built-in one is called `builtin.NAME`.
class GRIDWORLD_EXPORT Registry {
public:
    /// A registry with the framework's own Actor, Rock, Flower, Bug, Critter, `order`, three grids and five kinds of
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

    /// Puts the types and parameters that are added from now on into the family called @p title, such as "Empires".
    /// The window groups its lists by family. A plug-in starts in a family that is named after its file.
    void beginFamily(const QString& title);
    /// Shows @p parameter in the rules panel, accepts it after `--set`, and saves it with worlds.
    void addParameter(const AnyParameter& parameter);
    /// Gives a registered @p parameter a few plain words for the Rules panel to show in place of its name.
    void setLabel(const AnyParameter& parameter, const QString& label);
    /// Says that a registered @p parameter is read only while a scenario is set up, as a starting density is. Users who
    /// change it later are then told, or are offered a new set-up.
    void setForSetUpOnly(const AnyParameter& parameter);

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

    /// Adds an item to the menu of each side.
    void addSideAction(SideAction action);

    /// Adds a kind of grid.
    void addGridKind(GridKind kind);

    /// Marks all that is registered so far as built in, so that later registrations may take its names. A built-in
    /// scenario goes on using the built-in types.
    void markAsBuiltIn();

    /// The types, in the order of registration.
    const std::deque<ActorType>& getTypes() const { return m_types; }
    /// The parameters, in the order of registration.
    const std::vector<AnyParameter>& getParameters() const { return m_parameters; }
    /// The label that setLabel() gave @p parameter, or empty.
    QString getLabel(const AnyParameter& parameter) const;
    /// The family in which @p parameter was registered, or empty.
    QString getFamily(const AnyParameter& parameter) const;
    /// Whether setForSetUpOnly() has been called for @p parameter.
    bool isForSetUpOnly(const AnyParameter& parameter) const;
    /// The layers, in the order of registration.
    const std::vector<AnyCellLayer>& getLayers() const { return m_layers; }
    /// The variables, in the order of registration.
    const std::vector<AnyWorldVariable>& getVariables() const { return m_variables; }
    /// The phases, in the order of registration.
    const std::vector<StepPhase>& getPhases() const { return m_phases; }
    /// The measures, in the order of registration.
    const std::vector<WorldMeasure>& getMeasures() const { return m_measures; }
    /// The names of the rule sets.
    QStringList getRuleSetNames() const;
    /// The scenarios, in the order of registration.
    const std::vector<Scenario>& getScenarios() const { return m_scenarios; }
    /// The game that @p world started from, or null.
    const GridGame* findGame(const World& world) const;

    /// The terrains, in the order of registration.
    const std::vector<Terrain>& getTerrains() const { return m_terrains; }
    /// The kinds of ground, in the order of registration. Plain is the first.
    const std::vector<GroundKind>& getGroundKinds() const { return m_groundKinds; }
    /// The actions for sides, in the order of registration.
    const std::vector<SideAction>& getSideActions() const { return m_sideActions; }
    /// The kinds of grid, in the order of registration.
    const std::vector<GridKind>& getGridKinds() const { return m_gridKinds; }

    /// The type with this name or alias, or null.
    const ActorType* findType(QAnyStringView name) const;
    /// The type of exactly this class, as in `findType(typeid(*actor))`, or null.
    const ActorType* findType(const std::type_info& type) const;

    /// The type with this name or alias.
    const ActorType& getType(QAnyStringView name) const;
    /// The parameter with this name.
    const AnyParameter& getParameter(QAnyStringView name) const;
    /// The scenario with this name.
    const Scenario& getScenario(QAnyStringView name) const;
    /// The terrain with this name.
    const Terrain& getTerrain(QAnyStringView name) const;
    /// The kind of grid with this name.
    const GridKind& getGridKind(QAnyStringView name) const;

    /// Gives @p parameters the values of the rule set called @p name.
    void applyRuleSet(QAnyStringView name, Parameters& parameters) const;

    /// Fills the empty @p world, whatever its shape, with the scenario called @p name, its terrain and its rules.
    /// The world gets the scenario's land unless it has ground already.
    void setUpScenario(QAnyStringView name, World& world) const;

private:
    friend struct detail::WorldAccess;

    struct ParameterFacts {
        QString label;
        QString family;
        bool isForSetUpOnly = false;
    };

    ActorType& addType(const QString& name, const detail::ActorClass& actorClass, ActorType::Factory factory);

    std::optional<std::size_t> indexOf(const AnyParameter& parameter) const;
    ParameterFacts& factsToChange(const AnyParameter& parameter);
    void freeTypeName(const QString& name);
    void setUpAsDeclared(const Scenario& scenario, World& world) const;
    template <class Entry>
    void freeName(std::vector<Entry> Registry::*list, QStringView noun, const QString& name);
    template <class Entry>
    void addNamed(std::vector<Entry> Registry::*list, QStringView noun, Entry entry);

    /// The registry as it was at the last markAsBuiltIn(). Each of its lists is the start of the same list here.
    std::shared_ptr<const Registry> m_builtIn;
    QString m_currentFamily;
    std::deque<ActorType> m_types;
    std::vector<AnyParameter> m_parameters;
    std::vector<ParameterFacts> m_parameterFacts;  ///< One for each parameter.
    std::vector<AnyCellLayer> m_layers;
    std::vector<AnyWorldVariable> m_variables;
    std::vector<StepPhase> m_phases;
    QStringList m_phaseFamilies;  ///< One for each phase.
    std::vector<WorldMeasure> m_measures;
    std::vector<std::optional<StepPhase>> m_measurePhases;  ///< One for each measure.
    std::vector<RuleSet> m_ruleSets;
    std::vector<Scenario> m_scenarios;
    /// What addToScenario() was given, by the position of the scenario.
    std::vector<std::pair<std::size_t, std::function<void(World&)>>> m_scenarioAdditions;
    std::vector<GridGame> m_games;
    std::vector<Terrain> m_terrains;
    std::vector<GridKind> m_gridKinds;
    std::vector<GroundKind> m_groundKinds;
    std::vector<SideAction> m_sideActions;
};

}  // namespace gridworld
