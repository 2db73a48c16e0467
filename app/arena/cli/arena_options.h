#pragma once

// What `match`, `replay` and `tournament` have in common.

#include "arena/match.h"
#include "options/arguments.h"

namespace gridworld::cli {

/// Adds `--seed`, `--set` and `--time-limit`.
void addArenaOptions(app::OptionParser& parser, const QString& seedHelp);

/// Reads `--set` and `--time-limit`.
/// @throws UsageError if either is wrong.
app::MatchRules readMatchRules(const QCommandLineParser& parser);

/// The value of `--seed`, if it is given.
/// @throws UsageError if it is not a whole number.
std::optional<std::uint64_t> readArenaSeed(const QCommandLineParser& parser);

/// The sandbox for a user's own @p entries. It warns if that confines nothing.
app::Sandbox findSandboxOrWarn(const std::vector<app::Entry>& entries);

/// The lines that the entries of @p replay printed, each with its step.
QStringList listPrinted(const app::Replay& replay);

}  // namespace gridworld::cli
