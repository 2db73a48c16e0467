// An army of nothing but foot soldiers.

#include <gridworld/strategy.h>

struct Foot : arena::Strategy {
    arena::Order fortress(const arena::Unit& /*unit*/) override {
        return arena::Order::raise(arena::Kind::FootSoldier);
    }
};

int main() {
    return Foot().play();
}
