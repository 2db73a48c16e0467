#pragma once

#include <gridworld/actor_handle.h>
#include <gridworld/color.h>
#include <gridworld/export.h>

#include <QMetaType>
#include <QString>
#include <QVariant>

#include <cstdint>

// The one text form of a property's or an argument's value, shared by the inspector, tables and saved worlds.
namespace gridworld::detail {

enum class ValueKind : std::uint8_t {
    Unsupported,
    Flag,      ///< true
    Integer,   ///< -3
    Real,      ///< 0.25, inf, nan
    Text,      ///< QString or std::string, as it is.
    Letter,    ///< A char or QChar, as it is.
    Enum,      ///< Its name if it has Q_ENUM, or else its number.
    Color,     ///< #ff0000
    Location,  ///< (3, 4)
    Handle,    ///< @7, or none
    List,      ///< [1, 2] or ["a", "b"]: a QList or std::vector of any of these.
};

GRIDWORLD_EXPORT ValueKind kindOf(QMetaType type);

/// Whether a value of this kind can hold any character, and so needs quotes among other words.
constexpr bool isTextual(ValueKind kind) {
    return kind == ValueKind::Text || kind == ValueKind::Letter;
}

/// Whether it is a handle or a list of them, which mean nothing outside their own world.
bool holdsHandles(QMetaType type);

/// The words that a flag or an enum with Q_ENUM can be; otherwise empty.
GRIDWORLD_EXPORT QStringList choicesOf(QMetaType type);

/// Text that parseValue() reads back exactly. @p value is of a supported kind.
/// @param scope The class whose property it is, if any, for the names of its enums.
GRIDWORLD_EXPORT QString formatValue(const QVariant& value, const QMetaObject* scope = nullptr);

/// @param scope As for formatValue().
/// @throws Error, saying what is allowed, if @p text is no value of @p type.
GRIDWORLD_EXPORT QVariant parseValue(QStringView text, QMetaType type, const QMetaObject* scope = nullptr);

/// parseValue(), for a Color.
Color parseColor(QStringView text);

/// parseValue(), for an ActorHandle.
ActorHandle parseHandle(QStringView text);

/// Degrees, or a compass point such as "east" or "NE".
/// @throws Error if it is neither.
GRIDWORLD_EXPORT int parseDirection(QStringView text);

}  // namespace gridworld::detail
