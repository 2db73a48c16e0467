#pragma once

#include <gridworld/grid_game.h>
#include <gridworld/gridworld.h>

#include <algorithm>

namespace lights {

using namespace gridworld;

/// One square of the board. It is lit or dark, and the player can put a mark on it.
class Lamp : public Actor {
    Q_GADGET
    Q_PROPERTY(bool lit READ isLit WRITE setLit)
    Q_PROPERTY(bool marked MEMBER m_isMarked)

public:
    Lamp() : Actor(Color::GRAY) {}

    void act() override {}
    Appearance getAppearance() const override { return Appearance::tile(m_isMarked ? "?" : ""); }

    bool isLit() const { return getColor() == Color::YELLOW; }
    void setLit(bool lit) { setColor(lit ? Color::YELLOW : Color::GRAY); }
    void toggleMark() { m_isMarked = !m_isMarked; }

private:
    bool m_isMarked = false;
};

/// Switches the lamp in @p cell, and those on its four sides.
inline void switchAround(World& world, Location cell) {
    LocationList cells = world.getGrid().getValidSideLocations(cell);
    cells.push_back(cell);
    for (const Location each : cells) {
        if (Actor* actor = world.getGrid().get(each); instanceOf<Lamp>(actor)) {
            actor->as<Lamp>()->setLit(!actor->as<Lamp>()->isLit());
        }
    }
}

inline void setUp(World& world) {
    LocationList cells;
    while (const auto cell = world.getRandomEmptyLocation()) {
        world.add<Lamp>(*cell);
        cells.push_back(*cell);
    }
    // A board that is scrambled by moves can always be solved.
    for (const Location cell : cells) {
        if (world.getRandom().chance(0.3)) {
            switchAround(world, cell);
        }
    }
    world.setMessage("Put out every light. A click switches a lamp and its neighbours, and a right click marks it.");
}

inline void press(World& world, Location cell) {
    switchAround(world, cell);
    if (std::ranges::none_of(world.getActorsOfType<Lamp>(), &Lamp::isLit)) {
        world.finish("All the lights are out!");
    }
}

inline void mark(World& world, Location cell) {
    if (Actor* actor = world.getGrid().get(cell); instanceOf<Lamp>(actor)) {
        actor->as<Lamp>()->toggleMark();
    }
}

inline const GridGame game{.name = "lights",
                           .description = "Put out every light.",
                           .rows = 5,
                           .cols = 5,
                           .setUp = setUp,
                           .onCellClicked = press,
                           .onCellRightClicked = mark};

}  // namespace lights
