#include <gridworld/random.h>

#include <gridworld/error.h>

namespace gridworld {
namespace {

/// SplitMix64, which spreads even the seeds 0, 1, 2 over the whole state.
std::uint64_t splitMix(std::uint64_t& state) {
    state += 0x9e3779b97f4a7c15ULL;
    std::uint64_t mixed = state;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebULL;
    return mixed ^ (mixed >> 31U);
}

}  // namespace

Random::Random(std::uint64_t seed, RandomEngine engine) : m_seed(seed), m_engine(engine) {
    if (engine == RandomEngine::Java) {
        m_state[0] = (seed ^ JAVA_MULTIPLIER) & JAVA_MASK;
        return;
    }
    for (std::uint64_t& word : m_state) {
        word = splitMix(seed);
    }
}

void Random::throwImpossibleSample(int count, int size) {
    throw Error(QStringLiteral("a sample of %1 can't be taken from a list of %2").arg(count).arg(size));
}

void Random::throwNothingToPick() {
    throw Error(QStringLiteral("there is nothing to pick from: the list is empty, or the count is below 1"));
}

}  // namespace gridworld
