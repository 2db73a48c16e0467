#include "window/common/live_fields.h"

#include "window/common/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>

namespace gridworld::app {
namespace {

/// Gives the focus back to the middle of the main window, so that the tools' keys aren't typed into @p field.
void leave(const QLineEdit& field) {
    for (QWidget* parent = field.parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (const auto* window = qobject_cast<QMainWindow*>(parent)) {
            window->centralWidget()->setFocus();
        }
    }
}

/// An event filter for a text field. Escape drops what was typed. The window gets the Undo and Redo keys, unless the
/// user is in the middle of typing.
class LiveFieldKeys : public QObject {
public:
    static constexpr QLatin1String NAME{"liveFieldKeys"};

    explicit LiveFieldKeys(QLineEdit& field) : QObject(&field), m_field(field) { setObjectName(NAME); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto& key = static_cast<const QKeyEvent&>(*event);
        if (event->type() == QEvent::ShortcutOverride) {
            return !m_field.isModified() && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo));
        }
        if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
            // A QLineEdit would pass the key on to its parent, which may be the map.
            emit m_field.returnPressed();
            return true;
        }
        if (key.key() != Qt::Key_Escape) {
            return false;
        }
        while (m_field.isModified() && m_field.isUndoAvailable()) {
            m_field.undo();
        }
        leave(m_field);
        return true;
    }

private:
    QLineEdit& m_field;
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
    field.installEventFilter(new LiveFieldKeys(field));
    const auto commitChange = [&field, commit] {
        const bool isChanged = field.isModified();
        if (isChanged) {
            field.setModified(false);
            commit(field.text());
        }
        return isChanged;
    };
    QObject::connect(&field, &QLineEdit::editingFinished, &field, commitChange);
    QObject::connect(&field, &QLineEdit::returnPressed, &field, [&field, commitChange] {
        const bool wasChanged = commitChange();
        // A field whose value was refused keeps the focus, so that the user can correct it.
        if (wasChanged && isMarkedInvalid(field)) {
            field.selectAll();
        } else {
            leave(field);
        }
    });
}

void finishTyping() {
    auto* const field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (field != nullptr && field->findChild<QObject*>(LiveFieldKeys::NAME) != nullptr) {
        emit field->editingFinished();
        leave(*field);
    }
}

}  // namespace gridworld::app
