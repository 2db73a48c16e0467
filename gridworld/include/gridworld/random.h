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
    Java,     ///< Each draw is the next `nextDouble()` of `new java.util.Random(seed)`.
};

/// A seeded source of chance that gives the same numbers with every compiler.
///
/// Actors must take all their chance from Actor::random(), or their runs can't be repeated or rewound.
class GRIDWORLD_EXPORT Random {
public:
    /// A generator at the start of the sequence for @p seed.
    explicit Random(std::uint64_t seed, RandomEngine engine = RandomEngine::Default);

    /// The seed that the sequence began with.
    std::uint64_t getSeed() const { return m_seed; }
    /// The algorithm in use.
    RandomEngine getEngine() const { return m_engine; }

    /// One draw: a uniform number, at least 0 and below 1.
    Q_ALWAYS_INLINE double nextDouble() {
        const std::uint64_t bits = m_engine == RandomEngine::Java ? nextJavaBits() : nextDefaultBits();
        return static_cast<double>(static_cast<std::int64_t>(bits)) * 0x1p-53;
    }

    /// One draw: true with the given @p probability.
    bool chance(double probability) { return nextDouble() < probability; }

    /// One draw: a number from 0 to @p count - 1. It is Java's `(int) (nextDouble() * count)`, not its
    /// `nextInt(count)`.
    /// @throws Error unless @p count is positive.
    int nextInt(int count) {
        if (count <= 0) [[unlikely]] {
            throwNothingToPick();
        }
        return static_cast<int>(nextDouble() * count);
    }

    /// One draw: a copy of one item of @p list.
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
        // Java advances twice for one double. Both states come from the old one, so neither waits.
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
