#include "history/twin_runs.h"

#include "core/layers.h"
#include "core/users_code.h"
#include "core/world_access.h"
#include "files/formats.h"
#include "sides/series.h"

#include <algorithm>
#include <span>

namespace gridworld::host {
namespace {

constexpr std::int64_t MAX_TWIN_STEPS = 5000;
constexpr std::int64_t MAX_TWIN_ACTS = 400'000;

/// Two copies of a world that take each step together.
class ExactTwins {
public:
    ExactTwins(const World& world, const Registry& registry, Digester::Scope scope)
        : m_one(world), m_other(world), m_registry(registry), m_digester(registry, scope) {}

    const World& world() const { return m_one; }

    /// @return The code that made the copies differ, or nothing if they are still equal.
    QStringList step() {
        QStringList phases = describeUsersPhases(m_one, m_registry);
        const std::span<Actor* const> turns = detail::WorldAccess::state(m_one).stepper.beginStep();
        const std::span<Actor* const> otherTurns = detail::WorldAccess::state(m_other).stepper.beginStep();
        if (!phases.isEmpty() && !areEqual()) {
            return phases;
        }
        const std::optional<QString> culprit = takeTurns(turns, otherTurns);
        if (culprit) {
            return {*culprit};
        }
        if (!areEqual()) {
            return m_digester.suspectsFor(m_digester.digestOf(m_one), m_other);
        }
        for (World* world : {&m_one, &m_other}) {
            detail::WorldAccess::state(*world).stepper.endStep();
            detail::WorldAccess::state(*world).actors.releaseRemoved();
        }
        if (!phases.isEmpty() && !areEqual()) {
            return phases;
        }
        return {};
    }

private:
    bool areEqual() { return m_digester.digestOf(m_one) == m_digester.digestOf(m_other); }

    /// Compares what is quick to compare after each turn: the two actors, and the worlds' generators and sizes.
    bool looksEqual(const Actor& one, const Actor& other) {
        if (m_one.getRandom() != m_other.getRandom() || m_one.getActorCount() != m_other.getActorCount()) {
            return false;
        }
        if (!one.isInGrid() || !other.isInGrid()) {
            return one.isInGrid() == other.isInGrid();
        }
        return m_digester.hashOf(one) == m_digester.hashOf(other);
    }

    /// @return The user's class whose turn was the first to go differently, if there is one.
    std::optional<QString> takeTurns(std::span<Actor* const> turns, std::span<Actor* const> otherTurns) {
        for (std::size_t index = 0; index < std::min(turns.size(), otherTurns.size()); ++index) {
            Actor& one = *turns[index];
            Actor& other = *otherTurns[index];
            const bool isChecked = m_digester.isUsers(one) && looksEqual(one, other);
            if (one.isInGrid()) {
                detail::WorldAccess::state(m_one).stepper.takeTurn(one);
            }
            if (other.isInGrid()) {
                detail::WorldAccess::state(m_other).stepper.takeTurn(other);
            }
            if (isChecked && !looksEqual(one, other)) {
                return typeName(typeid(one), m_registry);
            }
        }
        return std::nullopt;
    }

    World m_one;
    World m_other;
    const Registry& m_registry;
    Digester m_digester;
};

/// A copy of @p world in which the actors of @p classes have been saved and opened again.
World withActorsReopened(const World& world, const Registry& registry,
                         const std::vector<const std::type_info*>& classes) {
    const World reopened = worldFromBytes(bytesOfWorld(world, registry), QString(), registry);

    World mixed = world;
    const std::vector<Actor*> actors = mixed.getActors();
    const std::vector<const Actor*> copies = reopened.getActors();
    for (std::size_t index = 0; index < actors.size(); ++index) {
        Actor& actor = *actors[index];
        if (std::ranges::count(classes, &typeid(actor)) > 0) {
            detail::WorldAccess::state(mixed).actors.overwrite(actor, *copies.at(index));
        }
    }
    return mixed;
}

}  // namespace

TwinRun runExactTwins(const World& world, const Registry& registry, Digester::Scope scope) {
    ExactTwins twins(world, registry, scope);
    TwinRun run;
    try {
        for (std::int64_t acts = 0; run.steps < MAX_TWIN_STEPS && acts < MAX_TWIN_ACTS; ++run.steps) {
            run.culprits = twins.step();
            if (!run.culprits.isEmpty()) {
                break;
            }
            acts += weightOf(twins.world());
        }
    } catch (const Error&) {
        return run;  // The real run will report it, if it gets that far.
    }
    return run;
}

bool runsDifferentlyOnceSaved(const World& world, const Registry& registry,
                              const std::vector<const std::type_info*>& classes, std::int64_t steps) {
    World live = world;
    World saved = withActorsReopened(world, registry, classes);
    Digester digester(registry, Digester::Scope::UsersState);
    for (; steps > 0; --steps) {
        live.step();
        try {
            saved.step();
        } catch (const Error&) {
            return true;
        }
        if (digester.digestOf(live) != digester.digestOf(saved)) {
            return true;
        }
    }
    return false;
}

}  // namespace gridworld::host
