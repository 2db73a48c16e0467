// Actors whose code fails, for cli_plugins_test.

#include <gridworld/error.h>
#include <gridworld/plugin.h>

namespace {

/// Throws in its third act.
class Fuse : public gridworld::Actor {
public:
    void act() override {
        if (--m_acts == 0) {
            throw gridworld::Error("burnt down");
        }
    }

private:
    int m_acts = 3;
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
    registry.add<Fuse>("Fuse");
    registry.add<Unmakeable>("Unmakeable");
    registry.add<Unplaceable>("Unplaceable");
}
