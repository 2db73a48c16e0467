#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QPixmap>

#include <functional>

namespace gridworld::app {

enum class PreviewFraming : std::uint8_t {
    WholeMap,
    CloseUpIfNoSides,  ///< A world with no sides has no territories, so only its sprites tell what it is.
};

/// Paints the world that @p make returns, in at most @p size logical pixels.
///
/// A scenario may be a student's code, so @p make runs in another process, where a crash or an endless loop can't end
/// this one.
/// @throws Error if it fails or takes more than a few seconds.
QPixmap previewOf(const std::function<World()>& make, const Registry& registry, QSize size, double pixelRatio,
                  PreviewFraming framing);

}  // namespace gridworld::app
