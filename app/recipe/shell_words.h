#pragma once

#include <QStringList>

namespace gridworld::app {

/// @p words as one line that this system's shell reads back as exactly those words.
QString joinForShell(const QStringList& words);

}  // namespace gridworld::app
