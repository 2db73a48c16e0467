#pragma once

#include <gridworld/export.h>
#include <gridworld/random.h>

namespace gridworld {
class World;
}

namespace gridworld::host {

/// While one exists, the calling thread's `rand()` and its relatives draw from a world's generator, so that code which
/// uses them can be rewound and repeated. With none, they are the C library's own.
///
/// This holds for every program and plug-in that links GridWorld::Core, whose link options redirect those calls.
class GRIDWORLD_EXPORT RandSource {
public:
    explicit RandSource(World& world);
    /// For code that only looks at a world. It is given a copy of the generator, so that looking changes no run.
    explicit RandSource(Random& copy);
    RandSource(const RandSource&) = delete;
    RandSource& operator=(const RandSource&) = delete;
    ~RandSource();

    /// The generator of the calling thread's innermost source, or null.
    static Random* current();

private:
    World* m_world = nullptr;  ///< The generator is looked up for each number, since a set-up may assign to its world.
    Random* m_copy = nullptr;
    const RandSource* m_outer;
};

}  // namespace gridworld::host
