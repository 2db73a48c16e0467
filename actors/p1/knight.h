#pragma once

#include "game_character.h"

namespace p1 {

/// A slow character who hits hard at close quarters.
class GRIDWORLD_ACTORS_EXPORT Knight : public GameCharacter {
    Q_GADGET

public:
    /// A knight called @p name, at (@p x, @p y). If the name is empty, it gets one when it is added to a world.
    explicit Knight(const QString& name = {}, int x = 0, int y = 0)
        : GameCharacter(name, x, y, gridworld::Color::fromRgb(0x008c9e)) {}

    /// A knight whose @p name is a std::string in UTF-8.
    template <std::same_as<std::string> Text>
    explicit Knight(const Text& name, int x = 0, int y = 0) : Knight(QString::fromStdString(name), x, y) {}

    const Traits& getTraits() const override;
};

}  // namespace p1
