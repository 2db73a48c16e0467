// A plug-in of actors that throw, crash, hang or otherwise misbehave, for the command line's tests.

#include <gridworld/error.h>
#include <gridworld/plugin.h>
#include <gridworld/world.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

namespace {

class ThrowsInThirdAct : public gridworld::Actor {
public:
    void act() override {
        if (--m_acts == 0) {
            throw gridworld::Error("third act");
        }
    }

private:
    int m_acts = 3;
};

/// Fails in its third act in some runs, and is harmless in the others.
template <void (*FAIL)()>
class FailsInSomeRuns : public gridworld::Actor {
public:
    void act() override {
        if (getWorld().getStep() == 2 && random().chance(0.5)) {
            FAIL();
        }
    }
};

template <void (*FAIL)()>
class FailsWhenAdded : public gridworld::Actor {
public:
    void addedToWorld() override { FAIL(); }
};

void crash() {
    std::raise(SIGSEGV);
}

void quit() {
    std::exit(0);
}

void hang() {
    std::fputs("hanging\n", stderr);
    for (;;) {
        std::this_thread::sleep_for(std::chrono::seconds(1));
    }
}

void refuse() {
    throw gridworld::Error("no");
}

/// Adds a scenario called @p name, whose phase fails in the third step, and a measure that always fails.
template <void (*FAIL)()>
void addFailingRules(gridworld::Registry& registry, const QString& name) {
    const gridworld::StepPhase phase(name, gridworld::StepPhase::AfterActors, "", [](const gridworld::World& world) {
        if (world.getStep() == 2) {
            FAIL();
        }
    });
    registry.addPhase(phase);
    registry.addScenario({.name = name,
                          .description = "",
                          .setUp = [phase](gridworld::World& world, const auto& /*types*/) { world.addPhase(phase); }});
    const auto read = [](const gridworld::World& /*world*/) {
        FAIL();
        return 0.0;
    };
    registry.addMeasure({name, "", read}, phase);
}

/// Prints a dot in each act.
class Chatty : public gridworld::Actor {
public:
    void act() override { std::putchar('.'); }
};

/// Needs 2 MiB of stack for an act.
class Deep : public gridworld::Actor {
public:
    void act() override {
        volatile char bytes[2 * 1024 * 1024];
        for (volatile char& byte : bytes) {
            byte = 1;
        }
    }
};

/// Its sprite is the file mine.svg.
class Drawn : public gridworld::Actor {
public:
    gridworld::Appearance getAppearance() const override { return {"mine.svg", gridworld::Facing::Fixed}; }
};

template <void (*FAIL)()>
class FailsWhenDrawn : public gridworld::Actor {
public:
    gridworld::Appearance getAppearance() const override {
        FAIL();
        return Actor::getAppearance();
    }
};

class Unmakeable : public gridworld::Actor {
public:
    Unmakeable() { throw gridworld::Error("no parts"); }
};

class Unplaceable : public gridworld::Actor {
public:
    void addedToWorld() override { throw gridworld::Error("not here"); }
};

}  // namespace

GRIDWORLD_PLUGIN(registry) {
    registry.add<ThrowsInThirdAct>("ThrowsInThirdAct");
    registry.add<FailsInSomeRuns<crash>>("Crasher");
    registry.add<FailsInSomeRuns<quit>>("Quitter");
    registry.add<FailsInSomeRuns<hang>>("Hanger");
    registry.add<FailsWhenAdded<crash>>("EarlyCrasher");
    registry.add<FailsWhenAdded<hang>>("EarlyHanger");
    registry.add<FailsWhenDrawn<crash>>("CrashesWhenDrawn");
    registry.add<Chatty>("Chatty");
    registry.add<Deep>("Deep");
    registry.add<Drawn>("Drawn");
    registry.add<Unmakeable>("Unmakeable");
    registry.add<Unplaceable>("Unplaceable");
    addFailingRules<crash>(registry, "crash");
    addFailingRules<hang>(registry, "hang");
    addFailingRules<refuse>(registry, "throw");
}
