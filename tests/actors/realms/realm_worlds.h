#pragma once

// The worlds that the suites of the realms start from.

#include "gridworld/fixtures.h"

#include <gridworld/empires/rules.h>
#include <gridworld/standard_registry.h>
#include <gridworld/world_listener.h>

namespace fixtures {

/// A world whose fortresses raise nothing.
inline gridworld::World barrenWorld(int rows, int cols, std::uint64_t seed = 1) {
    using namespace empires;
    gridworld::World world(gridworld::BoundedGrid(rows, cols), gridworld::Random(seed));
    for (const auto* chance : {&footSoldierChance, &horsemanChance, &archerChance, &peasantChance}) {
        world.getParameters().set(*chance, 0);
    }
    return world;
}

inline const gridworld::Registry& realmsRegistry() {
    static const gridworld::Registry registry = gridworld::standardRegistry();
    return registry;
}

inline gridworld::World realmsWorld(gridworld::LandForm form, std::uint64_t seed) {
    const gridworld::Scenario& scenario = realmsRegistry().getScenario(u"realms");
    gridworld::World world(gridworld::BoundedGrid(scenario.rows, scenario.cols), gridworld::Random(seed));
    gridworld::LandGenerator(form).fill(world);
    realmsRegistry().setUpScenario(u"realms", world);
    return world;
}

/// Keeps the notes that a world adds to its chronicle.
struct NoteList : gridworld::WorldListener {
    std::vector<gridworld::ChronicleNote> notes;

    void onChronicleNote(const gridworld::ChronicleNote& note) override { notes.push_back(note); }
    std::ptrdiff_t count(const QString& event) const {
        return std::ranges::count(notes, event, &gridworld::ChronicleNote::event);
    }
};

}  // namespace fixtures
