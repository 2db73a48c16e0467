#pragma once

#include <gridworld/export.h>

#include <array>
#include <bit>
#include <cstdint>

namespace gridworld {

namespace detail {
struct WorldAccess;
}

/// The algorithms that a Random can run.
enum class RandomEngine : std::uint8_t {
    Default,  ///< xoshiro256++, seeded through SplitMix64.
    Java,     ///< Each number is the next `nextDouble()` of `new java.util.Random(seed)`.
};

/// A seeded random number generator that gives the same numbers with every compiler.
///
/// Actors must take all their random numbers from Actor::random(), or their runs can't be repeated or rewound.
class GRIDWORLD_EXPORT Random {
public:
    /// A generator at the start of the sequence for @p seed.
    explicit Random(std::uint64_t seed, RandomEngine engine = RandomEngine::Default);

    /// The seed that the sequence began with.
    std::uint64_t getSeed() const { return m_seed; }
    /// The algorithm in use.
    RandomEngine getEngine() const { return m_engine; }

    /// Returns a uniform random number, at least 0 and below 1.
    Q_ALWAYS_INLINE double nextDouble() {
        const std::uint64_t bits = m_engine == RandomEngine::Java ? nextJavaBits() : nextDefaultBits();
        return static_cast<double>(static_cast<std::int64_t>(bits)) * 0x1p-53;
    }

    /// Returns true with the given @p probability. It uses one random number.
    bool chance(double probability) { return nextDouble() < probability; }

    /// Returns a random integer from 0 to @p count - 1, using one random number.
    /// It matches Java's `(int) (nextDouble() * count)`, not Java's `nextInt(count)`.
    /// @throws Error unless @p count is positive.
    int nextInt(int count) {
        if (count <= 0) [[unlikely]] {
            throwNothingToPick();
        }
        return static_cast<int>(nextDouble() * count);
    }

    /// Returns a copy of a random item of @p list, using one random number.
    /// @throws Error if the list is empty.
    template <class List>
    auto pick(const List& list) {
        return list[nextInt(static_cast<int>(list.size()))];
    }

    /// Equal generators have the same seed and will give the same numbers.
    friend bool operator==(const Random& left, const Random& right) = default;

private:
    friend struct detail::WorldAccess;

    static constexpr std::uint64_t JAVA_MULTIPLIER = 0x5DEECE66DULL;
    static constexpr std::uint64_t JAVA_INCREMENT = 11;
    static constexpr std::uint64_t JAVA_MASK = (1ULL << 48U) - 1;

    [[noreturn]] static void throwNothingToPick();

    std::uint64_t nextJavaBits() {
        // Java advances its state twice for one double. Both new states are computed from the old one, so that the
        // processor can work on them in parallel.
        const std::uint64_t old = m_state[0];
        const std::uint64_t first = ((old * JAVA_MULTIPLIER) + JAVA_INCREMENT) & JAVA_MASK;
        const std::uint64_t second =
            ((old * (JAVA_MULTIPLIER * JAVA_MULTIPLIER)) + (JAVA_INCREMENT * (JAVA_MULTIPLIER + 1))) & JAVA_MASK;
        m_state[0] = second;
        return (first >> 22U << 27U) + (second >> 21U);
    }

    std::uint64_t nextDefaultBits() {
        auto& [a, b, c, d] = m_state;
        const std::uint64_t result = std::rotl(a + d, 23) + a;
        const std::uint64_t shifted = b << 17U;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = std::rotl(d, 45);
        return result >> 11U;
    }

    std::array<std::uint64_t, 4> m_state{};
    std::uint64_t m_seed;
    RandomEngine m_engine;
};

}  // namespace gridworld
