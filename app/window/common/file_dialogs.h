#pragma once

#include <QString>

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

/// Each begins in the folder last used, and returns an empty path on Cancel.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
QString askSavePath(QWidget* parent, const QString& title, const FileKind& kind, const QString& suggestedName);

}  // namespace gridworld::app
