#pragma once

#include "host/chronicle.h"
#include "recipe/arguments.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <memory>
#include <vector>

namespace gridworld::cli {

/// One file that `run` was asked to write. The constructor opens the file, so that a bad path is found before the run
/// rather than after it.
class RunOutput {
public:
    virtual ~RunOutput() = default;

    /// Whether the output uses the run's Chronicler, which is otherwise left idle because it slows the run.
    virtual bool needsChronicler() const { return false; }

    /// Called before the first step and after each step.
    virtual void record(const World& /*world*/) {}

    /// Called with the final world, to complete the file.
    virtual void finish(const World& /*world*/) {}
};

using RunOutputs = std::vector<std::unique_ptr<RunOutput>>;

/// Adds an option for each kind of output.
void addOutputOptions(app::OptionParser& parser);

/// The names of the output options that take a file, without their dashes.
QStringList outputOptionNames();

/// The extra columns of the actor table that `--properties` asks for.
QStringList readProperties(const QCommandLineParser& parser);

/// The value of `--gif-size`, or its default.
/// @throws UsageError if it is wrong.
int readGifSize(const QCommandLineParser& parser);

/// Opens the outputs that the options ask for, for a run that begins with @p start.
/// @p chronicler must outlive them.
/// @throws Error if an output can't be opened. In that case no file has been changed.
RunOutputs openOutputs(const QCommandLineParser& parser, const World& start, const Registry& registry,
                       const detail::Chronicler& chronicler);

}  // namespace gridworld::cli
