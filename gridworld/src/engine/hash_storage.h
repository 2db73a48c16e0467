#pragma once

#include <gridworld/grid_storage.h>

#include <QHash>

#include <cstdint>

namespace gridworld::detail {

/// The storage for the cells of an unbounded grid that lie outside its array.
class HashStorage final : public GridStorage {
public:
    Actor* get(Location location) const override { return m_actors.value(key(location)); }
    void put(Location location, Actor* actor) override { m_actors.insert(key(location), actor); }
    void remove(Location location) override { m_actors.remove(key(location)); }
    std::vector<Actor*> getActors() const override { return {m_actors.begin(), m_actors.end()}; }

private:
    static quint64 key(Location location) {
        return quint64{static_cast<std::uint32_t>(location.getRow())} << 32U |
               static_cast<std::uint32_t>(location.getCol());
    }

    QHash<quint64, Actor*> m_actors;
};

}  // namespace gridworld::detail
