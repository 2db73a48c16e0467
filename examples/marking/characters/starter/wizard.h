#pragma once

#include "game_character.h"

class Wizard : public GameCharacter {
public:
    using GameCharacter::GameCharacter;
};
