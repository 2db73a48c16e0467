#pragma once

#include "maps/layer_table.h"

#include <QIODevice>

namespace gridworld::app {

/// Reads the values of @p layer from a table as a spreadsheet, NumPy, pandas or R writes it. It passes over blank
/// lines, comments, titles, a header and the names of rows.
/// @throws Error that names @p path, and the line and column at fault.
LayerTable readNumberTable(QIODevice& device, const QString& path, const AnyCellLayer& layer);

}  // namespace gridworld::app
