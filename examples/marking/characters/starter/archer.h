#pragma once

#include "game_character.h"

class Archer : public GameCharacter {
public:
    using GameCharacter::GameCharacter;
};
