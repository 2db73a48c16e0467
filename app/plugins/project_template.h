#pragma once

#include <QDir>
#include <QMap>

namespace gridworld::app {

/// The contents of files, by their paths within a folder.
using NewFiles = QMap<QString, QByteArray>;

/// Writes @p files into @p folder, which is made if need be.
/// @throws Error if one exists already or can't be written. None of them is then left.
void writeNewFiles(const QDir& folder, const NewFiles& files);

/// Writes a new project, from resources/template, as writeNewFiles() does.
void writeProject(const QDir& folder);

}  // namespace gridworld::app
