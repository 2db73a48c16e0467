#pragma once

#include <gridworld/declared_value.h>
#include <gridworld/export.h>

#include <QAnyStringView>
#include <QString>
#include <QStringList>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace gridworld {

class StepPhase;

/// Whether one side may have a value of its own.
enum class ParameterScope : std::uint8_t {
    Side,   ///< Each colour may override the world's value.
    World,  ///< One value holds for everyone.
};

/// A Parameter of any type, as the rules panel, files and the command line see it.
class GRIDWORLD_EXPORT AnyParameter : public DeclaredValue {
public:
    /// Whether sides may override it.
    ParameterScope getScope() const { return m_scope; }

protected:
    /// @cond INTERNAL
    AnyParameter(QString name, ParameterKind kind, double defaultNumber, Range range, QStringList choices,
                 QString description, ParameterScope scope);
    void setPhase(const StepPhase& phase) { m_phase = &phase; }
    /// @endcond

private:
    friend class Parameters;

    ParameterScope m_scope;
    const StepPhase* m_phase = nullptr;
};

/// A rule of the game that users can change, and that is saved with the world.
///
/// Declare it once, register it, and read it with Actor::parameter():
/// @code
/// inline const Parameter<double> biteChance{"wolf.bite", 0.25, {0, 1}, "The chance that a bite lands."};
/// registry.addParameter(biteChance);
/// if (random().chance(parameter(biteChance))) ...
/// @endcode
/// @tparam T double, int, bool, or an enum whose values count up from 0.
template <class T>
class Parameter : public AnyParameter {
    static_assert(std::same_as<T, double> || std::same_as<T, int> || std::same_as<T, bool> || std::is_enum_v<T>,
                  "A Parameter holds a double, an int, a bool or an enum.");

public:
    /// A number within @p range.
    Parameter(QString name, T defaultValue, Range range, QString description,
              ParameterScope scope = ParameterScope::Side) requires(std::same_as<T, double> || std::same_as<T, int>)
        : AnyParameter(std::move(name), std::same_as<T, int> ? ParameterKind::Integer : ParameterKind::Real,
                       defaultValue, range, {}, std::move(description), scope) {}

    /// An enum, with a word in @p choices for each of its values in order.
    Parameter(QString name, T defaultValue, QStringList choices, QString description,
              ParameterScope scope = ParameterScope::Side) requires(std::is_enum_v<T>)
        : AnyParameter(std::move(name), ParameterKind::Choice, static_cast<int>(defaultValue), {}, std::move(choices),
                       std::move(description), scope) {}

    /// A switch, written "false" or "true".
    Parameter(QString name, T defaultValue, QString description,
              ParameterScope scope = ParameterScope::Side) requires(std::same_as<T, bool>)
        : AnyParameter(std::move(name), ParameterKind::Choice, defaultValue ? 1 : 0, {},
                       {QStringLiteral("false"), QStringLiteral("true")}, std::move(description), scope) {}

    /// This parameter, as one that turns @p phase on. A world gets the phase at its first step with another value than
    /// the default, for any side. @p phase must be a constant that lasts as long as the program.
    Parameter withPhase(const StepPhase& phase) const {
        Parameter parameter = *this;
        parameter.setPhase(phase);
        return parameter;
    }
};

}  // namespace gridworld
