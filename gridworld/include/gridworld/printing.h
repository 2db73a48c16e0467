#pragma once

/// @file
/// Lets a QString, a Location, a Color, an Actor and a std::optional be written to `std::cout`. These are templates so
/// that an operator of your own for the same type is preferred.

#include <gridworld/color.h>
#include <gridworld/location.h>

#include <QString>

#include <concepts>
#include <optional>
#include <ostream>

/// Writes @p text as UTF-8.
template <class Traits, std::same_as<QString> Text>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const Text& text) {
    return out << text.toStdString();
}

namespace gridworld {

class Actor;

namespace detail {
template <class T>
concept LocationOrColor = std::same_as<T, Location> || std::same_as<T, Color>;
}

/// Writes the `toString()` of a Location or a Color.
template <class Traits, detail::LocationOrColor Value>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const Value& value) {
    return out << value.toString().toStdString();
}

/// Writes Actor::toString().
template <class Traits, class Value = Actor>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const std::type_identity_t<Value>& actor) {
    return out << actor.toString().toStdString();
}

}  // namespace gridworld

/// Writes the value of @p optional, or `nullopt`.
template <class Traits, class Value>
auto operator<<(std::basic_ostream<char, Traits>& out, const std::optional<Value>& optional)
    -> decltype(out << *optional) {
    return optional ? out << *optional : out << "nullopt";
}
