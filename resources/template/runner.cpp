#include "my_bug.h"

#include <gridworld/runner.h>

using namespace gridworld;

int main(int argc, char* argv[]) {
    World world(12, 16);
    world.add<MyBug>({7, 3}, Color::ORANGE);
    world.add<Rock>({5, 7});
    world.setMessage("Press Run, or right-click the bug.");
    return Runner(argc, argv).show(world);
}
