#pragma once

#include "core/snapshot.h"
#include "history/world_digest.h"

#include <QStringList>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

// What a History needs to notice that a replay differs from the first run.
namespace gridworld::host {

/// A replay that did not give the world that was expected.
struct Divergence {
    enum class From : std::uint8_t {
        FirstRun,    ///< The step had been run before in this process.
        SavedWorld,  ///< The past in a file did not lead to the world in that file.
    };

    From from = From::FirstRun;
    std::int64_t step = 0;
    QStringList suspects{};  ///< The users' classes and phases that may have made the difference.
    QString error{};         ///< If it is not empty, the replay threw this.
    /// A whole world of the replay, from which a check for hidden state can start.
    std::shared_ptr<const Snapshot> world{};
};

/// The digests of some steps of one branch, as they were first run. Only worlds with users' code get any.
class DigestLog {
public:
    /// Notes the digest of @p world, unless its step has one already.
    void note(const World& world, Digester& digester, const Registry& registry);

    /// Compares @p world with the digest of its step, if that has one.
    std::optional<Divergence> check(const World& world, Digester& digester) const;

    std::size_t bytes() const;

private:
    std::map<std::int64_t, WorldDigest> m_byStep;
};

/// Compares @p world with @p expected.
GRIDWORLD_EXPORT std::optional<Divergence> findDivergence(const WorldDigest& expected, const World& world,
                                                          Digester& digester);

}  // namespace gridworld::host
