#pragma once

#include <gridworld/actor.h>
#include <gridworld/detail/actor_test.h>

#include <cstdint>
#include <memory>
#include <typeinfo>
#include <vector>

namespace gridworld::detail {

class WorldState;

/// Something that is worked out from a world, and kept up to date as the world changes. It is never saved or copied.
///
/// An actor whose colour or group changes is reported as one that leaves its cell and enters it again.
class WorldIndex {
public:
    WorldIndex() = default;
    WorldIndex(const WorldIndex&) = delete;
    WorldIndex& operator=(const WorldIndex&) = delete;
    virtual ~WorldIndex() = default;

    /// If this is false, onMove() may leave out actors that lack the flag ActorData::IsTracked. If it is true, every
    /// move is slower, so the world drops the index once it has gone unused for some steps.
    virtual bool followsEveryMove() const { return false; }

    virtual void onEnter(Actor& /*actor*/) {}
    virtual void onMove(const Actor& /*actor*/, Location /*from*/) {}
    /// The actor's data still has the cell that it has left.
    virtual void onLeave(Actor& /*actor*/) {}
    virtual void onBlocked(Location /*cell*/, bool /*isBlocked*/) {}
    virtual void onStepBegin() {}
    virtual void onStepEnd() {}
    virtual void onClear() {}
};

/// The indexes that one world has. It passes each change on to them, so a world pays only for those that it has used.
///
/// An index hears of an entry after the indexes that are older than it, and of a departure before them. So it may
/// rely on any index that its constructor asks for.
class IndexSet {
public:
    explicit IndexSet(WorldState& world) : m_world(world) {}

    /// The world's @p Index, which is built as `Index(world)` if there is none.
    template <class Index>
    Index& require() {
        if (WorldIndex* index = use(typeid(Index), nullptr)) {
            return static_cast<Index&>(*index);
        }
        return static_cast<Index&>(add(typeid(Index), nullptr, std::make_unique<Index>(m_world)));
    }

    /// Like require(), for an index of the actors that pass @p test. It is built as `Index(world, test)`.
    template <class Index>
    Index& require(ActorTest test) {
        if (WorldIndex* index = use(typeid(Index), test)) {
            return static_cast<Index&>(*index);
        }
        return static_cast<Index&>(add(typeid(Index), test, std::make_unique<Index>(m_world, test)));
    }

    /// The world's @p Index, or null.
    template <class Index>
    Index* find() {
        return static_cast<Index*>(use(typeid(Index), nullptr));
    }

    /// Drops every @p Index, so that it is built afresh when it is next needed.
    template <class Index>
    void discard() {
        std::erase_if(m_entries, [](const Entry& entry) { return entry.type == &typeid(Index); });
        updateTrackedFlags();
    }

    void noteEnter(Actor& actor) {
        if (!m_entries.empty()) {
            tellOfEntry(actor);
        }
    }
    void noteMove(const Actor& actor, Location from) {
        if (!m_entries.empty()) {
            tellOfMove(actor, from);
        }
    }
    void noteLeave(Actor& actor);
    void noteBlocked(Location cell, bool isBlocked);
    void noteStepBegin();
    void noteStepEnd();
    void noteClear();

private:
    struct Entry {
        const std::type_info* type;
        ActorTest test;
        std::unique_ptr<WorldIndex> index;
        int idleSteps = 0;
    };

    WorldIndex* use(const std::type_info& type, ActorTest test) {
        for (Entry& entry : m_entries) {
            if (entry.type == &type && entry.test == test) {
                entry.idleSteps = 0;
                return entry.index.get();
            }
        }
        return nullptr;
    }

    WorldIndex& add(const std::type_info& type, ActorTest test, std::unique_ptr<WorldIndex> index);
    void updateTrackedFlags();
    // These are not inlined, so that a world with no index doesn't save registers for them.
    Q_NEVER_INLINE void tellOfEntry(Actor& actor);
    Q_NEVER_INLINE void tellOfMove(const Actor& actor, Location from);

    WorldState& m_world;
    std::vector<Entry> m_entries;
};

}  // namespace gridworld::detail
