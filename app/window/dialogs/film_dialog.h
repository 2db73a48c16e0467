#pragma once

#include "session/report.h"

#include <optional>

class QWidget;

namespace gridworld::app {

/// What an animated GIF is to show.
struct FilmChoice {
    std::int64_t firstStep = 0;
    std::int64_t lastStep = 0;  ///< It may lie past what has been run.
    bool wholeMap = true;       ///< Or only what is in view.
};

/// @return Nothing on Cancel.
std::optional<FilmChoice> askFilm(QWidget* parent, const Status& status);

}  // namespace gridworld::app
