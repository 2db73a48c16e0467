#pragma once

// Internal: the templates of World. The end of <gridworld/world.h> includes it.

#include <gridworld/world.h>

#include <functional>
#include <limits>
#include <numeric>

namespace gridworld {

namespace detail {

template <class T>
std::vector<T*> downcastAll(const std::vector<Actor*>& actors) {
    std::vector<T*> found;
    found.reserve(actors.size());
    for (Actor* actor : actors) {
        found.push_back(static_cast<T*>(actor));
    }
    return found;
}

}  // namespace detail

template <std::derived_from<Actor> T>
std::vector<T*> World::getActorsOfType() {
    return detail::downcastAll<T>(listPassing(instanceOf<T>));
}

template <std::derived_from<Actor> T>
std::vector<const T*> World::getActorsOfType() const {
    return detail::downcastAll<const T>(listPassing(instanceOf<T>));
}

template <std::derived_from<Actor> T, class ValueOf>
double World::getMean(ValueOf valueOf) const {
    const std::vector<double> values = getValues<T>(valueOf);
    if (values.empty()) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

template <std::derived_from<Actor> T, class ValueOf>
std::vector<double> World::getValues(ValueOf valueOf) const {
    std::vector<double> values;
    for (const Actor* actor : getActors()) {
        if (const T* const match = actor->as<T>()) {
            values.push_back(static_cast<double>(std::invoke(valueOf, *match)));
        }
    }
    return values;
}

template <class T>
T World::get(const CellLayer<T>& layer, Location cell) const {
    if (const detail::LayerStore* store = m_core->findLayer(layer); store != nullptr && store->isInArea(cell))
        [[likely]] {
        return store->get<T>(cell);
    }
    return detail::valueOfNumber<T>(getNumber(layer, cell));
}

template <class T>
inline void World::set(const CellLayer<T>& layer, Location cell, std::type_identity_t<T> value) {
    detail::LayerStore* const store = m_core->findLayer(layer);
    if (store != nullptr && store->isInArea(cell) && !m_core->isBeingUpdated(store)) [[likely]] {
        store->set<T>(cell, value);
    } else {
        setNumber(layer, cell, static_cast<double>(value));
    }
}

template <class T, class Update>
void World::updateCells(const CellLayer<T>& layer, Update update) {
    detail::LayerStore& store = requireLayer(layer);
    const detail::ScopedLayerUpdate updating(*m_core, store);
    if constexpr (std::invocable<Update&, Location, T>) {
        detail::LayerStore next = store;
        transformValidCells<T>(next, update);
        store = std::move(next);
    } else {
        transformValidCells<T>(store, [&](Location /*cell*/, T value) { return update(value); });
    }
}

template <class T, class Update>
void World::transformValidCells(detail::LayerStore& store, Update update) const {
    if (!layersSkipBlockedCells()) {
        store.transform<T>(update);
        return;
    }
    store.transform<T>([&](Location cell, T value) {
        if (!getGrid().isValid(cell)) {
            return value;
        }
        return static_cast<T>(update(cell, value));
    });
}

template <class T, class Visit>
void World::forEachCell(const CellLayer<T>& layer, Visit visit) const {
    // The copy is cheap, and stays as it is whatever the visitor does to the world.
    const detail::LayerStore copy = m_core->copyOfLayer(layer);
    if (!layersSkipBlockedCells()) {
        copy.forEach<T>(visit);
        return;
    }
    copy.forEach<T>([&](Location cell, T value) {
        if (getGrid().isValid(cell)) {
            visit(cell, value);
        }
    });
}

template <class T>
LayerSnapshot<T> World::getSnapshot(const CellLayer<T>& layer) const {
    return LayerSnapshot<T>(m_core->copyOfLayer(layer), getGrid());
}

template <class T>
int World::countCells(const CellLayer<T>& layer, std::type_identity_t<T> value) const {
    int count = 0;
    forEachCell(layer, [&count, value](Location /*cell*/, T own) { count += own == value ? 1 : 0; });
    return count;
}

}  // namespace gridworld
