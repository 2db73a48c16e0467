// An entry for the arena. To play it against a boss:  gridworld-cli match THIS_FILE squire --replay game.replay
// The manual's page arena.md has the rules, and everything that a strategy can call.

#include <gridworld/strategy.h>

using namespace arena;

class MyStrategy : public Strategy {
public:
    // In each step, every unit that isn't busy is asked for an order. You can also override footSoldier(), horseman()
    // and peasant(). By default, soldiers attack the nearest enemy, and peasants build.

    Order fortress(const Unit& /*unit*/) override {
        // A peasant becomes another fortress, but doesn't fight. How large a lead makes that safe?
        if (countSoldiers(mine()) > countSoldiers(enemies()) + 2) {
            return Order::raise(Kind::Peasant);
        }
        // Foot soldiers beat horsemen, horsemen beat archers, and archers beat foot soldiers.
        return Order::raise(chance(0.7) ? Kind::Archer : Kind::FootSoldier);
    }

    Order archer(const Unit& unit) override {
        const Unit& enemy = *nearestEnemy(unit.cell);
        if (distance(unit.cell, enemy.cell) <= 3) {
            say(unit, "Take that, ", enemy.id, "!");  // You can print with std::cout too.
            return Order::shoot(enemy);
        }
        return stepToward(unit, enemy.cell);
    }
};

int main() {
    return MyStrategy().play();
}
