#include "history/replaying.h"

namespace gridworld::host {
namespace {

thread_local int replayDepth = 0;

}  // namespace

ScopedReplay::ScopedReplay() {
    ++replayDepth;
}

ScopedReplay::~ScopedReplay() {
    --replayDepth;
}

bool ScopedReplay::isActive() {
    return replayDepth > 0;
}

}  // namespace gridworld::host
