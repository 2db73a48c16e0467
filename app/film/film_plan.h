#pragma once

#include "paint/frame.h"
#include "story/titles.h"

#include <QSize>

#include <cstdint>
#include <optional>

namespace gridworld::app {

enum class FilmFormat : std::uint8_t { Mp4, WebM, Gif };

/// The suffixes of the formats, in order.
inline QStringList filmSuffixes() {
    return {QStringLiteral("mp4"), QStringLiteral("webm"), QStringLiteral("gif")};
}

/// 30, except for a GIF, which would be too large.
int framesPerSecondOf(FilmFormat format);

QSize defaultSizeOf(FilmFormat format);

/// The length for a film of this many @p steps, if the user has chosen none.
int defaultSecondsFor(std::int64_t steps);

/// All that the user can choose about a film.
struct FilmPlan {
    /// The limits of the width and of the height, in pixels.
    static constexpr int MIN_SIZE = 64;
    static constexpr int MAX_SIZE = 7680;
    static constexpr int MAX_SECONDS = 3600;

    FilmFormat format = FilmFormat::Mp4;
    QSize size = defaultSizeOf(format);
    std::optional<int> seconds{};  ///< The title and the end card are a part of it.
    QString title{};               ///< If it is empty, the film gets one that suits the world.
    MapStyle style{.territory = true};
    std::optional<CellRect> cells{};  ///< If they are unset, the film shows the whole map.
    SideNames names{};
};

}  // namespace gridworld::app
