#pragma once

#include "session/report.h"

#include <optional>

class QWidget;

namespace gridworld::app {

/// The steps and the area that an animated GIF is to show.
struct GifChoice {
    std::int64_t firstStep = 0;
    std::int64_t lastStep = 0;  ///< It may be later than the last step that has been run.
    bool wholeMap = true;       ///< If false, the GIF shows only the cells in view.
    int size = 0;               ///< The most pixels that the map may measure each way.
};

/// Shows the dialog of Export > Animated GIF.
/// @return Nothing on Cancel.
std::optional<GifChoice> askGifChoice(QWidget* parent, const Status& status);

}  // namespace gridworld::app
