#include "lights.h"

#include <gridworld/runner.h>

int main(int argc, char* argv[]) {
    gridworld::Runner runner(argc, argv);
    runner.showOnlyMap();
    return runner.play(lights::game);
}
