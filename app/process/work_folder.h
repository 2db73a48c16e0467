#pragma once

#include <QTemporaryDir>

namespace gridworld::app {

/// A temporary folder in which a confined program works. Its files are open to any account that is let into it.
///
/// Every function throws an Error that names the temporary folder if it can't be written to.
class WorkFolder {
public:
    WorkFolder();

    QString path() const { return m_folder.path(); }
    QString filePath(const QString& name) const { return m_folder.filePath(name); }

    /// Makes any folders in @p name too.
    void write(const QString& name, const QByteArray& bytes) const;
    /// @throws Error if @p source can't be read.
    void copy(const QString& source, const QString& name) const;

    /// Lets every account read it. Use it only for files that are no secret.
    void share() const;

    /// Checks that there is room for a build. Call it when a program has failed, so that it isn't blamed for a full
    /// disk.
    static void checkRoom();

private:
    QTemporaryDir m_folder;
};

/// @throws Error, with the path and the cause, if the file can't be read.
QByteArray readWholeFile(const QString& path);

}  // namespace gridworld::app
