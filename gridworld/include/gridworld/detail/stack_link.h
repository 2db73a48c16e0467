#pragma once

// Internal: installed only because a base class needs it. It may change in any release.

namespace gridworld::detail {

class ActorStacks;

/// A link of the ring that joins a cell and its stackable actors, in the order in which they came.
class StackLink {
public:
    StackLink() = default;
    /// The copy is in no ring.
    // NOLINTNEXTLINE(bugprone-copy-constructor-init, modernize-use-equals-default)
    StackLink(const StackLink& /*other*/) {}
    StackLink& operator=(const StackLink&) = delete;

private:
    friend class ActorStacks;

    StackLink* m_nextInCell = nullptr;
    StackLink* m_previousInCell = nullptr;
};

}  // namespace gridworld::detail
