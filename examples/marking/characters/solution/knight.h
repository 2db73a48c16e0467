#pragma once

#include "game_character.h"

class Knight : public GameCharacter {
public:
    using GameCharacter::GameCharacter;

protected:
    int getLongestMove() const override { return 2; }
    int getRange() const override { return 5; }
    int getStrength() const override { return 20; }
};
