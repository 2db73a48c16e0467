#include "window/common/live_fields.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace gridworld::app {
namespace {

/// An event filter for a text field. It lets the window handle the Undo and Redo keys, unless the user is in the middle
/// of typing in the field.
class UndoKeyFilter : public QObject {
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

void showLiveText(QLineEdit& field, const QString& text) {
    if (field.text() != text && !field.isModified()) {
        // If the text was selected, ready to be typed over, the new text is selected too.
        const bool wasSelected = field.hasSelectedText();
        field.setText(text);
        field.setCursorPosition(0);
        if (wasSelected) {
            field.selectAll();
        }
    }
}

void onEdited(QLineEdit& field, const std::function<void(const QString&)>& commit) {
    field.installEventFilter(new UndoKeyFilter(&field));
    QObject::connect(&field, &QLineEdit::editingFinished, &field, [&field, commit] {
        if (field.isModified()) {
            field.setModified(false);
            commit(field.text());
        }
    });
}

void finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()); field != nullptr && field->isModified()) {
        emit field->editingFinished();
    }
}

}  // namespace gridworld::app
