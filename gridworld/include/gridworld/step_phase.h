#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <utility>

namespace gridworld {

class World;

namespace detail {
struct WorldAccess;
}

/// A rule for the whole world, which runs once in every step of a world that has it. See World::addPhase() and
/// Actor::getRequiredPhases(). It must keep no state outside the world, or runs can't be rewound.
/// @code
/// inline const StepPhase drying{"farm.drying", StepPhase::AfterActors, "The mud dries a little.", [](World& world) {
///     world.updateCells(mud, [](int depth) { return std::max(depth - 1, 0); });
/// }};
/// registry.addPhase(drying);
/// @endcode
class StepPhase {
public:
    /// When a phase runs. Phases with the same timing run in the order in which the world got them.
    enum Timing : std::uint8_t {
        BeforeActors,  ///< Before the first actor's turn. An actor that it adds acts in the same step.
        AfterActors,   ///< After the last actor's turn.
    };

    /// A phase that calls @p rule.
    StepPhase(QString name, Timing timing, QString description, std::function<void(World& world)> rule)
        : m_identity(name + u' ' + description),
          m_name(std::move(name)),
          m_description(std::move(description)),
          m_timing(timing),
          m_rule(std::move(rule)) {}

    /// Its name in files and messages.
    const QString& getName() const { return m_name; }
    /// A sentence that explains it to users.
    const QString& getDescription() const { return m_description; }
    /// When it runs.
    Timing getTiming() const { return m_timing; }
    /// Applies the rule to @p world once. World::step() calls this.
    void run(World& world) const { m_rule(world); }

    /// Whether @p other was declared with the same name and description.
    bool isSameAs(const StepPhase& other) const { return m_identity == other.m_identity; }

private:
    friend struct detail::WorldAccess;

    QString m_identity;
    QString m_name;
    QString m_description;
    Timing m_timing;
    std::function<void(World& world)> m_rule;
};

}  // namespace gridworld
