#pragma once

#include <QByteArray>
#include <QString>

namespace gridworld::app {

/// Reads the file at @p path, and checks that it is a plug-in without running any of its code.
/// @throws Error with the cause, unless the file is a complete plug-in for this version of GridWorld.
QByteArray readPluginBytes(const QString& path);

/// The SHA-256 hash of @p bytes, in hexadecimal.
QString digestOf(const QByteArray& bytes);

}  // namespace gridworld::app
