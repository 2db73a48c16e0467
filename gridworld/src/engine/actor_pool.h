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

/// Qt treats a gadget's address as that of its first base, so reflection would use the wrong bytes of a class that
/// names another base before its Actor.
/// @throws Error if @p actorClass is one.
void requireActorFirst(const ActorClass& actorClass);

/// Memory for actors, packed with no header on each, and the list of their classes.
/// Its owner destroys the actors before the pool goes.
class ActorPool {
public:
    /// The index of @p actorClass, which is added if it is new.
    /// @throws Error if there are more classes than a ClassIndex can tell apart, or as requireActorFirst().
    ClassIndex indexOf(const ActorClass& actorClass);

    const ActorClass& classAt(ClassIndex index) const { return *m_classes[index].description; }
    std::size_t classCount() const { return m_classes.size(); }

    /// Has @p make construct an actor of the class at @p index in the pool's memory.
    Actor* create(ClassIndex index, ActorMaker make);

    /// Destroys @p actor and keeps its memory for the next of its class.
    void destroy(ClassIndex index, Actor& actor) noexcept;

    /// Makes room for @p bytes of actors in one block.
    void reserve(std::size_t bytes);

    /// All the memory that the pool has taken.
    std::size_t bytes() const { return m_bytes; }

private:
    struct Class {
        const ActorClass* description;
        std::vector<void*> vacant;
    };

    void* allocate(ClassIndex index);
    void keepForReuse(ClassIndex index, void* memory) noexcept;

    std::vector<Class> m_classes;
    std::vector<std::unique_ptr<std::byte[]>> m_blocks;
    void* m_next = nullptr;
    std::size_t m_room = 0;
    std::size_t m_bytes = 0;
};

}  // namespace gridworld::detail
