#pragma once

#include "game_character.h"

#include <limits>

class Wizard : public GameCharacter {
public:
    using GameCharacter::GameCharacter;

protected:
    int getLongestMove() const override { return std::numeric_limits<int>::max(); }
    int getRange() const override { return 50; }
    int getStrength() const override { return 30; }
};
