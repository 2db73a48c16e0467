#pragma once

#include <gridworld/color.h>
#include <gridworld/export.h>
#include <gridworld/parameter.h>

#include <QHash>

#include <optional>
#include <vector>

namespace gridworld {

namespace detail {
struct WorldAccess;
}

/// The values that one world gives its parameters, with any overrides for single sides.
class GRIDWORLD_EXPORT Parameters {
public:
    /// One side's own value of a parameter.
    struct Override {
        Color side;         ///< The side that the value applies to.
        double number = 0;  ///< Its value.
    };

    /// The value of @p parameter for @p side. If no side is given, or the side has no override, it is the world's
    /// value.
    template <class T>
    T get(const Parameter<T>& parameter, std::optional<Color> side = {}) const {
        return detail::valueOfNumber<T>(getNumber(parameter, side));
    }

    /// Sets the value for @p side alone, or for the world if there is no side.
    /// @throws Error if the value is out of range, or the parameter can't differ by side.
    template <class T>
    void set(const Parameter<T>& parameter, std::type_identity_t<T> value, std::optional<Color> side = {}) {
        setNumber(parameter, static_cast<double>(value), side);
    }

    /// get(), for a parameter of any type.
    double getNumber(const AnyParameter& parameter, std::optional<Color> side = {}) const {
        return getNumberFor(parameter, side ? side->getRgb() : NO_SIDE);
    }

    /// set(), for a parameter of any type.
    void setNumber(const AnyParameter& parameter, double number, std::optional<Color> side = {});

    /// Drops the override of @p side, or puts the world's value back to the default if there is no side.
    void reset(const AnyParameter& parameter, std::optional<Color> side = {});

    /// Whether the world has been given a value for @p parameter, even if that is the default.
    bool isSet(const AnyParameter& parameter) const {
        return parameter.m_slot < m_slots.size() && m_slots[parameter.m_slot].number.has_value();
    }

    /// The sides that have a value of their own, in the order of their colours.
    std::vector<Override> getOverrides(const AnyParameter& parameter) const;

    /// A quick test for a rule that is usually off. If it is false, @p parameter has its default value for every side.
    bool mayDifferFromDefault(const AnyParameter& parameter) const { return (m_changedSlots & parameter.m_bit) != 0; }

private:
    friend class Actor;
    friend struct detail::WorldAccess;

    static constexpr std::uint32_t NO_SIDE = 1U << 24U;

    /// It takes the side's RGB value, because making a std::optional would take longer than all the rest.
    Q_ALWAYS_INLINE double getNumberFor(const AnyParameter& parameter, std::uint32_t side) const {
        if (mayDifferFromDefault(parameter)) [[unlikely]] {
            return lookUp(parameter, side);
        }
        return parameter.m_default;
    }
    Q_DECL_PURE_FUNCTION double lookUp(const AnyParameter& parameter, std::uint32_t side) const;

    /// The phases that these values turn on. See Parameter::withPhase().
    std::vector<const StepPhase*> getRequiredPhases() const;

    struct Slot {
        QString name;
        double defaultNumber = 0;
        const StepPhase* phase = nullptr;
        std::optional<double> number;
        QHash<quint32, double> overrides;  ///< By the RGB value of the side.
    };

    std::vector<Slot> m_slots;
    /// A parameter whose bit is clear has never had any value but its default. Most acts need to know no more.
    std::uint64_t m_changedSlots = 0;
};

}  // namespace gridworld
