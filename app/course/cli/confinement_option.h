#pragma once

#include "options/arguments.h"
#include "process/sandbox.h"

namespace gridworld::cli {

void addUnconfinedOption(app::OptionParser& parser);

/// The sandbox for other people's code, which confines nothing only if `--unconfined` is given.
/// @throws Error, with the cause and the cure, if there is no way to confine it.
app::Sandbox requireSandbox(const QCommandLineParser& parser, const QStringList& secrets);

}  // namespace gridworld::cli
