#include "window/common/widgets.h"

#include "window/common/icons.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace gridworld::app {
namespace {

/// Toolbar buttons and keys don't take the focus, so a value typed just before Run would otherwise be left out.
void finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()); field != nullptr && field->isModified()) {
        emit field->editingFinished();
    }
}

/// Leaves the keys for Undo and Redo to the window, unless something is being typed in the field that it watches.
class UndoPasser : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || static_cast<QLineEdit*>(watched)->isModified()) {
            return false;
        }
        const auto& key = static_cast<const QKeyEvent&>(*event);
        return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    }
};

}  // namespace

QAction* makeAction(QObject* owner, const ActionLook& look, const std::function<void()>& trigger) {
    auto* action = new QAction(look.text, owner);
    action->setShortcuts(look.keys);
    if (!look.icon.isEmpty()) {
        action->setIcon(themedIcon(look.icon));
    }
    if (!look.keys.isEmpty()) {
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->iconText(), look.keys.first().toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, finishTyping);
    QObject::connect(action, &QAction::triggered, owner, trigger);
    return action;
}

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

QToolButton* iconButton(const QIcon& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setAutoRaise(true);
    button->setToolTip(plainTooltip(name));
    button->setAccessibleName(name);
    return button;
}

QString plainTooltip(const QString& text) {
    return QStringLiteral("<p style='white-space:pre'>%1</p>").arg(text.toHtmlEscaped());
}

QString plainMenuText(QString text) {
    return text.replace(u'&', QLatin1String("&&"));
}

void showLiveText(QLineEdit& field, const QString& text) {
    if (field.text() != text && !field.isModified()) {
        // What was selected, ready to be typed over, stays so.
        const bool wasSelected = field.hasSelectedText();
        field.setText(text);
        field.setCursorPosition(0);
        if (wasSelected) {
            field.selectAll();
        }
    }
}

void onEdited(QLineEdit& field, const std::function<void(const QString&)>& commit) {
    field.installEventFilter(new UndoPasser(&field));
    QObject::connect(&field, &QLineEdit::editingFinished, &field, [&field, commit] {
        if (field.isModified()) {
            field.setModified(false);
            commit(field.text());
        }
    });
}

PlainMessageBox::PlainMessageBox(QWidget* parent, Icon icon, const QString& headline, const QString& detail)
    : QMessageBox(icon, QGuiApplication::applicationDisplayName(), {}, NoButton, parent) {
    // The informative text of Qt 6.4 ignores the format, so both parts go in the main one.
    setTextFormat(Qt::PlainText);
    setText(detail.isEmpty() ? headline : headline + QLatin1String("\n\n") + detail);
}

}  // namespace gridworld::app
