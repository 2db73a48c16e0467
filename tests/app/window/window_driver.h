#pragma once

#include "support/testing.h"
#include "window/main_window.h"

#include <QApplication>
#include <QDialog>
#include <QTemporaryDir>

#include <atomic>
#include <csignal>
#include <functional>
#include <thread>

/// This is long enough for a busy machine. A test that passes never waits this long.
/// To see failures sooner, set GRIDWORLD_TEST_WAIT_MS.
inline const int WAIT_TIMEOUT_MS = qEnvironmentVariable("GRIDWORLD_TEST_WAIT_MS", "60000").toInt();

#define VERIFY_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, WAIT_TIMEOUT_MS)
#define COMPARE_SOON(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, WAIT_TIMEOUT_MS)

namespace gridworld::testing {

/// Throws from every act.
class ThrowingActor : public Actor {
public:
    void act() override { throw Error("not <b>today</b>"); }
};

/// Crashes in every act.
class Crasher : public Actor {
    Q_GADGET

public:
    void act() override { std::raise(SIGSEGV); }
};

/// Never finishes its second act. It is for worker processes, which can't see BlockingActor::isHeld.
class Hanger : public Actor {
    Q_GADGET

public:
    void act() override {
        const std::atomic<bool> isHeld = getWorld().getStep() > 0;
        isHeld.wait(true);
    }
};

/// Blocks in its second act for as long as isHeld is true.
class BlockingActor : public Actor {
    Q_GADGET
    Q_PROPERTY(int acts MEMBER m_acts)

public:
    static inline std::atomic<bool> isHeld = false;
    static inline std::atomic<int> waiting = 0;  ///< How many acts are being held.

    void act() override {
        if (++m_acts == 2) {
            ++waiting;
            isHeld.wait(true);
            --waiting;
        }
    }

    static void release() {
        isHeld = false;
        isHeld.notify_all();
        while (waiting > 0) {
            std::this_thread::yield();
        }
    }

private:
    int m_acts = 0;
};

/// A temporary folder that holds the settings and autosaves for as long as this object exists.
class TemporaryHome : public QTemporaryDir {
public:
    TemporaryHome();
};

/// The application of a suite that uses a WindowDriver. It starts the helpers before Qt Test starts a thread, as the
/// real program does before it starts its own.
class WindowApplication : public QApplication {
public:
    WindowApplication(int& argc, char** argv);
};

World scenario(const QString& name, int rows = 20, int cols = 30);

/// Shows a main window, and operates it as a user would, with clicks, keys and answers to dialogs.
class WindowDriver {
public:
    explicit WindowDriver(World world);
    /// The window gets the types of @p catalog, and none of the tests' own.
    WindowDriver(World world, app::CatalogPointer catalog);

    app::MainWindow& window() { return m_window; }
    const app::Status& status() { return m_window.simulation().status(); }
    QString notice() const;
    /// The text of the visible label that a screen reader calls @p name, or empty text.
    QString label(const QString& name);
    /// The text of the victory card, or empty text while it is hidden.
    QString victory() const;
    void runToTheEnd();
    /// Makes an edit, without using the mouse.
    void placeRock(Location cell);
    /// Waits until the window shows the effect of every command that it has sent.
    void settle();
    /// A copy of the world, after those commands.
    World world();
    /// Describes the actor in @p cell, such as "Bug #ff0000", or returns "empty".
    QString at(Location cell);

    void click(Location cell, Qt::MouseButton button = Qt::LeftButton);
    void drag(Location from, Location to);
    /// Presses a key, wherever the focus is.
    void press(QKeyCombination key);
    /// Clicks the item of the open menu, or of a submenu, whose text begins with @p text.
    static void choose(const QString& text);
    /// Triggers the window's action with this text, as its menu would.
    void trigger(const QString& text);

    /// Calls @p answer to operate the next modal dialog of that class. The dialog is rejected if a check in @p answer
    /// fails.
    template <class Dialog>
    void expect(const std::function<void(Dialog&)>& answer) {
        expectDialog(Dialog::staticMetaObject, [answer](QWidget& dialog) { answer(static_cast<Dialog&>(dialog)); });
    }
    /// Checks that the next message box says @p part, and clicks @p button in it.
    void expectMessage(const QString& part, const QString& button);
    void expectFileDialog(const QString& path);
    /// Clicks Cancel when a task next shows its progress.
    void expectToCancelTask();
    /// How many expected dialogs have yet to come.
    int unanswered() const { return m_unanswered; }

private:
    void expectDialog(const QMetaObject& kind, const std::function<void(QWidget&)>& answer);
    void settleUnlessHeld();
    QPoint pointOf(Location cell);

    app::MainWindow m_window;
    int m_unanswered = 0;
};

/// What a screen reader calls @p widget.
QString screenReaderName(QWidget& widget);

/// The text of the visible label in @p parent whose accessible name is @p name, or else empty.
QString labelText(const QWidget& parent, const QString& name);

/// The visible control of that class in @p parent that a screen reader calls @p name.
/// @throws Error if there is none.
QWidget& findControl(const QWidget& parent, const QMetaObject& kind, const QString& name);

/// As findControl(). The name is passed by value, or GCC would suspect the result of referring to it.
template <class Control>
Control& find(const QWidget& parent, QAnyStringView name) {
    return static_cast<Control&>(findControl(parent, Control::staticMetaObject, name.toString()));
}

void clickButton(const QWidget& parent, const QString& name);
/// Types @p text over what is in the control called @p name, which is left with the focus.
QWidget& typeInto(const QWidget& parent, const QString& name, const QString& text);

}  // namespace gridworld::testing
