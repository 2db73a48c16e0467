#pragma once

#include <QString>

#include <cstdint>

class QWidget;

namespace gridworld::app {

/// A kind of file that the window reads or writes.
struct FileKind {
    QString filter;
    QString suffix;

    static FileKind world();
    static FileKind csv();
    static FileKind png();
    static FileKind gif();
};

/// Whether to ask "Replace?" when the chosen file exists. One that will be added to is simply taken.
enum class IfItExists : std::uint8_t { Ask, Take };

/// Plug-ins lie in build folders, where nobody keeps worlds, so the last folder of each is remembered apart.
enum class Folder : std::uint8_t { Documents, Plugins };

/// Each begins in the folder last used, and returns an empty path on Cancel.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter, Folder folder = Folder::Documents);
QString askSavePath(QWidget* parent, const QString& title, const FileKind& kind, const QString& suggestedName,
                    IfItExists ifItExists = IfItExists::Ask);

}  // namespace gridworld::app
