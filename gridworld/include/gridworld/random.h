#pragma once

#include <gridworld/export.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <vector>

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
    Q_ALWAYS_INLINE double nextDouble() { return toDouble(nextBits()) / BITS_RANGE; }

    /// Returns true with the given @p probability. It uses one random number.
    bool chance(double probability) { return toDouble(nextBits()) < probability * BITS_RANGE; }

    /// Returns a random integer from 0 to @p count - 1, using one random number.
    /// It matches Java's `(int) (nextDouble() * count)`, not Java's `nextInt(count)`.
    /// @throws Error unless @p count is positive.
    Q_ALWAYS_INLINE int nextInt(int count) {
        if (count <= 0) [[unlikely]] {
            throwNothingToPick();
        }
        return scale(nextBits(), count);
    }

    /// Returns a copy of a random item of @p list, using one random number.
    /// @throws Error if the list is empty.
    template <class List>
    auto pick(const List& list) {
        return list[nextInt(static_cast<int>(list.size()))];
    }

    /// Puts the items of @p list in a random order. Unlike `std::shuffle`, it gives the same order with every compiler.
    template <class List>
    void shuffle(List& list) {
        for (int last = static_cast<int>(std::size(list)) - 1; last > 0; --last) {
            std::iter_swap(std::begin(list) + last, std::begin(list) + nextInt(last + 1));
        }
    }

    /// Returns copies of @p count items from different positions of @p list, in a random order.
    /// @throws Error if the count is negative, or the list has fewer items.
    template <class List>
    auto sample(const List& list, int count) {
        std::vector<std::iter_value_t<decltype(std::begin(list))>> items(std::begin(list), std::end(list));
        const auto size = static_cast<int>(items.size());
        if (count < 0 || count > size) {
            throwImpossibleSample(count, size);
        }
        for (int taken = 0; taken < count; ++taken) {
            std::iter_swap(items.begin() + taken, items.begin() + taken + nextInt(size - taken));
        }
        items.erase(items.begin() + count, items.end());
        return items;
    }

    /// Returns a number from the normal distribution with this @p mean and standard @p deviation.
    /// @throws Error unless both are finite, and the deviation is 0 or more.
    double normal(double mean = 0, double deviation = 1);

    /// Returns a number from the exponential distribution with this @p mean, which is 1 divided by the rate.
    /// @throws Error unless the mean is finite, and 0 or more.
    double exponential(double mean = 1);

    /// Returns a count from the Poisson distribution with this @p mean.
    /// @throws Error unless the mean is from 0 to 1,000,000,000.
    int poisson(double mean);

    /// Equal generators have the same seed and will give the same numbers.
    friend bool operator==(const Random& left, const Random& right) = default;

private:
    friend struct detail::WorldAccess;

    static constexpr std::uint64_t JAVA_MULTIPLIER = 0x5DEECE66DULL;
    static constexpr std::uint64_t JAVA_INCREMENT = 11;
    static constexpr std::uint64_t JAVA_MASK = (1ULL << 48U) - 1;

    static constexpr unsigned BITS = 53;  ///< The bits of one random number.
    static constexpr double BITS_RANGE = 0x1p53;

    [[noreturn]] static void throwNothingToPick();
    [[noreturn]] static void throwImpossibleSample(int count, int size);

    static double toDouble(std::uint64_t bits) { return static_cast<double>(static_cast<std::int64_t>(bits)); }

    /// Returns `(int) (bits / BITS_RANGE * count)`. Integers give that sooner, and the same, unless their product
    /// overflows or is so close to the next result that a double would round it up.
    Q_ALWAYS_INLINE static int scale(std::uint64_t bits, int count) {
        constexpr int SPARE_RANGE = 1 << (64 - BITS);
        const std::uint64_t product = bits * static_cast<std::uint64_t>(count);
        if (count < SPARE_RANGE && product >> BITS == (product + SPARE_RANGE) >> BITS) {
            return static_cast<int>(product >> BITS);
        }
        return static_cast<int>(toDouble(bits) * (count / BITS_RANGE));
    }

    Q_ALWAYS_INLINE std::uint64_t nextBits() {
        return m_engine == RandomEngine::Java ? nextJavaBits() : nextDefaultBits();
    }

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
