#pragma once

#include <cstddef>

namespace gridworld::detail {

/// How many places ahead in a list of actors to prefetch. Actors lie in memory in the order of their birth
/// and are visited in the order of their cells, so on a large map each is a cache miss.
inline constexpr std::size_t PREFETCH_DISTANCE = 12;

/// Asks the processor to load @p address, which need not be valid, into its cache.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// As prefetch(), into a larger and slower cache.
inline void prefetchForLater([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 0, 2);
#endif
}

}  // namespace gridworld::detail
