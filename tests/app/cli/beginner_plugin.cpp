// A plug-in of actors with a beginner's mistakes. With IS_MENDED, it is the same plug-in after the Egg was registered.

#include <gridworld/gridworld.h>
#include <gridworld/plugin.h>

#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <random>
#include <vector>

using namespace gridworld;

// NOLINTBEGIN(bugprone-random-generator-seed): these are the mistakes under test.

/// Takes all its chance from the C library.
class Dice : public Bug {
    Q_GADGET
    Q_PROPERTY(int luck MEMBER m_luck)

public:
    void act() override {
        std::srand(static_cast<unsigned>(std::time(nullptr)));
        setDirection(45 * (std::rand() % 8));
        Bug::act();
    }

private:
    int m_luck = std::rand() % 100;
};

/// Keeps its count in a static variable.
class Tallier : public Actor {
    Q_GADGET

public:
    void act() override {
        static int acts = 0;
        setDirection(++acts);
    }
};

/// Its static variable stops changing after a few acts.
class Opener : public Actor {
    Q_GADGET

public:
    void act() override {
        static int turnsLeft = 3;
        if (turnsLeft > 0) {
            setDirection(getDirection() + (10 * turnsLeft--));
        }
    }
};

class Twister : public Actor {
    Q_GADGET

public:
    void act() override {
        static std::mt19937 generator;
        setDirection(static_cast<int>(generator() % 360));
    }
};

/// Its age is no property, and shows only once it is 40.
class Sleeper : public Actor {
    Q_GADGET

public:
    void act() override {
        if (++m_age == 40) {
            setColor(Color::GREEN);
        }
    }

private:
    int m_age = 0;
};

/// Its list is no property, so its act crashes once it has been saved and opened.
class Homebody : public Actor {
    Q_GADGET

public:
    void act() override {
        if (m_homes.empty()) {
            std::abort();
        }
    }

protected:
    void addedToWorld() override { m_homes.push_back(getLocation()); }

private:
    std::vector<Location> m_homes;
};

/// It has a static variable and members that are no properties, but its run depends on none of them.
class Tidy : public Bug {
    Q_GADGET

public:
    void act() override {
        static int acts = 0;
        std::cout << ++acts << '\n';
        if (qEnvironmentVariableIsSet("TIDY_LOG")) {
            std::ofstream(qgetenv("TIDY_LOG").toStdString(), std::ios::app) << "acted\n";
        }
        m_choices = getGrid().getEmptyAdjacentLocations(getLocation());
        if (!m_choices.empty() && random().chance(m_eagerness)) {
            moveTo(random().pick(m_choices));
        }
    }

private:
    double m_eagerness = 0.5;
    LocationList m_choices;
};

class Egg : public Actor {
    Q_GADGET
    Q_PROPERTY(int age MEMBER m_age)

public:
    void act() override { ++m_age; }

private:
    int m_age = 0;
};

const CellLayer<int> straw{"straw", 0, {0, 9}, "Left by hens.", Color::WHITE, Color::YELLOW};

class Hen : public Actor {
    Q_GADGET

public:
    void act() override {
        if (getWorld().getStep() == 0) {
            getWorld().add<Egg>(getLocation().getAdjacentLocation(Location::EAST));
            getWorld().set(straw, getLocation(), 3);
        }
    }
};

/// Deletes its memory twice in step 700.
class Deleter : public Actor {
    Q_GADGET

public:
    void act() override {
        if (getWorld().getStep() == 699) {
            // A block of this size is freed while the allocator's lock is held.
            int* volatile numbers = new int[1000];
            const std::vector<int> neighbor(1000);
            delete[] numbers;
            delete[] numbers;
        }
    }
};

/// Its copies share its memory, so the second destructor deletes that again.
class Sharer : public Actor {
    Q_GADGET

public:
    Sharer() = default;
    Sharer(const Sharer&) = default;
    Sharer& operator=(const Sharer&) = delete;
    ~Sharer() override { delete[] m_numbers; }

    void act() override { const World copy = getWorld(); }

private:
    int* m_numbers = new int[4];
};

const StepPhase weather{"weather", StepPhase::BeforeActors, "",
                        [](World& world) { world.setMessage(QString::number(std::rand())); }};

/// Its constructor is given a value that no property holds.
class Pacer : public Actor {
    Q_GADGET

public:
    explicit Pacer(int turns = 1) : m_turns(turns) {}
    void act() override { setDirection(getDirection() + (m_turns * Location::HALF_RIGHT)); }

private:
    int m_turns;
};

/// Only the first set-up in a process differs from the others.
int setUps = 0;

GRIDWORLD_PLUGIN(registry) {
    registry.add<Dice>("Dice");
    registry.add<Tallier>("Tallier");
    registry.add<Opener>("Opener");
    registry.add<Twister>("Twister");
    registry.add<Sleeper>("Sleeper");
    registry.add<Homebody>("Homebody");
    registry.add<Tidy>("Tidy");
    registry.add<Hen>("Hen");
    registry.add<Deleter>("Deleter");
    registry.add<Sharer>("Sharer");
    registry.add<Pacer>("Pacer");
#ifdef IS_MENDED
    registry.add<Egg>("HensEgg");
    registry.addLayer(straw);
#endif
    registry.addPhase(weather);
    registry.addMeasure({"guess", "", [](const World& /*world*/) { return std::rand() % 1000; }}, weather);
    const auto setUp = [](World& world, const Registry& /*registry*/) {
        std::srand(1);
        world.addPhase(weather);
        for (int count = 0; count < 5; ++count) {
            world.add<Dice>({std::rand() % 10, std::rand() % 10});
        }
    };
    const auto addPacer = [](World& world, const Registry& /*registry*/) { world.add<Pacer>({5, 5}, 2); };
    registry.addScenario({.name = "pacing", .description = "", .rows = 10, .cols = 10, .setUp = addPacer});
    const auto addFirstComer = [](World& world, const Registry& /*registry*/) {
        ++setUps;
        world.add<Rock>({0, setUps > 1 ? 1 : 0});
    };
    registry.addScenario({.name = "first-come", .description = "", .rows = 2, .cols = 2, .setUp = addFirstComer});
    registry.addScenario({.name = "casino", .description = "", .rows = 10, .cols = 10, .setUp = setUp});
}
// NOLINTEND(bugprone-random-generator-seed)

#include "beginner_plugin.moc"
