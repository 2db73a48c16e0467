#pragma once

#include <QMessageBox>
#include <QString>

class QLabel;

// Qt treats text that looks like HTML as HTML. These helpers show text from files and actors exactly as it is.
namespace gridworld::app {

/// Makes a label that never treats its text as HTML.
QLabel* plainLabel(const QString& text = {});

/// A small, wrapped plainLabel(), for explanations.
QLabel* noteLabel(const QString& text = {});

/// @p text for a tooltip, which would otherwise guess whether it is HTML. Empty text stays empty.
QString plainTooltip(const QString& text);

/// @p text for a menu item or button, where '&' would otherwise mark a key.
QString plainMenuText(QString text);

/// A message box that shows its texts as they are.
class PlainMessageBox : public QMessageBox {
public:
    PlainMessageBox(QWidget* parent, Icon icon, const QString& headline, const QString& detail);
};

}  // namespace gridworld::app
