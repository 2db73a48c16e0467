#pragma once

#include <QByteArray>
#include <QString>

namespace gridworld::app {

/// The contents of the file at @p path, checked as far as can be without running any of it.
/// @throws Error with the cause, unless it is a whole plug-in for this version of GridWorld.
QByteArray readPluginBytes(const QString& path);

/// A word that differs for different @p bytes.
QString digestOf(const QByteArray& bytes);

}  // namespace gridworld::app
