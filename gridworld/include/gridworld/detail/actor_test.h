#pragma once

// Internal: installed only because templates need it. It may change in any release.

namespace gridworld {
class Actor;
}

namespace gridworld::detail {

/// Picks out a class of actors, with its subclasses. The world keeps an index for each test that it is asked about.
using ActorTest = bool (*)(const Actor* actor);

}  // namespace gridworld::detail
