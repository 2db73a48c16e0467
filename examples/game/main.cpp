#include "harvest.h"

#include <gridworld/runner.h>

#include <QRandomGenerator>

int main(int argc, char* argv[]) {
    gridworld::Runner runner(argc, argv);
    runner.onKeyPressed(steer);
    runner.onCellClicked(breakRock);
    return runner.show(makeField(QRandomGenerator::global()->generate()));
}
