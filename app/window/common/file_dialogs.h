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
    static FileKind textMap();
    static FileKind png();
};

/// Whether to ask "Replace?" when the chosen file exists. Use Accept for a file that will be appended to.
enum class IfItExists : std::uint8_t { Ask, Accept };

/// Which remembered folder a dialog starts in. Plug-ins have their own, because they are in build folders, where nobody
/// keeps worlds.
enum class Folder : std::uint8_t { Documents, Plugins };

/// The dialogs start in the folder that was last used, and return an empty path on Cancel.
/// A path to save to always ends in one of the suffixes of its kind.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter, Folder folder = Folder::Documents);
QString askFolder(QWidget* parent, const QString& title);
QString askNewFolder(QWidget* parent, const QString& title, const QString& suggestedName);
QString askSavePath(QWidget* parent, const QString& title, const FileKind& kind, const QString& suggestedName,
                    IfItExists ifItExists = IfItExists::Ask);

}  // namespace gridworld::app
