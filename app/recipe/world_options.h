#pragma once

#include "recipe/world_recipe.h"

#include <QCommandLineParser>

namespace gridworld::app {

/// Adds FILE and the options that make a world.
void addWorldOptions(QCommandLineParser& parser);

/// Parses @p arguments, the first of which is the program's name.
/// @throws UsageError, in one line with the nearest real option, if one is unknown or lacks its value.
void parseArguments(QCommandLineParser& parser, const QStringList& arguments);

/// The value of the option called @p name, if it was given.
/// @throws UsageError unless it is a whole number from @p least to @p greatest.
std::optional<std::int64_t> readWholeNumber(const QCommandLineParser& parser, const QString& name, std::int64_t least,
                                            std::int64_t greatest);

/// The recipe that the options of addWorldOptions() give.
/// @throws UsageError, in one line that says what is allowed, if one is wrong.
WorldRecipe readWorldOptions(const QCommandLineParser& parser, const Registry& registry);

/// The arguments that readWorldOptions() reads as @p recipe.
QStringList toArguments(const WorldRecipe& recipe, const Registry& registry);

}  // namespace gridworld::app
