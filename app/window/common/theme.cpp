#include "window/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace gridworld::app {
namespace {

/// Fusion outlines a check box in a darker shade of the window, which can't be seen if the window is dark.
class OutlinedCheckBoxes : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isBox = element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck;
        if (isBox && isDark(option->palette)) {
            painter->save();
            painter->setPen(Qt::lightGray);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

}  // namespace

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

void outlineCheckBoxes() {
    if (QApplication::style()->name() == u"fusion") {
        QApplication::setStyle(new OutlinedCheckBoxes(QStringLiteral("fusion")));
    }
}

}  // namespace gridworld::app
