#pragma once

#include "cli/progress_line.h"
#include "options/arguments.h"
#include "outputs/run_output.h"
#include "sides/chronicle.h"

#include <gridworld/registry.h>

#include <memory>
#include <vector>

// The options of `run` that name a file to write.

namespace gridworld::cli {

using RunOutputs = std::vector<std::unique_ptr<app::RunOutput>>;

/// Adds an option for each kind of output.
void addOutputOptions(app::OptionParser& parser);

/// A file that an option asks to have written.
struct OutputPath {
    QString option;  ///< Without its dashes.
    QString path;    ///< As readOutputPath() gives it.
};

/// @throws UsageError if one of them is wrong.
std::vector<OutputPath> readOutputPaths(const QCommandLineParser& parser, const Registry& registry);

/// The extra columns of the actor table that `--properties` asks for.
QStringList readProperties(const QCommandLineParser& parser);

/// The value of `--gif-size`, or its default.
/// @throws UsageError if it is wrong.
int readGifSize(const QCommandLineParser& parser);

/// Opens the outputs that the options ask for, for a run that begins with @p start.
/// Each constructor opens its file, so that a bad path is found before the run rather than after it.
/// @p chronicler and @p progress must outlive them.
/// @throws Error if an output can't be opened. In that case no file has been changed.
RunOutputs openOutputs(const QCommandLineParser& parser, const World& start, const Registry& registry,
                       const host::Chronicler& chronicler, ProgressLine& progress);

/// Warns of each `--save-layer` whose layer the final @p world doesn't have.
void warnOfAbsentLayers(const QCommandLineParser& parser, const World& world, const Registry& registry);

}  // namespace gridworld::cli
