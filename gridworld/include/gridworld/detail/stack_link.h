#pragma once

// Internal: installed only because a base class needs it. It may change in any release.

namespace gridworld::detail {

class ActorStacks;

/// A link of the list of one cell's stackable actors, which runs from the last that came to the first.
class StackLink {
public:
    StackLink() = default;
    /// The copy is in no list.
    // NOLINTNEXTLINE(bugprone-copy-constructor-init, modernize-use-equals-default)
    StackLink(const StackLink& /*other*/) {}
    StackLink& operator=(const StackLink&) = delete;

private:
    friend class ActorStacks;

    StackLink* m_linkBelow = nullptr;
    StackLink** m_pointerToLink = nullptr;  ///< The top of its cell, or m_linkBelow of the link above it.
};

}  // namespace gridworld::detail
