#pragma once

#include <QAction>
#include <QKeySequence>
#include <QMessageBox>
#include <QString>

#include <functional>

class QLabel;
class QLineEdit;
class QToolButton;

namespace gridworld::app {

/// How an action is named and reached.
struct ActionLook {
    QString text;
    QList<QKeySequence> keys{};
    QString icon{};  ///< A name for themedIcon().
};

/// An action of @p owner, with its first key in its tooltip.
QAction* makeAction(QObject* owner, const ActionLook& look, const std::function<void()>& trigger);

/// A label that never takes its text for HTML.
QLabel* plainLabel(const QString& text = {});

/// A small, wrapped plainLabel(), for explanations.
QLabel* noteLabel(const QString& text = {});

/// A flat button that shows only @p icon, and has @p name for its tooltip and for screen readers.
QToolButton* iconButton(const QIcon& icon, const QString& name);

/// @p text for a tooltip, which would otherwise guess whether it is HTML.
QString plainTooltip(const QString& text);

/// @p text for a menu item or button, where '&' would otherwise mark a key.
QString plainMenuText(QString text);

/// Shows @p text in a field that follows the world, unless the user is in the middle of changing it.
void showLiveText(QLineEdit& field, const QString& text);

/// Calls @p commit with the text of @p field each time that the user has finished changing it.
void onEdited(QLineEdit& field, const std::function<void(const QString&)>& commit);

/// A message box that shows its texts as they are.
class PlainMessageBox : public QMessageBox {
public:
    PlainMessageBox(QWidget* parent, Icon icon, const QString& headline, const QString& detail);
};

}  // namespace gridworld::app
