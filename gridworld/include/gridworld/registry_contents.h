#pragma once

#include <gridworld/actor_type.h>
#include <gridworld/cell_layer.h>
#include <gridworld/export.h>
#include <gridworld/grid_game.h>
#include <gridworld/grid_shape.h>
#include <gridworld/ground_kind.h>
#include <gridworld/parameters.h>
#include <gridworld/registry_entry.h>
#include <gridworld/scenario.h>
#include <gridworld/side_action.h>
#include <gridworld/step_phase.h>
#include <gridworld/terrain.h>
#include <gridworld/world_distribution.h>
#include <gridworld/world_measure.h>
#include <gridworld/world_variable.h>

#include <QAnyStringView>

#include <deque>
#include <functional>
#include <optional>
#include <typeinfo>
#include <vector>

namespace gridworld {

/// A named set of values for parameters, for `--rules`.
struct RuleSet {
    QString name;                                       ///< The word after `--rules`.
    std::function<void(Parameters& parameters)> apply;  ///< Sets its values.
};

/// A registered parameter.
struct ParameterEntry : Registered<AnyParameter> {
    using Registered::Registered;

    bool isForSetUpOnly = false;  ///< See Registry::setForSetUpOnly().
    bool isSideStrength = false;  ///< See Registry::setAsSideStrength().
};

/// A registered measure.
struct MeasureEntry : Registered<WorldMeasure> {
    using Registered::Registered;

    std::optional<StepPhase> phase;  ///< If it is set, the measure is shown only in worlds that have this phase.
};

/// A registered distribution.
struct DistributionEntry : Registered<WorldDistribution> {
    using Registered::Registered;

    std::optional<StepPhase> phase;  ///< If it is set, the distribution is shown only in worlds that have this phase.
};

/// A registered scenario.
struct ScenarioEntry : Registered<Scenario> {
    using Registered::Registered;

    std::vector<std::function<void(World& world)>> additions;  ///< See Registry::addToScenario().
    std::optional<GridGame> game;                              ///< See Registry::addGame().
};

/// Lists and finds the entries of a Registry. Each list is in the order of registration.
///
/// Matching a name ignores letter case, spaces, hyphens and underscores, so "foot soldier" finds FootSoldier. A `get`
/// function that takes a name throws an Error that suggests the nearest one.
class GRIDWORLD_EXPORT RegistryContents {
public:
    /// The types of actor.
    const std::deque<ActorType>& getTypes() const { return m_types; }
    /// The parameters.
    const std::deque<ParameterEntry>& getParameters() const { return m_parameters; }
    /// The layers.
    const EntryList<AnyCellLayer>& getLayers() const { return m_layers; }
    /// The variables.
    const EntryList<AnyWorldVariable>& getVariables() const { return m_variables; }
    /// The phases.
    const EntryList<StepPhase>& getPhases() const { return m_phases; }
    /// The measures.
    const std::deque<MeasureEntry>& getMeasures() const { return m_measures; }
    /// The distributions.
    const std::deque<DistributionEntry>& getDistributions() const { return m_distributions; }
    /// The rule sets. Several may have the same name.
    const EntryList<RuleSet>& getRuleSets() const { return m_ruleSets; }
    /// The scenarios.
    const std::deque<ScenarioEntry>& getScenarios() const { return m_scenarios; }
    /// The terrains.
    const EntryList<Terrain>& getTerrains() const { return m_terrains; }
    /// The kinds of ground. Plain is the first.
    const EntryList<GroundKind>& getGroundKinds() const { return m_groundKinds; }
    /// The buttons on a side's card.
    const EntryList<SideAction>& getSideActions() const { return m_sideActions; }
    /// The kinds of grid.
    const EntryList<GridKind>& getGridKinds() const { return m_gridKinds; }

    /// The type with this name or alias, or null.
    const ActorType* findType(QAnyStringView name) const;
    /// The type of exactly this class, as in `findType(typeid(*actor))`, or null.
    const ActorType* findType(const std::type_info& type) const;

    /// The type with this name or alias.
    const ActorType& getType(QAnyStringView name) const;
    /// The parameter with this name.
    const ParameterEntry& getParameter(QAnyStringView name) const;
    /// The scenario with this name.
    const ScenarioEntry& getScenario(QAnyStringView name) const;
    /// The terrain with this name.
    const Terrain& getTerrain(QAnyStringView name) const;
    /// The kind of grid with this name.
    const GridKind& getGridKind(QAnyStringView name) const;

private:
    friend class Registry;

    std::deque<ActorType> m_types;
    std::deque<ParameterEntry> m_parameters;
    EntryList<AnyCellLayer> m_layers;
    EntryList<AnyWorldVariable> m_variables;
    EntryList<StepPhase> m_phases;
    std::deque<MeasureEntry> m_measures;
    std::deque<DistributionEntry> m_distributions;
    EntryList<RuleSet> m_ruleSets;
    std::deque<ScenarioEntry> m_scenarios;
    EntryList<Terrain> m_terrains;
    EntryList<GroundKind> m_groundKinds;
    EntryList<SideAction> m_sideActions;
    EntryList<GridKind> m_gridKinds;
};

}  // namespace gridworld
