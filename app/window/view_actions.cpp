#include "window/view_actions.h"

#include "window/common/actions.h"
#include "window/docks.h"
#include "window/map/map_view.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace gridworld::app {
namespace {

constexpr double ZOOM_PER_KEY = 1.5;

/// Zooms about the keyboard's cursor, or else about the middle of the view.
void zoom(MapView& map, double factor) {
    QRectF area = map.rect();
    if (const std::optional<Location> cursor = map.overlay().cursor) {
        area = map.viewport().rectOf(*cursor);
    }
    map.zoomAbout(area.center(), factor);
}

/// Adds a switch for one @p part of the map. The setting @p key remembers it, unless that is empty.
void addSwitch(QMenu& menu, MapView& map, const ActionSpec& spec, bool MapStyle::*part, const QString& key) {
    QAction* const action = makeAction(&menu, spec, [&map, part, key] {
        if (!key.isEmpty()) {
            QSettings().setValue(key, map.mapStyle().*part);
        }
    });
    action->setCheckable(true);
    action->setChecked(key.isEmpty() || QSettings().value(key, true).toBool());
    map.setShown(part, action->isChecked());
    QObject::connect(action, &QAction::toggled, &map, [&map, part](bool isShown) { map.setShown(part, isShown); });
    menu.addAction(action);
}

/// Shows a panel, and gives the keyboard focus to its first control.
void goTo(QDockWidget& dock) {
    dock.show();
    dock.raise();
    QWidget* next = dock.widget();
    while (!next->isVisible() || (next->focusPolicy() & Qt::TabFocus) == 0 || !dock.isAncestorOf(next)) {
        next = next->nextInFocusChain();
        if (next == dock.widget()) {
            return;
        }
    }
    next->setFocus(Qt::ShortcutFocusReason);
}

}  // namespace

void addMapActions(QMenu& menu, QToolBar& bar, MapView& map) {
    menu.addAction(
        makeAction(&menu, {QObject::tr("Zoom &In"), {Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus}, "zoom_in"},
                   [&map] { zoom(map, ZOOM_PER_KEY); }));
    menu.addAction(makeAction(&menu, {QObject::tr("Zoom &Out"), {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus}, "zoom_out"},
                              [&map] { zoom(map, 1 / ZOOM_PER_KEY); }));
    QAction* const fit =
        makeAction(&menu, {QObject::tr("&Fit"), {Qt::Key_F, Qt::CTRL | Qt::Key_0}, "fit"}, [&map] { map.fit(); });
    menu.addAction(fit);
    bar.addAction(fit);
    menu.addSeparator();
    addSwitch(menu, map, {QObject::tr("&Territory"), {Qt::Key_T}}, &MapStyle::territory, "window/territory");
    addSwitch(menu, map, {QObject::tr("&Names")}, &MapStyle::names, "window/names");
    addSwitch(menu, map, {QObject::tr("&Effects")}, &MapStyle::effects, "window/effects");
    // A map that opened with no actors on it would look broken.
    addSwitch(menu, map, {QObject::tr("&Units")}, &MapStyle::units, {});
}

void addPanelActions(QMenu& menu, QMainWindow& window, MapView& map, Docks& docks) {
    window.addAction(
        makeAction(&window, {QObject::tr("Go to the Map"), {Qt::CTRL | Qt::Key_M}}, [&map] { map.setFocus(); }));
    for (int index = 0; index < docks.all().size(); ++index) {
        QDockWidget* const dock = docks.all()[index];
        const QKeySequence key = Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index);
        window.addAction(makeAction(&window, {QObject::tr("Go to the %1").arg(dock->windowTitle()), {key}},
                                    [dock] { goTo(*dock); }));
    }
    QMenu* const panels = menu.addMenu(QObject::tr("Show &Panels"));
    for (const QDockWidget* dock : docks.all()) {
        panels->addAction(dock->toggleViewAction());
    }
    menu.addAction(
        makeAction(&menu, {QObject::tr("Reset the &Layout")}, [&window, &docks, layout = window.saveState()] {
            window.restoreState(layout);
            docks.resetSizes();
        }));
}

}  // namespace gridworld::app
