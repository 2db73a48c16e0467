// The second boss. He looks at the enemy's army, and raises whatever beats it.

#include <gridworld/strategy.h>

using namespace arena;

class Baron : public Strategy {
public:
    Order fortress(const Unit& /*unit*/) override {
        // One more is added to each count, so that there is always something to choose from.
        const int footSoldiers = count(enemies(), Kind::FootSoldier) + 1;
        const int horsemen = count(enemies(), Kind::Horseman) + 1;
        const int archers = count(enemies(), Kind::Archer) + 1;
        const int pick = random(footSoldiers + horsemen + archers);
        if (pick < footSoldiers) {
            return Order::raise(Kind::Archer);
        }
        if (pick < footSoldiers + horsemen) {
            return Order::raise(Kind::FootSoldier);
        }
        return Order::raise(Kind::Horseman);
    }
};

int main() {
    return Baron().play();
}
