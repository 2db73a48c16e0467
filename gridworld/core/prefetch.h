#pragma once

#include <QtGlobal>

#include <cstddef>

namespace gridworld::detail {

/// How many places ahead in a list of actors to prefetch. Actors are stored in the order of their creation but visited
/// in the order of their cells, so on a large map each visit would be a cache miss.
inline constexpr std::size_t PREFETCH_DISTANCE = 12;

/// Asks the processor to load @p address, which need not be valid, into its cache.
Q_ALWAYS_INLINE void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Like prefetch(), but loads into a larger and slower cache, for data that is needed later.
Q_ALWAYS_INLINE void prefetchForLater([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 0, 2);
#endif
}

}  // namespace gridworld::detail
