#pragma once

#include <QString>

namespace gridworld::app {

/// Which build of which plug-in.
struct PluginFile {
    QString path;    ///< Absolute.
    QString digest;  ///< Of the bytes that were loaded.
};

}  // namespace gridworld::app
