#pragma once

#include <gridworld/color.h>

#include <QString>

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace gridworld::host {

/// What a chronicle has told up to one step. A saved world may hold it, so that a later run carries the chronicle on
/// without telling anything twice.
struct ChronicleMemory {
    std::int64_t step = 0;
    std::optional<Color> leader{};
    /// The sides that have taken part, or enough of them to rule out further first bloods.
    std::set<Color> sides{};
    std::vector<std::pair<Color, Color>> feuds{};
    std::map<QString, int> peakByType{};
};

}  // namespace gridworld::host
