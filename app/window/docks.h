#pragma once

#include <QList>
#include <QMap>
#include <QObject>
#include <QSize>

class QDockWidget;
class QMainWindow;

namespace gridworld::app {

/// Puts panels into the docks of a main window, and keeps the docks tidy.
///
/// Qt shrinks docks with their window and never grows them back, so this restores the sizes that the user chose. It
/// also hides the title of a dock whose tab already shows it.
class Docks : public QObject {
    Q_OBJECT

public:
    explicit Docks(QMainWindow& window);

    /// @p name identifies the dock in the saved layout.
    QDockWidget* add(const QString& name, const QString& title, Qt::DockWidgetArea area, QWidget* panel);

    const QList<QDockWidget*>& all() const { return m_docks; }

    /// Gives each dock the size that its panel prefers.
    void resetSizes();

    /// Gives each dock the size that the user last gave it.
    void restoreSizes();

    /// Makes @p dock at least @p height pixels high, as far as the other docks allow, until restoreSizes().
    void makeRoom(QDockWidget& dock, int height);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The docks that are in the window, and not behind another tab.
    QList<QDockWidget*> frontDocks() const;
    /// @param atLeastPreferred Whether a size below the panel's preferred one counts as the preferred one.
    void rememberSizes(bool atLeastPreferred);
    bool hasTab(QDockWidget& dock) const;
    int heightWithTabOf(QDockWidget& dock) const;
    void updateTitleBars();

    QMainWindow& m_window;
    QList<QDockWidget*> m_docks;
    QMap<const QDockWidget*, QSize> m_sizes;
};

}  // namespace gridworld::app
