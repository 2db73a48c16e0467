#pragma once

#include "maps/imported_map.h"

#include <QImage>

#include <array>
#include <optional>

// Works out what ground a picture shows. Every picture is in QImage::Format_ARGB32.
namespace gridworld::app {

/// Reads @p picture in the style that @p options ask for, or else in the one that suits it.
ImportedMap readPictureAsMap(const QImage& picture, const Registry& registry, const PictureOptions& options);

/// Sorts the colours into groups that a person would call by one name, and gives each a kind of ground.
ImportedMap readColors(const QImage& picture, const Registry& registry);

/// Reads the tones as heights. If @p style is empty, the picture shows whether the sea is dark or light.
ImportedMap readHeights(const QImage& picture, std::optional<PictureStyle> style);

/// Reads lines on a plain background. The region that has most of the picture's edge is the sea, and the rest is land.
ImportedMap readOutlines(const QImage& picture);

/// Like readOutlines(), if the picture has nothing but thin lines, and those enclose some land.
std::optional<ImportedMap> readIfOnlyOutlines(const QImage& picture);

/// For each value in @p points, whether it forms only lines that are less than @p width points wide, and no areas.
std::array<bool, 256> findThinValues(const Raster& points, int width);

/// The width below which a line in a picture of @p size is ink. In a picture with a cell for each pixel, none is.
std::optional<int> inkWidthFor(QSize size);

}  // namespace gridworld::app
