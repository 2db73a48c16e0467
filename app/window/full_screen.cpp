#include "window/full_screen.h"

#include "window/common/actions.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QToolBar>

namespace gridworld::app {

FullScreen::FullScreen(QMainWindow& window, MapView& map, QList<QWidget*> bars)
    : QObject(&window),
      m_window(window),
      m_map(map),
      m_bars(std::move(bars)),
      m_toggle(makeAction(this, {tr("Full &Screen"), {Qt::Key_F11}}, [this] { isOn() ? leave() : enter(); })),
      m_leave(makeAction(this, {tr("Leave the Full Screen"), {Qt::Key_Escape}}, [this] { leave(); })) {
    m_leave->setEnabled(false);
    window.addAction(m_leave);
}

void FullScreen::enter() {
    m_layout = m_window.saveState();
    m_windowState = m_window.windowState();
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        dock->hide();
    }
    for (QToolBar* toolbar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        toolbar->hide();
    }
    // These get no height instead of being hidden, because some would show themselves again, and because the menus'
    // keys should still work.
    m_heightLimits.clear();
    for (QWidget* bar : std::as_const(m_bars)) {
        m_heightLimits.emplace_back(bar->minimumHeight(), bar->maximumHeight());
        bar->setFixedHeight(0);
    }

    m_leave->setEnabled(true);
    m_window.showFullScreen();
    m_map.showLeaderboard(true);
    m_map.fit();
    m_map.setFocus();
    emit entered();
}

void FullScreen::leave() {
    if (!isOn()) {
        return;
    }
    for (qsizetype index = 0; index < m_bars.size(); ++index) {
        m_bars[index]->setMaximumHeight(m_heightLimits[index].second);
        m_bars[index]->setMinimumHeight(m_heightLimits[index].first);
    }
    m_leave->setEnabled(false);
    m_map.showLeaderboard(false);
    m_window.setWindowState(m_windowState);
    m_window.restoreState(std::exchange(m_layout, {}));
}

}  // namespace gridworld::app
