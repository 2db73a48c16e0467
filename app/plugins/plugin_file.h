#pragma once

#include <QString>

namespace gridworld::app {

/// Identifies one build of a plug-in.
struct PluginFile {
    QString path;  ///< The absolute path of the file.
    QString digest;  ///< A hash of the bytes that were loaded.
};

}  // namespace gridworld::app
