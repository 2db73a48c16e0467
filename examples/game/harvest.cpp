#include "harvest.h"

#include <map>

using namespace gridworld;

void Picker::walk(int direction) {
    setDirection(direction);
    if (!canMove()) {
        return;
    }
    moveTo(getLocation().getAdjacentLocation(direction));
    ++m_moves;
    const int left = getWorld().countOfType<Flower>();
    getWorld().setMessage(left > 0 ? QString("Flowers left: %1").arg(left)
                                   : QString("All picked, in %1 moves!").arg(m_moves));
}

void startNewGame(World& world) {
    for (Actor* actor : world.getActors()) {
        actor->removeSelfFromGrid();
    }
    world.add<Picker>({5, 7});
    for (int count = 0; count < 8; ++count) {
        world.add<Flower>(world.getRandomEmptyLocation().value());
    }
    for (int count = 0; count < 30; ++count) {
        world.add<Rock>(world.getRandomEmptyLocation().value());
    }
    world.setMessage("Pick every flower with the arrow keys. Click a rock to break it. N starts a new game.");
}

World makeField(std::uint64_t seed) {
    World world(BoundedGrid(10, 14), Random(seed));
    startNewGame(world);
    return world;
}

void steer(World& world, const QString& key) {
    const std::map<QString, int> directions{
        {"Up", Location::NORTH}, {"Right", Location::EAST}, {"Down", Location::SOUTH}, {"Left", Location::WEST}};
    if (key == "N") {
        startNewGame(world);
    }
    if (!directions.contains(key)) {
        return;
    }
    for (Actor* actor : world.getActors()) {
        if (auto* picker = actor->as<Picker>()) {
            picker->walk(directions.at(key));
        }
    }
}

void breakRock(World& world, Location cell) {
    if (instanceOf<Rock>(world.getGrid().get(cell))) {
        world.getGrid().remove(cell);
    }
}
