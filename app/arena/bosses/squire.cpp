// The first boss. He sends horsemen straight at the nearest fortress, and never looks at what is in their way.

#include <gridworld/strategy.h>

using namespace arena;

class Squire : public Strategy {
public:
    Order fortress(const Unit& /*unit*/) override { return Order::raise(Kind::Horseman); }
    Order footSoldier(const Unit& unit) override { return charge(unit); }
    Order horseman(const Unit& unit) override { return charge(unit); }
    Order archer(const Unit& unit) override { return charge(unit); }

private:
    Order charge(const Unit& unit) const { return attack(unit, *nearestEnemy(unit.cell, Kind::Fortress)); }
};

int main() {
    return Squire().play();
}
