#pragma once

#include "options/arguments.h"
#include "recipe/world_recipe.h"

// Converts between a WorldRecipe and the command-line options that describe it.
namespace gridworld::app {

/// Reads the value of `--seed`.
/// @throws UsageError unless @p text is an unsigned 64-bit number.
std::uint64_t parseSeedOption(QStringView text);

/// Adds FILE and the options that make a world.
void addWorldOptions(OptionParser& parser);

/// Builds a recipe from the options of addWorldOptions().
/// @throws UsageError if an option is wrong. The message is one line that says what is allowed. It throws
/// an Error if the file of `--map` is bad.
WorldRecipe readWorldOptions(const QCommandLineParser& parser, const Registry& registry);

/// Reads @p arguments as readWorldOptions() reads a command line.
WorldRecipe recipeOfArguments(const QStringList& arguments, const Registry& registry);

/// The reverse of readWorldOptions(): returns the arguments that describe @p recipe.
QStringList toArguments(const WorldRecipe& recipe, const Registry& registry);

/// The value of an option that takes NAME=FILE for a layer.
struct LayerOption {
    AnyCellLayer layer;
    QString path;
};

/// @throws UsageError, which names the @p option, if @p text has no file or names no layer.
LayerOption parseLayerOption(QStringView option, const QString& text, const Registry& registry);

}  // namespace gridworld::app
