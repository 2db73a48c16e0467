#pragma once

#include "experiment/plan.h"

namespace gridworld::app {

/// A short word that changes with anything that decides the rows of @p plan: its options, what its file held
/// when it was @p opened (but not the file's name), its plug-ins' bytes, the types and parameters of @p registry,
/// and the version of GridWorld. It begins with a letter, so that no spreadsheet takes it for a number.
QString fingerprintOf(const Plan& plan, const std::optional<World>& opened, const Registry& registry);

}  // namespace gridworld::app
