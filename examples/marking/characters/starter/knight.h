#pragma once

#include "game_character.h"

class Knight : public GameCharacter {
public:
    using GameCharacter::GameCharacter;
};
