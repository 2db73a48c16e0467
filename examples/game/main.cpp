#include "harvest.h"

#include <gridworld/runner.h>

int main(int argc, char* argv[]) {
    gridworld::Runner runner(argc, argv);
    runner.onKeyPressed(steer);
    runner.onCellClicked(breakRock);
    return runner.show(makeField());
}
