#include "window/dialogs/shortcuts_dialog.h"

#include "window/common/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace gridworld::app {
namespace {

void listMapKeys(QTreeWidget& list) {
    auto* group = new QTreeWidgetItem(&list, {QObject::tr("On the map")});
    const QList<QStringList> rows{
        {QObject::tr("Move the cell cursor (with Shift, ten cells)"), QObject::tr("Arrows")},
        {QObject::tr("Open the cell's menu, or choose a target"), QObject::tr("Enter")},

        {QObject::tr("Run or stop"), QObject::tr("Space")},
        {QObject::tr("Select nothing"), QObject::tr("Esc")},
        {QObject::tr("Go to the next control"), QObject::tr("Tab")},
        {QObject::tr("In the standings, sort by the current column"), QObject::tr("Enter")},
        {QObject::tr("In the chart, read the values"), QObject::tr("Left, Right")},
    };
    for (const QStringList& row : rows) {
        group->addChild(new QTreeWidgetItem(row));
    }
}

void listActionKeys(QTreeWidget& list, const QString& title, const QWidget& owner) {
    QTreeWidgetItem* group = nullptr;
    for (const QAction* action : owner.actions()) {
        if (!action->shortcuts().isEmpty()) {
            if (group == nullptr) {
                group = new QTreeWidgetItem(&list, {title});
            }
            QStringList keys;
            for (const QKeySequence& key : action->shortcuts()) {
                keys.append(key.toString(QKeySequence::NativeText));
            }
            group->addChild(new QTreeWidgetItem({action->text().remove(u'&'), keys.join(QObject::tr("  or  "))}));
        }
    }
}

}  // namespace

void showShortcuts(QWidget& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Keyboard Shortcuts"));
    auto* list = new QTreeWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setHeaderLabels({QObject::tr("Action"), QObject::tr("Keys")});
    listMapKeys(*list);
    for (const QAction* title : window.findChild<QMenuBar*>()->actions()) {
        listActionKeys(*list, title->iconText(), *QMenu::menuInAction(title));
    }
    listActionKeys(*list, QObject::tr("Panels"), window);
    list->expandAll();
    list->resizeColumnToContents(0);
    list->setColumnWidth(0, list->columnWidth(0) + list->indentation());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    resizeWithinScreen(dialog, {620, 600});
    dialog.exec();
}

}  // namespace gridworld::app
