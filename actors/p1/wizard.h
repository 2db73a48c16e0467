#pragma once

#include "game_character.h"

namespace p1 {

/// The cause of a wizard's attack.
inline constexpr gridworld::Cause SPELL{"a spell", gridworld::Color::fromRgb(0xc45cff), gridworld::Cause::Dotted};

/// A character who moves any distance, and hits hardest and farthest.
class GRIDWORLD_ACTORS_EXPORT Wizard : public GameCharacter {
    Q_GADGET

public:
    /// A wizard called @p name, at (@p x, @p y). If the name is empty, it gets one when it is added to a world.
    explicit Wizard(const QString& name = {}, int x = 0, int y = 0)
        : GameCharacter(name, x, y, gridworld::Color::fromRgb(0xc026d3)) {}

    /// A wizard whose @p name is a std::string in UTF-8.
    template <std::same_as<std::string> Text>
    explicit Wizard(const Text& name, int x = 0, int y = 0) : Wizard(QString::fromStdString(name), x, y) {}

    const Traits& getTraits() const override;
};

}  // namespace p1
