#pragma once

#include <gridworld/detail/actor_class.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

namespace gridworld::detail {

/// A position in an ActorPool's list of classes.
using ClassIndex = std::uint8_t;
inline constexpr std::size_t MAX_CLASSES = std::numeric_limits<ClassIndex>::max() + 1;

/// Checks that Actor, or a subclass of it, is the first base of @p actorClass. Qt assumes that a Q_GADGET object starts
/// with its first base, so reflection would otherwise read and write the wrong bytes.
/// @throws Error if another base comes first.
void requireActorFirst(const ActorClass& actorClass);

/// Allocates the memory for actors in large blocks, with no overhead for each actor, and keeps the list of their
/// classes. The pool's owner must destroy the actors before it destroys the pool.
class ActorPool {
public:
    enum class Layout : std::uint8_t {
        Packed,
        /// A small stackable actor gets a cache line of its own. Others often read it, which then takes one fetch.
        ForStepping,
    };

    explicit ActorPool(Layout layout = Layout::Packed) : m_layout(layout) {}

    /// The index of @p actorClass, which is added if it is new.
    /// @throws Error if there are more classes than a ClassIndex can tell apart, or as requireActorFirst().
    ClassIndex indexOf(const ActorClass& actorClass) {
        ClassIndex index = 0;
        for (const Class& known : m_classes) {
            if (known.description == &actorClass) {
                return index;
            }
            ++index;
        }
        return findOrAdd(actorClass);
    }

    const ActorClass& classAt(ClassIndex index) const { return *m_classes[index].description; }
    std::size_t classCount() const { return m_classes.size(); }

    /// Has @p make construct an actor of the class at @p index in the pool's memory.
    Actor* create(ClassIndex index, ActorMaker make);

    /// Destroys @p actor and keeps its memory for the next actor of its class.
    void destroy(ClassIndex index, Actor& actor) noexcept;

    /// Makes room for @p bytes of actors in one block.
    void reserve(std::size_t bytes);

    /// All the memory that the pool has taken.
    std::size_t bytes() const { return m_bytes; }

private:
    struct Class {
        const ActorClass* description;
        std::vector<void*> freeList;
    };

    ClassIndex findOrAdd(const ActorClass& actorClass);
    void* allocate(ClassIndex index);
    void* takeNewMemory(const ActorClass& actorClass);
    void keepForReuse(ClassIndex index, void* memory) noexcept;

    Layout m_layout;
    std::vector<Class> m_classes;
    std::vector<std::unique_ptr<std::byte[]>> m_blocks;
    void* m_next = nullptr;
    std::size_t m_bytesLeft = 0;
    std::size_t m_bytes = 0;
};

}  // namespace gridworld::detail
