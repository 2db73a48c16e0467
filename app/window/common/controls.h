#pragma once

#include <gridworld/color.h>

#include <QIcon>
#include <QString>

#include <optional>

class QSpinBox;
class QToolButton;
class QWidget;

namespace gridworld::app {

/// A flat button that shows only @p icon, and has @p name for its tooltip and for screen readers.
QToolButton* iconButton(const QIcon& icon, const QString& name);

/// A box for a count from 1 to @p maximum, which has @p name for screen readers.
QSpinBox* countBox(const QString& name, int maximum, int value = 1);

/// Shows the colour dialog. @return Nothing on Cancel.
std::optional<Color> askColor(QWidget* parent, Color present);

/// A flat button that shows only @p text.
QToolButton* textButton(const QString& text, const QString& tooltip);

void setBold(QWidget& widget, bool isBold = true);

/// Tints @p field red, or takes the tint away.
void markInvalid(QWidget& field, bool isInvalid);
bool isMarkedInvalid(const QWidget& field);

/// Gives @p window the size @p wanted, or as much of it as its screen has room for.
void resizeWithinScreen(QWidget& window, QSize wanted);

}  // namespace gridworld::app
