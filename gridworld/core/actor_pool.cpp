#include "core/actor_pool.h"

#include "core/class_identity.h"
#include "core/prefetch.h"
#include "text/class_name.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>

// These macros let AddressSanitizer detect the use of destroyed actors in the pool, and do nothing in other builds.
#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) static_cast<void>(0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) static_cast<void>(0)
#endif

namespace gridworld::detail {
namespace {

constexpr std::size_t CACHE_LINE_BYTES = 64;
constexpr std::size_t MIN_BLOCK_BYTES = 1024;
constexpr std::size_t MAX_BLOCK_BYTES = std::size_t{1024} * 1024;

/// Most actors have 32 to 64 bytes. Two writes that may overlap zero those sooner than a call of memset() would.
void zero(void* memory, std::size_t size) {
    if (size < 32 || size > 64) {
        std::memset(memory, 0, size);
        return;
    }
    std::memset(memory, 0, 32);
    std::memset(static_cast<std::byte*>(memory) + size - 32, 0, 32);
}

}  // namespace

void requireActorFirst(const ActorClass& actorClass) {
    if (!actorClass.metaObject->inherits(&Actor::staticMetaObject)) {
        throw Error(QStringLiteral("%1 has Q_GADGET, so it must name its Actor before its other bases, as in "
                                   "'class Wolf : public Critter, public Predator'")
                        .arg(host::className(*actorClass.type)));
    }
}

ClassIndex ActorPool::findOrAdd(const ActorClass& actorClass) {
    // Each shared library has its own ActorClass object for a class, so compare the types too.
    const auto found = std::ranges::find_if(
        m_classes, [&](const Class& known) { return host::isSameClass(*known.description->type, *actorClass.type); });
    if (found != m_classes.end()) {
        return static_cast<ClassIndex>(found - m_classes.begin());
    }
    if (m_classes.size() == MAX_CLASSES) {
        throw Error(QStringLiteral("a world can hold at most %1 classes of actor").arg(m_classes.size()));
    }
    requireActorFirst(actorClass);
    host::rememberClassName(*actorClass.type);
    m_classes.push_back({&actorClass, {}});
    return static_cast<ClassIndex>(m_classes.size() - 1);
}

Actor* ActorPool::create(ClassIndex index, ActorMaker make) {
    void* const memory = allocate(index);
    // Java sets fields to zero, so classes ported from Java often leave members uninitialised. Zeroing the memory makes
    // their runs repeatable. The fence stops the compiler from removing the memset as a dead store.
    zero(memory, classAt(index).size);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    try {
        return make(memory);
    } catch (...) {
        keepForReuse(index, memory);
        throw;
    }
}

void ActorPool::destroy(ClassIndex index, Actor& actor) noexcept {
    // A student's code may still have a pointer to the actor. So its vtable pointer is kept and its members are zeroed.
    // A call through that pointer then finds an actor that is in no world, and throws an Error instead of crashing.
    void* const base = &actor;
    std::array<std::byte, sizeof(void*)> virtualTable{};
    std::memcpy(virtualTable.data(), base, virtualTable.size());
    void* const memory = classAt(index).destroy(actor);
    zero(memory, classAt(index).size);
    std::memcpy(base, virtualTable.data(), virtualTable.size());

    ASAN_POISON_MEMORY_REGION(memory, classAt(index).size);
    keepForReuse(index, memory);
}

inline void ActorPool::keepForReuse(ClassIndex index, void* memory) noexcept {
    try {
        m_classes[index].freeList.push_back(memory);
    } catch (const std::bad_alloc&) {
        return;  // The memory lies unused until the pool frees its blocks.
    }
}

void ActorPool::reserve(std::size_t bytes) {
    m_blocks.push_back(std::make_unique_for_overwrite<std::byte[]>(bytes));
    m_next = m_blocks.back().get();
    m_bytesLeft = bytes;
    m_bytes += bytes;
}

inline void* ActorPool::allocate(ClassIndex index) {
    auto& [description, freeList] = m_classes[index];
    if (freeList.empty()) {
        return takeNewMemory(*description);
    }
    void* const memory = freeList.back();
    freeList.pop_back();
    ASAN_UNPOISON_MEMORY_REGION(memory, description->size);
    if (!freeList.empty()) {
        prefetch(freeList.back());
    }
    return memory;
}

Q_NEVER_INLINE void* ActorPool::takeNewMemory(const ActorClass& actorClass) {
    std::size_t alignment = actorClass.alignment;
    if (m_layout == Layout::ForStepping && actorClass.isStackable && actorClass.size <= CACHE_LINE_BYTES) {
        alignment = CACHE_LINE_BYTES;
    }
    while (std::align(alignment, actorClass.size, m_next, m_bytesLeft) == nullptr) {
        reserve(std::max(std::clamp(m_bytes, MIN_BLOCK_BYTES, MAX_BLOCK_BYTES), actorClass.size + alignment));
    }
    void* const memory = m_next;
    m_next = static_cast<std::byte*>(m_next) + actorClass.size;
    m_bytesLeft -= actorClass.size;
    return memory;
}

}  // namespace gridworld::detail
