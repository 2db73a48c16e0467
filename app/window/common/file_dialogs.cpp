#include "window/common/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace gridworld::app {
namespace {

constexpr QLatin1String FOLDER_KEY("files/folder");

QString ask(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(FOLDER_KEY, QFileInfo(path).absolutePath());
    return path;
}

QString lastFolder() {
    return QSettings().value(FOLDER_KEY, QDir::currentPath()).toString();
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

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, lastFolder(), filter + QObject::tr(";;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return ask(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const FileKind& kind, const QString& suggestedName,
                    IfItExists ifItExists) {
    QFileDialog dialog(parent, title, lastFolder(), kind.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, ifItExists == IfItExists::Take);
    dialog.setDefaultSuffix(kind.suffix);
    dialog.selectFile(suggestedName + u'.' + kind.suffix);
    return ask(dialog);
}

}  // namespace gridworld::app
