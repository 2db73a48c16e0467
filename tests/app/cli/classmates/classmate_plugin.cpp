// This file is built twice, as the plug-ins of two students whose classes and sprites have the same names.

#include <gridworld/gridworld.h>
#include <gridworld/plugin.h>

#include <array>

using namespace gridworld;

/// An unregistered class whose size differs between the two plug-ins, so that mixing up their code would show.
class Helper : public Actor {
public:
    void act() override {
        m_payload.fill(TURN);
        getWorld().setMessage(getWorld().getMessage() + " " STUDENT ":" + QString::number(m_payload.back()));
        removeSelfFromGrid();
    }

private:
    std::array<int, TURN> m_payload{};
};

/// Its property `kin` counts the actors of its own class in two ways, which shows whether the two MyBugs are told
/// apart.
class MyBug : public Actor {
    Q_GADGET
    Q_PROPERTY(int kin MEMBER m_kin)

public:
    void act() override {
        m_kin = 10 * getWorld().countOfType<MyBug>();
        for (const Actor* actor : getWorld().getActors()) {
            m_kin += actor->is<MyBug>() ? 1 : 0;
        }
        if (getWorld().getStep() == 0) {
            getWorld().add<Helper>(getLocation().getAdjacentLocation(Location::SOUTH));
        }
    }

    Appearance getAppearance() const override { return {":/sprites/my_bug.svg", Facing::Fixed}; }

private:
    int m_kin = 0;
};

GRIDWORLD_PLUGIN(registry) {
    registry.add<MyBug>(STUDENT);
}

#include "classmate_plugin.moc"
