#pragma once

// Small actors and readable views of a world, for the suites of the framework and of the actors.

#include "support/testing.h"

#include <gridworld/world.h>

#include <cmath>
#include <functional>

namespace fixtures {

/// An actor whose act is whatever the test says.
class Puppet : public gridworld::Actor {
public:
    explicit Puppet(std::function<void(Puppet&)> script) : m_script(std::move(script)) {}
    void act() override { m_script(*this); }

private:
    std::function<void(Puppet&)> m_script;
};

/// An actor that stands still, and holds a side until it is told not to.
class Banner : public gridworld::Actor {
public:
    using Actor::Actor;
    void act() override {}
    bool holdsSide() const override { return m_raised; }
    void setRaised(bool raised) {
        m_raised = raised;
        recount();
    }

private:
    bool m_raised = true;
};

/// A Banner that survives hits until they add up to 50.
class Veteran : public Banner {
public:
    using Banner::Banner;
    void takeHit(const gridworld::Hit& hit) override {
        m_health -= hit.damage;
        if (m_health <= 0) {
            removeSelfFromGrid();
        }
    }
    double getHealth() const { return m_health; }

private:
    double m_health = 50;
};

/// The locations of a list of cells or of actors, as in "(0, 1) (1, 1)".
template <class List>
QString cellsOf(const List& list) {
    QStringList cells;
    for (const auto& item : list) {
        if constexpr (std::is_pointer_v<typename List::value_type>) {
            cells.append(item->getLocation().toString());
        } else {
            cells.append(item.toString());
        }
    }
    return cells.join(u' ');
}

/// Every actor's class, location, direction and colour.
inline QStringList contentsOf(const gridworld::World& world) {
    QStringList lines;
    for (const gridworld::Actor* actor : world.getActors()) {
        lines.append(actor->toString());
    }
    return lines;
}

inline void run(gridworld::World& world, int steps) {
    for (int step = 0; step < steps; ++step) {
        world.step();
    }
}

/// Where @p actor stands after each of so many steps of its world.
inline QString trailOf(gridworld::Actor& actor, int steps) {
    std::vector<gridworld::Location> cells;
    for (int step = 0; step < steps; ++step) {
        actor.getWorld().step();
        cells.push_back(actor.getLocation());
    }
    return cellsOf(cells);
}

/// How many draws @p world has made since it was seeded, or -1 if that is more than a thousand.
inline int drawsOf(const gridworld::World& world) {
    gridworld::Random replay(world.getRandom().getSeed(), world.getRandom().getEngine());
    for (int draws = 0; draws <= 1000; ++draws) {
        if (replay == world.getRandom()) {
            return draws;
        }
        replay.nextDouble();
    }
    return -1;
}

/// A world whose first draws are 0.728, 0.683, 0.309, 0.277, 0.666 and 0.903.
inline gridworld::World javaWorld(int rows, int cols) {
    return gridworld::World(gridworld::BoundedGrid(rows, cols), gridworld::Random(42, gridworld::RandomEngine::Java));
}

/// Whether @p successes in so many @p trials is within four standard deviations of what @p chance gives.
inline bool fitsChance(int successes, int trials, double chance) {
    return std::abs(successes - (trials * chance)) <= 4 * std::sqrt(trials * chance * (1 - chance));
}

}  // namespace fixtures
