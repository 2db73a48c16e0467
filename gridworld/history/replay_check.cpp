#include "history/replay_check.h"

#include "core/users_code.h"

namespace gridworld::host {

void DigestLog::note(const World& world, Digester& digester, const Registry& registry) {
    constexpr std::size_t MAX_DIGESTS = 4096;
    if (m_byStep.contains(world.getStep()) || !hasUsersCode(world, registry)) {
        return;
    }
    if (m_byStep.size() == MAX_DIGESTS) {
        std::size_t position = 0;
        std::erase_if(m_byStep, [&](const auto& /*entry*/) { return position++ % 2 == 1; });
    }
    m_byStep.emplace(world.getStep(), digester.digestOf(world));
}

std::optional<Divergence> DigestLog::check(const World& world, Digester& digester) const {
    const auto noted = m_byStep.find(world.getStep());
    if (noted == m_byStep.end()) {
        return std::nullopt;
    }
    return findDivergence(noted->second, world, digester);
}

std::size_t DigestLog::bytes() const {
    constexpr std::size_t BYTES_PER_DIGEST = 128;  // A node of the map, with the hashes of a few classes.
    return m_byStep.size() * BYTES_PER_DIGEST;
}

std::optional<Divergence> findDivergence(const WorldDigest& expected, const World& world, Digester& digester) {
    if (digester.digestOf(world) == expected) {
        return std::nullopt;
    }
    return Divergence{.step = world.getStep(),
                      .suspects = digester.suspectsFor(expected, world),
                      .world = std::make_shared<const Snapshot>(world)};
}

}  // namespace gridworld::host
