#pragma once

#include <gridworld/grid_shape.h>

#include <map>

/// Keeps only the occupied cells.
class SparseStorage : public gridworld::GridStorage {
public:
    gridworld::Actor* get(gridworld::Location location) const override {
        const auto found = m_actors.find(location);
        return found == m_actors.end() ? nullptr : found->second;
    }
    void put(gridworld::Location location, gridworld::Actor* actor) override { m_actors[location] = actor; }
    void remove(gridworld::Location location) override { m_actors.erase(location); }

    std::vector<gridworld::Actor*> getActors() const override {
        std::vector<gridworld::Actor*> actors;
        actors.reserve(m_actors.size());
        for (const auto& [location, actor] : m_actors) {
            actors.push_back(actor);
        }
        return actors;
    }

private:
    std::map<gridworld::Location, gridworld::Actor*> m_actors;
};

/// The kind of grid that uses a SparseStorage.
inline gridworld::GridKind sparseGrid(gridworld::Edges edges = gridworld::Edges::Walls) {
    return {"sparse", edges, [](int /*rows*/, int /*cols*/) { return std::make_unique<SparseStorage>(); }};
}
