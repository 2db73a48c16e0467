#include <gridworld/runner.h>

int main(int argc, char* argv[]) {
    return gridworld::Runner(argc, argv).show();
}
