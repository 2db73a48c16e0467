#include "window/common/controls.h"

#include "paint/colors.h"
#include "window/common/plain_text.h"

#include <QColorDialog>
#include <QSpinBox>
#include <QToolButton>

namespace gridworld::app {

QToolButton* iconButton(const QIcon& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setAutoRaise(true);
    button->setToolTip(plainTooltip(name));
    button->setAccessibleName(name);
    return button;
}

QSpinBox* countBox(const QString& name, int maximum, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(1, maximum);
    box->setValue(value);
    return box;
}

std::optional<Color> askColor(QWidget* parent, Color present) {
    const QColor chosen = QColorDialog::getColor(QColor(toRgb(present)), parent);
    return chosen.isValid() ? std::optional(Color::fromRgb(chosen.rgb())) : std::nullopt;
}

}  // namespace gridworld::app
