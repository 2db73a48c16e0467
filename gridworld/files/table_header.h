#pragma once

#include "text/line_reader.h"

namespace gridworld::host {

/// Reads past any titles and a `sep=` line, and leaves @p lines on the header of an actor table.
/// @return What separates its cells.
/// @throws Error, with @p fileName and a line, if there is no header, or an actor stands above it.
QChar findTableHeader(LineReader& lines, const QString& fileName);

}  // namespace gridworld::host
