// An army of nothing but horsemen.

#include <gridworld/strategy.h>

struct Horse : arena::Strategy {
    arena::Order fortress(const arena::Unit& /*unit*/) override { return arena::Order::raise(arena::Kind::Horseman); }
};

int main() {
    return Horse().play();
}
