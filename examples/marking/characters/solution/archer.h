#pragma once

#include "game_character.h"

class Archer : public GameCharacter {
public:
    using GameCharacter::GameCharacter;

protected:
    int getLongestMove() const override { return 5; }
    int getRange() const override { return 30; }
    int getStrength() const override { return 10; }
};
