#pragma once

#include "game_character.h"

namespace p1 {

/// A quick character with a long reach and a light hit.
class GRIDWORLD_ACTORS_EXPORT Archer : public GameCharacter {
    Q_GADGET

public:
    /// An archer called @p name, at (@p x, @p y). If the name is empty, it gets one when it is added to a world.
    explicit Archer(const QString& name = {}, int x = 0, int y = 0)
        : GameCharacter(name, x, y, gridworld::Color::fromRgb(0x1c9c1c)) {}

    /// An archer whose @p name is a std::string in UTF-8.
    template <std::same_as<std::string> Text>
    explicit Archer(const Text& name, int x = 0, int y = 0) : Archer(QString::fromStdString(name), x, y) {}

    const Traits& getTraits() const override;
};

}  // namespace p1
