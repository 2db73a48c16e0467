#pragma once

/// The sizes past which GridWorld refuses with an Error. Later releases may raise them.
namespace gridworld::limits {

/// The most cells in a bounded grid, a torus, or the area to fill on an unbounded grid: 64 Mi.
inline constexpr int MAX_CELLS = 64 * 1024 * 1024;

/// The most actors in one world.
inline constexpr int MAX_ACTORS = 20'000'000;

/// The most layers in one world.
inline constexpr int MAX_LAYERS = 32;

/// The most kinds of ground in one world or registry.
inline constexpr int MAX_GROUND_KINDS = 64;

/// How far an unbounded grid reaches from (0, 0) each way. The offset between any two cells fits an int.
inline constexpr int MAX_COORDINATE = 1'000'000'000;

}  // namespace gridworld::limits
