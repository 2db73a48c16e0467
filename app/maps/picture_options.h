#pragma once

#include <gridworld/ground_kind.h>

#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::app {

/// The ways in which a picture can show ground.
enum class PictureStyle : std::uint8_t {
    Colors,    ///< Each colour stands for a kind of ground.
    Heights,   ///< Dark is low, and light is high.
    Inverted,  ///< Light is low, and dark is high.
    Outlines,  ///< Lines enclose the land.
};

/// The words for PictureStyle's values, in order.
inline QStringList pictureStyleNames() {
    return {QStringLiteral("colours"), QStringLiteral("heights"), QStringLiteral("inverted"),
            QStringLiteral("outlines")};
}

/// The user's corrections to how a picture is read. Whatever is empty is worked out from the picture.
struct PictureOptions {
    struct ColorMeaning {
        Color color;
        GroundKind kind;
    };

    std::optional<PictureStyle> style{};
    std::optional<int> seaLevel{};       ///< See HeightLevels.
    std::optional<int> mountainLevel{};  ///< See HeightLevels.
    std::vector<ColorMeaning> colors{};

    bool isEmpty() const { return !style && !seaLevel && !mountainLevel && colors.empty(); }
};

/// Where the ground changes in a picture of heights, in percent of the way from the lowest tone to the highest.
struct HeightLevels {
    int sea = 0;          ///< Whatever is below this is water.
    int mountains = 100;  ///< Land that is above this is mountain.
};

}  // namespace gridworld::app
