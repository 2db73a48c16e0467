#include "reader_checks.h"

extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, std::size_t size) {
    return gridworld::testing::fuzz(gridworld::testing::checkTableReader, data, size);
}
