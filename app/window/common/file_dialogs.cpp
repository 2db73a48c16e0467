#include "window/common/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace gridworld::app {
namespace {

QString keyOf(Folder folder) {
    return folder == Folder::Plugins ? QStringLiteral("files/pluginFolder") : QStringLiteral("files/folder");
}

QString lastFolder(Folder folder) {
    return QSettings().value(keyOf(folder), QDir::currentPath()).toString();
}

QString ask(QFileDialog& dialog, Folder folder) {
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(keyOf(folder), QFileInfo(path).absolutePath());
    return path;
}

}  // namespace

FileKind FileKind::world() {
    return {QObject::tr("Saved worlds (*.gridworld)"), QStringLiteral("gridworld")};
}

FileKind FileKind::csv() {
    return {QObject::tr("Tables (*.csv *.tsv *.txt)"), QStringLiteral("csv")};
}

FileKind FileKind::png() {
    return {QObject::tr("PNG pictures (*.png)"), QStringLiteral("png")};
}

FileKind FileKind::gif() {
    return {QObject::tr("Animated GIFs (*.gif)"), QStringLiteral("gif")};
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter, Folder folder) {
    QFileDialog dialog(parent, title, lastFolder(folder), filter + QObject::tr(";;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return ask(dialog, folder);
}

QString askSavePath(QWidget* parent, const QString& title, const FileKind& kind, const QString& suggestedName,
                    IfItExists ifItExists) {
    QFileDialog dialog(parent, title, lastFolder(Folder::Documents), kind.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, ifItExists == IfItExists::Accept);
    dialog.setDefaultSuffix(kind.suffix);
    dialog.selectFile(suggestedName + u'.' + kind.suffix);
    return ask(dialog, Folder::Documents);
}

}  // namespace gridworld::app
