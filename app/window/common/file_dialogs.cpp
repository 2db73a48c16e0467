#include "window/common/file_dialogs.h"

#include "window/common/plain_text.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace gridworld::app {
namespace {

QString keyOf(Folder folder) {
    if (folder == Folder::Plugins) {
        return QStringLiteral("files/pluginFolder");
    }
    return QStringLiteral("files/folder");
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

/// Matches the suffix of @p path where a FileKind's filter lists it.
QString suffixPatternOf(const QString& path) {
    return QStringLiteral(R"((?i)\*\.%1[ )])").arg(QRegularExpression::escape(QFileInfo(path).suffix()));
}

bool confirmReplace(QWidget* parent, const QString& path) {
    PlainMessageBox question(parent, QMessageBox::Warning,
                             QObject::tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName()), {});
    question.setStandardButtons(QMessageBox::Yes | QMessageBox::No);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

}  // namespace

FileKind FileKind::world() {
    return {QObject::tr("Saved worlds (*.gridworld)"), QStringLiteral("gridworld")};
}

FileKind FileKind::textMap() {
    return {QObject::tr("Text maps (*.txt)"), QStringLiteral("txt")};
}

FileKind FileKind::csv() {
    return {QObject::tr("Tables (*.csv *.tsv *.txt)"), QStringLiteral("csv")};
}

FileKind FileKind::png() {
    return {QObject::tr("PNG pictures (*.png)"), QStringLiteral("png")};
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter, Folder folder) {
    QFileDialog dialog(parent, title, lastFolder(folder), filter + QObject::tr(";;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return ask(dialog, folder);
}

QString askFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title, lastFolder(Folder::Documents));
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return ask(dialog, Folder::Documents);
}

QString askNewFolder(QWidget* parent, const QString& title, const QString& suggestedName) {
    QFileDialog dialog(parent, title, lastFolder(Folder::Documents));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOptions(QFileDialog::ShowDirsOnly | QFileDialog::DontConfirmOverwrite);
    dialog.setLabelText(QFileDialog::FileName, QObject::tr("New folder:"));
    dialog.setLabelText(QFileDialog::Accept, QObject::tr("&Create"));
    QString name = suggestedName;
    for (int number = 2; dialog.directory().exists(name); ++number) {
        name = suggestedName + u'-' + QString::number(number);
    }
    dialog.selectFile(name);
    return ask(dialog, Folder::Documents);
}

QString askSavePath(QWidget* parent, const QString& title, const FileKind& kind, const QString& suggestedName,
                    IfItExists ifItExists) {
    QFileDialog dialog(parent, title, lastFolder(Folder::Documents), kind.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, ifItExists == IfItExists::Accept);
    dialog.setDefaultSuffix(kind.suffix);
    dialog.selectFile(QString(suggestedName).replace(u'/', u'-') + u'.' + kind.suffix);
    QString path = ask(dialog, Folder::Documents);
    if (path.isEmpty() || kind.filter.contains(QRegularExpression(suffixPatternOf(path)))) {
        return path;
    }
    // Qt adds no suffix to a name with a dot in it, such as "hit 0.25". It has therefore not asked about this file.
    path += u'.' + kind.suffix;
    const bool mustAsk = ifItExists == IfItExists::Ask && QFile::exists(path);
    if (mustAsk && !confirmReplace(parent, path)) {
        return {};
    }
    return path;
}

}  // namespace gridworld::app
