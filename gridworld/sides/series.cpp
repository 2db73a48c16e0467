#include "sides/series.h"

#include "core/measures.h"
#include "core/world_access.h"
#include "sides/side_class_counts.h"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <tuple>

namespace gridworld::host {

Series Series::ofMeasure(const QString& name) {
    static std::mutex mutex;
    static std::set<QString> names;
    const std::scoped_lock lock(mutex);
    return {.measure = &*names.insert(name).first};
}

bool Series::operator<(const Series& other) const {
    if (side != other.side) {
        return side < other.side;
    }
    if (type != other.type) {
        return std::less<>()(type, other.type);
    }
    return std::less<>()(measure, other.measure);
}

SeriesValues strongestSides(const World& world, std::size_t maxSides) {
    // Negating the counts puts the largest side first.
    std::vector<std::pair<int, Color>> ranking;
    for (const auto& [rgb, actors] : detail::strengthsIn(detail::WorldAccess::state(world)).all()) {
        ranking.emplace_back(-actors, Color::fromRgb(rgb));
    }
    const std::size_t count = std::min(maxSides, ranking.size());
    std::ranges::partial_sort(ranking, ranking.begin() + static_cast<std::ptrdiff_t>(count));
    ranking.resize(count);

    SeriesValues strongest;
    strongest.reserve(count);
    for (const auto& [negated, side] : ranking) {
        strongest.push_back({{.side = side}, -negated});
    }
    return strongest;
}

SeriesValues countByClass(const World& world) {
    const detail::ActorStore& actors = detail::WorldAccess::state(world).actors;
    SeriesValues counts;
    for (std::size_t position = 0; position < actors.classCount(); ++position) {
        const auto index = static_cast<detail::ClassIndex>(position);
        if (actors.countOfClass(index) > 0) {
            counts.push_back({{.type = actors.classAt(index).type}, actors.countOfClass(index)});
        }
    }
    return counts;
}

SeriesValues countBySideAndType(const World& world, const Registry& registry) {
    std::map<const std::type_info*, QString> names;
    std::map<const std::type_info*, int> withoutSide;
    for (const SeriesValue& ofClass : countByClass(world)) {
        names[ofClass.series.type] = typeName(*ofClass.series.type, registry);
        withoutSide[ofClass.series.type] = ofClass.count();
    }

    SeriesValues counts;
    const detail::WorldState& state = detail::WorldAccess::state(world);
    if (!detail::strengthsIn(state).all().empty()) {
        state.indexes.require<detail::SideClassCounts>().forEach([&](Color side, detail::ClassIndex index, int count) {
            const std::type_info* const type = state.actors.classAt(index).type;
            counts.push_back({{.side = side, .type = type}, count});
            withoutSide[type] -= count;
        });
    }
    for (const auto& [type, count] : withoutSide) {
        if (count > 0) {
            counts.push_back({{.type = type}, count});
        }
    }
    std::ranges::sort(counts, {}, [&](const SeriesValue& entry) {
        return std::tie(entry.series.side, names[entry.series.type], entry.value);
    });
    return counts;
}

SeriesValues readMeasures(const World& world, const Registry& registry, OnMeasureError onError) {
    SeriesValues values;
    for (const WorldMeasure& measure : measuresOf(world, registry)) {
        values.push_back({Series::ofMeasure(measure.name), std::nullopt});
        try {
            values.back().value = readMeasure(measure, world);
        } catch (const Error&) {
            if (onError == OnMeasureError::Throw) {
                throw;
            }
        }
    }
    return values;
}

}  // namespace gridworld::host
