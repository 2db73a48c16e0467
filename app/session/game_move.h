#pragma once

#include <gridworld/grid_game.h>

#include <cstdint>

namespace gridworld::app {

class Session;

/// The command that passes a click or a key to a hook of the world's game, as one edit.
struct GameMove {
    enum class Kind : std::uint8_t { Click, RightClick, Key, NewGame };

    GridGame ownHooks;  ///< The hooks of a runner. They are used if the world belongs to no registered game.
    Kind kind = Kind::Click;
    Location cell{};
    QString key{};

    void run(Session& session) const;
};

}  // namespace gridworld::app
