#pragma once

#include <QStringList>

namespace gridworld::app {

/// Joins @p words into a command line, quoted so that this system's shell splits it into exactly the same words.
QString joinForShell(const QStringList& words);

}  // namespace gridworld::app
