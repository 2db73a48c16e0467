#pragma once

#include <gridworld/export.h>

#include <QAnyStringView>
#include <QString>
#include <QStringList>

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace gridworld {

namespace detail {
struct WorldAccess;
}

/// The kinds of value that a parameter, a layer or a variable can hold.
enum class ParameterKind : std::uint8_t {
    Real,     ///< A double within a range.
    Integer,  ///< An int within a range.
    Choice,   ///< One of a list of words: an enum or a bool.
};

/// The values that a number may take, both ends included.
struct Range {
    double minimum = 0;  ///< The least value.
    double maximum = 1;  ///< The greatest value.
};

/// What a Parameter, a CellLayer and a WorldVariable have in common: a name, a default, and the values that are
/// allowed. Values are numbers here; a choice is its position in getChoices().
class GRIDWORLD_EXPORT DeclaredValue {
public:
    /// The name that users type, such as "archer.hit".
    const QString& getName() const { return m_name; }
    /// A sentence that explains it to users.
    const QString& getDescription() const { return m_description; }
    /// The kind of value.
    ParameterKind getKind() const { return m_kind; }
    /// The allowed values.
    Range getRange() const { return m_range; }
    /// The words of a choice; empty for numbers.
    const QStringList& getChoices() const { return m_choices; }
    /// The value in a world that hasn't set it.
    double getDefaultNumber() const { return m_default; }

    /// The value that @p text stands for. Real numbers may be written 0.1, 10%, 1/10 or "1 in 10".
    /// @throws Error, saying what is allowed, if it is not one of the allowed values.
    double parse(QAnyStringView text) const;
    /// The shortest text that parse() reads as exactly @p number.
    QString format(double number) const;

    /// Whether @p other stands for the same value in a world. Two declarations do if they agree in their name, kind,
    /// range and default.
    bool isSameAs(const DeclaredValue& other) const { return m_slot == other.m_slot; }

protected:
    /// @cond INTERNAL
    DeclaredValue(QString name, ParameterKind kind, double defaultNumber, Range range, QStringList choices,
                  QString description);
    /// @endcond

private:
    friend class Parameters;
    friend struct detail::WorldAccess;

    bool allows(double number) const;
    [[noreturn]] void refuse(QStringView text) const;

    std::size_t m_slot;
    std::uint64_t m_bit = std::uint64_t{1} << (m_slot % 64);
    double m_default;
    Range m_range;
    ParameterKind m_kind;
    QString m_name;
    QString m_description;
    QStringList m_choices;
};

namespace detail {

template <class T>
T valueOfNumber(double number) {
    if constexpr (std::same_as<T, double>) {
        return number;
    } else {
        return static_cast<T>(static_cast<int>(number));
    }
}

}  // namespace detail
}  // namespace gridworld
