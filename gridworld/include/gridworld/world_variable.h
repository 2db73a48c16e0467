#pragma once

#include <gridworld/declared_value.h>

#include <concepts>
#include <limits>
#include <utility>

namespace gridworld {

/// A WorldVariable of any type, as the window and files see it.
class AnyWorldVariable : public DeclaredValue {
public:
    /// Whether it came from WorldVariable::hidden().
    bool isHidden() const { return m_isHidden; }

protected:
    /// @cond INTERNAL
    using DeclaredValue::DeclaredValue;
    bool m_isHidden = false;
    /// @endcond
};

/// A number that belongs to the whole world, such as a score. It is saved and rewound with the world. Once it has been
/// set, it is also shown and charted like a WorldMeasure.
/// @code
/// inline const WorldVariable<int> eaten{"farm.eaten", 0, "The sheep that wolves have eaten."};
/// registry.addVariable(eaten);
/// world.set(eaten, world.get(eaten) + 1);
/// @endcode
/// @tparam T int or double.
template <class T>
class WorldVariable : public AnyWorldVariable {
    static_assert(std::same_as<T, double> || std::same_as<T, int>, "A WorldVariable holds a double or an int.");

public:
    /// A variable that is @p startValue until it is set.
    WorldVariable(QString name, T startValue, QString description)
        : AnyWorldVariable(std::move(name), std::same_as<T, int> ? ParameterKind::Integer : ParameterKind::Real,
                           startValue, {std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()}, {},
                           std::move(description)) {}

    /// The same variable, for a rule's own use. It is saved and rewound, but not shown or charted.
    WorldVariable hidden() const {
        WorldVariable copy = *this;
        copy.m_isHidden = true;
        return copy;
    }
};

}  // namespace gridworld
