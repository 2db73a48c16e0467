#pragma once

#include "plugins/plugin.h"
#include "window/document/document.h"

namespace gridworld::app {

/// A path for a copy of the world, or of its map, that a command line has to name. The document's own file won't always
/// do, since Save may change it. No file is made.
QString newCopyPath(QStringView suffix = u"gridworld");

/// Saves @p copy at @p path, which newCopyPath() gave, and shows any error. @return Whether that succeeded.
bool saveWorldCopy(QWidget* parent, const Reply<WorldCopy>& copy, const std::optional<WorldRecipe>& recipe,
                   const QString& path, const CatalogPointer& catalog);

/// The `gridworld-cli run` command that leads to the world as it is now. If no options describe that world, it is saved
/// to a newCopyPath() first.
/// @return Empty text if that fails.
QString commandForWorld(QWidget* parent, Simulation& simulation, Document& document,
                        const std::vector<PluginFile>& plugins);

}  // namespace gridworld::app
