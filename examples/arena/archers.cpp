// An army of nothing but archers.

#include <gridworld/strategy.h>

struct Archers : arena::Strategy {
    arena::Order fortress(const arena::Unit& /*unit*/) override { return arena::Order::raise(arena::Kind::Archer); }
};

int main() {
    return Archers().play();
}
