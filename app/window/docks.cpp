#include "window/docks.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QTabBar>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>

namespace gridworld::app {
namespace {

/// A thin, empty title bar, by which the dock can still be dragged.
QWidget* makeGrip() {
    auto* grip = new QWidget;
    grip->setToolTip(QObject::tr("Drag to move this panel"));
    grip->setCursor(Qt::OpenHandCursor);
    auto* column = new QVBoxLayout(grip);
    column->setContentsMargins(0, 3, 0, 2);
    return grip;
}

}  // namespace

Docks::Docks(QMainWindow& window) : m_window(window) {
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.installEventFilter(this);
}

QDockWidget* Docks::add(const QString& name, const QString& title, Qt::DockWidgetArea area, QWidget* panel) {
    auto* dock = new QDockWidget(QString(title).remove(u'&'), &m_window);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->toggleViewAction()->setText(title);
    m_window.addDockWidget(area, dock);
    m_docks.append(dock);
    connect(dock, &QDockWidget::visibilityChanged, this, &Docks::updateTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Docks::updateTitleBars, Qt::QueuedConnection);
    return dock;
}

bool Docks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease) {
        // The main window itself gets the mouse's events when a separator is dragged.
        QTimer::singleShot(0, this, [this] { rememberSizes(false); });
    } else if (event->type() == QEvent::Resize) {
        QTimer::singleShot(0, this, &Docks::restoreSizes);
    }
    return false;
}

QList<QDockWidget*> Docks::frontDocks() const {
    QList<QDockWidget*> docks = m_docks;
    docks.removeIf([this](const QDockWidget* dock) {
        return !dock->isVisible() || dock->isFloating() || !m_window.rect().intersects(dock->geometry());
    });
    return docks;
}

void Docks::rememberSizes(bool atLeastPreferred) {
    for (QDockWidget* dock : frontDocks()) {
        QSize size = dock->size();
        if (atLeastPreferred) {
            size = size.expandedTo(dock->widget()->sizeHint());
        }
        m_sizes[dock] = size;
        for (const QDockWidget* behind : m_window.tabifiedDockWidgets(dock)) {
            m_sizes[behind] = size;
        }
    }
}

void Docks::resetSizes() {
    for (const QDockWidget* dock : m_docks) {
        m_sizes[dock] = dock->widget()->sizeHint();
    }
    restoreSizes();
}

void Docks::restoreSizes() {
    if (m_sizes.isEmpty()) {
        // The saved layout may come from a window that was small when it closed.
        rememberSizes(true);
    }
    const QList<QDockWidget*> docks = frontDocks();
    QList<int> widths;
    QList<int> heights;
    for (const QDockWidget* dock : docks) {
        const QSize size = m_sizes.value(dock, dock->size());
        widths << std::clamp(size.width(), 1, std::max(1, m_window.width() * 3 / 10));
        heights << std::max(size.height(), 1);
    }
    m_window.resizeDocks(docks, widths, Qt::Horizontal);
    m_window.resizeDocks(docks, heights, Qt::Vertical);
}

bool Docks::hasTab(QDockWidget& dock) const {
    return !dock.isFloating() && std::ranges::any_of(m_window.tabifiedDockWidgets(&dock), &QWidget::isVisible);
}

/// QMainWindow::resizeDocks() counts the tabs above a dock as part of it.
int Docks::heightWithTabOf(QDockWidget& dock) const {
    const QList<QTabBar*> bars = m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly);
    const auto bar = std::ranges::find_if(bars, &QWidget::isVisible);
    if (!hasTab(dock) || bar == bars.end()) {
        return dock.height();
    }
    return dock.height() + (*bar)->height();
}

void Docks::makeRoom(QDockWidget& dock, int height) {
    const int lacking = height - dock.height();
    for (QDockWidget* other : frontDocks()) {
        const bool isInSameColumn = other != &dock && m_window.dockWidgetArea(other) == m_window.dockWidgetArea(&dock);
        if (lacking > 0 && isInSameColumn && !dock.isFloating()) {
            const int spare = std::min(lacking, other->height() - other->minimumSizeHint().height());
            const QList<int> heights{heightWithTabOf(*other) - spare, heightWithTabOf(dock) + spare};
            m_window.resizeDocks({other, &dock}, heights, Qt::Vertical);
            return;
        }
    }
}

void Docks::updateTitleBars() {
    for (QDockWidget* dock : m_docks) {
        QWidget* const oldGrip = dock->titleBarWidget();
        if (hasTab(*dock) && oldGrip == nullptr) {
            dock->setTitleBarWidget(makeGrip());
        } else if (!hasTab(*dock) && oldGrip != nullptr) {
            dock->setTitleBarWidget(nullptr);
            delete oldGrip;
        }
    }
}

}  // namespace gridworld::app
