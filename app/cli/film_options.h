#pragma once

#include "film/film_plan.h"
#include "options/arguments.h"

// The options that say what the film of `--film` is like.

namespace gridworld::cli {

void addFilmOptions(app::OptionParser& parser);

/// The plan that the options give, without the sides' names. It is unset without `--film`.
/// @throws UsageError if an option is wrong, and Error if the format can't be written here.
std::optional<app::FilmPlan> readFilmPlan(const QCommandLineParser& parser);

}  // namespace gridworld::cli
