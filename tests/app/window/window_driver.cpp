#include "window_driver.h"

#include "session/edit_commands.h"
#include "support/commands.h"
#include "window/map/victory_card.h"

#include <gridworld/standard_registry.h>

#include <QAbstractButton>
#include <QAccessible>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QProgressDialog>
#include <QSettings>
#include <QSlider>

namespace gridworld::testing {
namespace {

const app::CatalogPointer& catalog() {
    static const app::CatalogPointer shared = [] {
        Registry registry = standardRegistry();
        registry.add<ThrowingActor>("ThrowingActor");
        registry.add<BlockingActor>("BlockingActor");
        registry.add<Hanger>("AlwaysHangs");
        registry.add<Crasher>("AlwaysCrashes");
        return std::make_shared<const app::Catalog>(app::Helpers(std::move(registry)));
    }();
    return shared;
}

void waitUntil(const std::function<bool()>& condition, const QString& what) {
    if (!QTest::qWaitFor(condition, WAIT_TIMEOUT_MS)) {
        throw Error("gave up waiting for " + what);
    }
}

void activate(QWidget& window) {
    window.activateWindow();
    waitUntil([&] { return QApplication::activeWindow() == &window; }, "the window to be active");
}

}  // namespace

TemporaryHome::TemporaryHome() {
    QCoreApplication::setOrganizationName("GridWorldTests");
    // Where XDG_DATA_HOME means nothing, a name of its own keeps each test's autosaves apart.
    QCoreApplication::setApplicationName(QFileInfo(path()).fileName());
    qputenv("XDG_DATA_HOME", QFile::encodeName(path()));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

WindowApplication::WindowApplication(int& argc, char** argv) : QApplication(argc, argv) {
    catalog();
}

World scenario(const QString& name, int rows, int cols) {
    World world(BoundedGrid(rows, cols), Random(1));
    catalog()->registry().setUpScenario(name, world);
    return world;
}

WindowDriver::WindowDriver(World world) : WindowDriver(std::move(world), catalog()) {}

WindowDriver::WindowDriver(World world, app::CatalogPointer catalog)
    : m_window(std::move(catalog), std::move(world), {"Test"}) {
    m_window.resize(1350, 720);
    m_window.show();
    activate(m_window);
    settle();
    settle();  // The first report fits the view, which asks for another.
}

QString WindowDriver::notice() const {
    return m_window.findChild<app::Banner*>()->text();
}

QString WindowDriver::label(const QString& name) {
    settle();
    return labelText(m_window, name);
}

QString WindowDriver::victory() const {
    const auto* const card = m_window.findChild<app::VictoryCard*>();
    return card->isVisible() ? card->accessibleDescription() : QString();
}

void WindowDriver::runToTheEnd() {
    QTest::keyClick(&find<QSlider>(m_window, "Speed"), Qt::Key_End);
    clickButton(m_window, "Run");
    waitUntil([this] { return status().hasEnded() && !status().running; }, "the end");
    settle();
}

void WindowDriver::placeRock(Location cell) {
    m_window.simulation().send(app::PaintCells{{"Place"}, app::ActorPaint{"Rock", {}}, {cell}});
    settle();
}

void WindowDriver::settle() {
    app::Simulation& simulation = m_window.simulation();
    QObject waiter;
    std::shared_ptr<const app::Report> stale;
    const auto doNothing = [](const app::Session& /*session*/) {};
    simulation.send(Call<decltype(doNothing)>{doNothing}).then(&waiter, [&](auto /*answer*/) {
        stale = simulation.report();
    });
    waitUntil([&] { return stale && stale != simulation.report(); }, "a report");
}

void WindowDriver::settleUnlessHeld() {
    if (!BlockingActor::isHeld) {
        settle();
    }
}

World WindowDriver::world() {
    settle();
    return await(m_window.document().copyWorld()).restore();
}

QString WindowDriver::at(Location cell) {
    const World copy = world();
    const Actor* const actor = copy.getGrid().get(cell);
    return actor == nullptr ? QString("empty")
                            : m_window.simulation().catalog()->registry().findType(typeid(*actor))->getName() + ' ' +
                                  actor->getColor().toString();
}

QPoint WindowDriver::pointOf(Location cell) {
    const app::MapView& map = m_window.mapView();
    return map.mapTo(&m_window, map.viewport().rectOf(cell).center().toPoint());
}

void WindowDriver::click(Location cell, Qt::MouseButton button) {
    activate(m_window);
    QTest::mouseClick(m_window.windowHandle(), button, {}, pointOf(cell));
    settle();
}

void WindowDriver::drag(Location from, Location to) {
    activate(m_window);
    const QLine path(pointOf(from), pointOf(to));
    QTest::mousePress(m_window.windowHandle(), Qt::LeftButton, {}, path.p1());
    QTest::mouseMove(m_window.windowHandle(), path.center());
    QTest::mouseMove(m_window.windowHandle(), path.p2());
    QTest::mouseRelease(m_window.windowHandle(), Qt::LeftButton, {}, path.p2());
    settle();
}

void WindowDriver::press(QKeyCombination key) {
    activate(m_window);
    QTest::keyClick(m_window.windowHandle(), key.key(), key.keyboardModifiers());
    settleUnlessHeld();
}

void WindowDriver::choose(const QString& text) {
    waitUntil([] { return qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr; }, "a menu");
    auto* const top = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QMenu* menu : QList{top} + top->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (!action->isSeparator() && action->text().remove(u'&').startsWith(text)) {
                if (menu != top) {
                    top->setActiveAction(menu->menuAction());
                }
                menu->setActiveAction(action);
                QTest::keyClick(menu, Qt::Key_Return);
                return;
            }
        }
    }
    throw Error("the menu has no " + text);
}

void WindowDriver::trigger(const QString& text) {
    for (const QMenu* menu : m_window.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text().remove(u'&') == text) {
                action->trigger();
                settleUnlessHeld();
                return;
            }
        }
    }
    throw Error("no menu has " + text);
}

void WindowDriver::expectDialog(const QMetaObject& kind, const std::function<void(QWidget&)>& answer) {
    ++m_unanswered;
    auto* watch = new QTimer(&m_window);
    watch->callOnTimeout([this, watch, &kind, answer] {
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        // Progress shows whenever the machine is slow, so it counts only if it is what is expected.
        if (dialog.isNull() || !dialog->metaObject()->inherits(&kind) ||
            dialog->inherits("QProgressDialog") != (&kind == &QProgressDialog::staticMetaObject)) {
            return;
        }
        watch->stop();
        --m_unanswered;
        try {
            answer(*dialog);
        } catch (const Error& error) {
            QTest::qFail(error.what(), __FILE__, __LINE__);
        }
        if (QTest::currentTestFailed() && !dialog.isNull()) {
            dialog->reject();
        }
    });
    watch->start(10);
}

void WindowDriver::expectMessage(const QString& part, const QString& button) {
    expect<QMessageBox>([=](const QMessageBox& box) {
        VERIFY_CONTAINS(box.text(), part);
        clickButton(box, button);
    });
}

void WindowDriver::expectFileDialog(const QString& path) {
    expect<QFileDialog>([path](QFileDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

void WindowDriver::expectToCancelTask() {
    expect<QProgressDialog>([](const QProgressDialog& dialog) { clickButton(dialog, "Cancel"); });
}

QString screenReaderName(QWidget& widget) {
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

QString labelText(const QWidget& parent, const QString& name) {
    for (const QLabel* label : parent.findChildren<QLabel*>()) {
        if (label->isVisible() && label->accessibleName() == name) {
            return label->text();
        }
    }
    return {};
}

QWidget& findControl(const QWidget& parent, const QMetaObject& kind, const QString& name) {
    QWidget* found = nullptr;
    const auto search = [&] {
        for (QWidget* widget : parent.findChildren<QWidget*>()) {
            const bool isControl = widget->metaObject()->inherits(&kind) && !widget->inherits("QLabel");
            if (isControl && widget->isVisible() &&
                (widget->accessibleName() == name || screenReaderName(*widget) == name)) {
                found = widget;
                return true;
            }
        }
        return false;
    };
    waitUntil(search, "a control called " + name);
    return *found;
}

void clickButton(const QWidget& parent, const QString& name) {
    QTest::mouseClick(&find<QAbstractButton>(parent, name), Qt::LeftButton);
}

QWidget& typeInto(const QWidget& parent, const QString& name, const QString& text) {
    auto& field = find<QWidget>(parent, name);
    activate(*field.window());
    field.setFocus();
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClicks(&field, text);
    return field;
}

}  // namespace gridworld::testing
