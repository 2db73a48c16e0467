#pragma once

#include "recipe/arguments.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <memory>
#include <vector>

namespace gridworld::cli {

/// Something that `run` was asked to write. Its constructor opens the file, so that a bad path is found before
/// the run and not after it.
class RunOutput {
public:
    virtual ~RunOutput() = default;

    /// Sees the world before the first step and after each one.
    virtual void record(const World& /*world*/) {}

    /// Sees the world that the run ended with, and completes the file.
    virtual void finish(const World& /*world*/) {}
};

using RunOutputs = std::vector<std::unique_ptr<RunOutput>>;

/// Adds an option for each kind of output.
void addOutputOptions(app::OptionParser& parser);

/// The names of those options that take a file.
QStringList outputOptionNames();

/// The further columns that `--properties` asks for.
QStringList readProperties(const QCommandLineParser& parser);

/// The outputs that were asked for.
/// @throws Error if one can't be written. No file has been changed then.
RunOutputs openOutputs(const QCommandLineParser& parser, const Registry& registry);

}  // namespace gridworld::cli
