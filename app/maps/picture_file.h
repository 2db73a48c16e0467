#pragma once

#include <QFile>
#include <QImage>

#include <cstdint>

// Turns a picture's file into pixels.
namespace gridworld::app {

/// A picture with more pixels than this is refused before it is decoded.
inline constexpr std::int64_t MAX_PICTURE_PIXELS = 40'000'000;

/// Whether the open @p file begins as a picture in a format that Qt has a reader for. It takes nothing from the file.
bool holdsReadablePicture(QFile& file);

/// Whether the system takes the file at @p path for a picture, in whatever format. A pipe is not opened.
bool isKnownAsPicture(const QString& path);

/// Call it for a file that turned out to be neither a readable picture nor a text map.
/// @throws Error that names the format, if isKnownAsPicture().
void refuseUnreadablePicture(const QString& path);

/// Returns the picture upright, in QImage::Format_ARGB32. A drawing with a large canvas is scaled down.
/// @throws Error if the picture is too large, damaged or cut short.
QImage decodePicture(QFile& file);

}  // namespace gridworld::app
