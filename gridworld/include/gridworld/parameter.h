#pragma once

#include <gridworld/export.h>

#include <QAnyStringView>
#include <QString>
#include <QStringList>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace gridworld {

/// The kinds of value that a parameter can hold.
enum class ParameterKind : std::uint8_t {
    Real,     ///< A double within a range.
    Integer,  ///< An int within a range.
    Choice,   ///< One of a list of words: an enum or a bool.
};

/// Whether one side may have a value of its own.
enum class ParameterScope : std::uint8_t {
    Side,   ///< Each colour may override the world's value.
    World,  ///< One value holds for everyone.
};

/// The values that a numeric parameter may take, both ends included.
struct Range {
    double minimum = 0;  ///< The least value.
    double maximum = 1;  ///< The greatest value.
};

/// A Parameter of any type, as the rules panel, files and the command line see it. Its values are
/// numbers here; a choice is its position in getChoices().
class GRIDWORLD_EXPORT AnyParameter {
public:
    /// The name that users type, such as "archer.hit".
    const QString& getName() const { return m_name; }
    /// A sentence that explains it to users.
    const QString& getDescription() const { return m_description; }
    /// The kind of value.
    ParameterKind getKind() const { return m_kind; }
    /// Whether sides may override it.
    ParameterScope getScope() const { return m_scope; }
    /// The allowed values.
    Range getRange() const { return m_range; }
    /// The words of a choice; empty for numbers.
    const QStringList& getChoices() const { return m_choices; }
    /// The value in a world that hasn't set it.
    double getDefaultNumber() const { return m_default; }

    /// The value that @p text stands for. Real numbers may be written 0.1, 10%, 1/10 or "1 in 10".
    /// @throws Error, saying what is allowed, if it is not a value of this parameter.
    double parse(QAnyStringView text) const;

    /// The shortest text that parse() reads as exactly @p number.
    QString format(double number) const;

protected:
    /// @cond INTERNAL
    AnyParameter(QString name, ParameterKind kind, double defaultNumber, Range range, QStringList choices,
                 QString description, ParameterScope scope);
    /// @endcond

private:
    friend class Parameters;

    bool allows(double number) const;
    [[noreturn]] void refuse(QStringView text) const;

    std::size_t m_slot;
    double m_default;
    Range m_range;
    ParameterKind m_kind;
    ParameterScope m_scope;
    QString m_name;
    QString m_description;
    QStringList m_choices;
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
};

}  // namespace gridworld
