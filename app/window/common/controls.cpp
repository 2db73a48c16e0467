#include "window/common/controls.h"

#include "paint/colors.h"
#include "window/common/plain_text.h"

#include <QColorDialog>
#include <QScreen>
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
    if (!chosen.isValid()) {
        return std::nullopt;
    }
    return Color::fromRgb(chosen.rgb());
}

QToolButton* textButton(const QString& text, const QString& tooltip) {
    QToolButton* const button = iconButton({}, text);
    button->setText(plainMenuText(text));
    button->setToolTip(plainTooltip(tooltip));
    return button;
}

void setBold(QWidget& widget, bool isBold) {
    QFont font = widget.font();
    font.setBold(isBold);
    widget.setFont(font);
}

bool isMarkedInvalid(const QWidget& field) {
    return field.property("invalid").toBool();
}

void markInvalid(QWidget& field, bool isInvalid) {
    field.setProperty("invalid", isInvalid);
    QPalette colors;
    if (isInvalid) {
        colors.setColor(QPalette::Base, QColor(0xffffc9c4));
        colors.setColor(QPalette::Text, QColor(INK));
    }
    field.setPalette(colors);
    field.setAccessibleDescription(isInvalid ? QObject::tr("Invalid") : QString());
}

void resizeWithinScreen(QWidget& window, QSize wanted) {
    constexpr QSize FRAME_ALLOWANCE{16, 48};
    window.resize(wanted.boundedTo(window.screen()->availableSize() - FRAME_ALLOWANCE));
}

}  // namespace gridworld::app
