#pragma once

#include <gridworld/actor_handle.h>
#include <gridworld/color.h>
#include <gridworld/export.h>

#include <QMetaType>
#include <QString>
#include <QVariant>

#include <cstdint>

// Converts the values of properties and method arguments to and from text. The inspector, actor tables and saved worlds
// all use this text form.
namespace gridworld::host {

/// The kinds of value that have a text form, each with an example or a description of that form.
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
    Optional,  ///< nullopt, or the value of a std::optional of any of these. Text is in quotes.
};

GRIDWORLD_EXPORT ValueKind kindOf(QMetaType type);

/// Whether a value of this kind can hold any character, and so needs quotes among other words.
constexpr bool isTextual(ValueKind kind) {
    return kind == ValueKind::Text || kind == ValueKind::Letter;
}

/// Whether @p type is an ActorHandle or a list of them. A handle means nothing outside its own world.
bool holdsHandles(QMetaType type);

/// The names of the possible values of a bool or of an enum with Q_ENUM. For other types the list is empty.
GRIDWORLD_EXPORT QStringList choicesOf(QMetaType type);

/// Returns text from which parseValue() gives back exactly @p value. The value must be of a supported kind.
/// @param scope The class that declares the property, if any. The names of enum values are looked up there.
GRIDWORLD_EXPORT QString formatValue(const QVariant& value, const QMetaObject* scope = nullptr);

/// Converts @p text to a value of @p type.
/// @param scope The class that declares the property, if any. The names of enum values are looked up there.
/// @throws Error, saying what is allowed, if @p text is not a value of @p type.
GRIDWORLD_EXPORT QVariant parseValue(QStringView text, QMetaType type, const QMetaObject* scope = nullptr);

/// Parses a colour, such as "red" or "#ff0000".
/// @throws Error if @p text is not a colour.
Color parseColor(QStringView text);

/// Parses a handle, such as "@7" or "none".
/// @throws Error if @p text is not a handle.
ActorHandle parseHandle(QStringView text);

/// Parses a number of degrees, or a compass point such as "east" or "NE".
/// @throws Error if it is neither.
GRIDWORLD_EXPORT int parseDirection(QStringView text);

}  // namespace gridworld::host
