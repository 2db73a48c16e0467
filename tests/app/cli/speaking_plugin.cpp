// A plug-in of actors that say awkward things, for the command line's tests.

#include <gridworld/error.h>
#include <gridworld/plugin.h>
#include <gridworld/world.h>

namespace {

/// Says more than the window would keep.
class Orator : public gridworld::Actor {
public:
    void act() override { sayAloud(QString(199, u'a'), QStringLiteral(u"\U0001f41b end")); }
};

/// Gives commands to the terminal in its first act, and throws them in its second.
class Vandal : public gridworld::Actor {
public:
    void act() override {
        const QString commands = QStringLiteral(u"\x1b[2J\x9b!");
        if (getWorld().getStep() > 0) {
            throw gridworld::Error(commands);
        }
        sayAloud(commands);
        getWorld().finish(commands);
    }
};

}  // namespace

GRIDWORLD_PLUGIN(registry) {
    registry.add<Orator>("Orator");
    registry.add<Vandal>("Vandal");
}
