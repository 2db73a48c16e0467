#include "window/common/plain_text.h"

#include <QGuiApplication>
#include <QLabel>

namespace gridworld::app {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* noteLabel(const QString& text) {
    QLabel* const label = plainLabel(text);
    label->setWordWrap(true);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    label->setFont(font);
    return label;
}

QString plainTooltip(const QString& text) {
    if (text.isEmpty()) {
        return text;
    }
    return QStringLiteral("<p style='white-space:pre'>%1</p>").arg(text.toHtmlEscaped());
}

QString plainMenuText(QString text) {
    return text.replace(u'&', QLatin1String("&&"));
}

PlainMessageBox::PlainMessageBox(QWidget* parent, Icon icon, const QString& headline, const QString& detail)
    : QMessageBox(icon, QGuiApplication::applicationDisplayName(), {}, NoButton, parent) {
    // The informative text of Qt 6.4 ignores the format, so both parts go in the main one.
    setTextFormat(Qt::PlainText);
    QString message = headline;
    if (!detail.isEmpty()) {
        message += QLatin1String("\n\n") + detail;
    }
    setText(message);
}

}  // namespace gridworld::app
