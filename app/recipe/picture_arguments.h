#pragma once

#include "maps/picture_options.h"
#include "options/arguments.h"

#include <gridworld/registry.h>

// Converts between PictureOptions and the command-line options that describe them.
namespace gridworld::app {

void addPictureOptions(OptionParser& parser);

/// @throws UsageError if an option is wrong, doesn't go with another, or comes without `--map`.
PictureOptions readPictureOptions(const QCommandLineParser& parser, const Registry& registry);

/// The reverse of readPictureOptions().
QStringList toArguments(const PictureOptions& options);

}  // namespace gridworld::app
