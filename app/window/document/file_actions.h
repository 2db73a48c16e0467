#pragma once

#include "window/document/document.h"

class QAction;
class QMenu;

namespace gridworld::app {

/// The actions that make, open and save worlds: most of the File menu, and the Scenarios menu.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Simulation& simulation, Document& document, QWidget& window);

    void addTo(QMenu& menu);
    /// Fills @p menu from the registry, now and whenever that changes.
    void listScenariosIn(QMenu& menu);
    QAction* generatorAction() const { return m_generate; }

private:
    void open();
    void importTable();
    void generate();
    void remember(const QString& path);
    void listRecentFiles(QMenu& menu);
    /// Runs an edit that may take long or fail on the worker, with progress here. @p change must own what it uses.
    void editInBackground(const QString& label, const QString& failure,
                          const std::function<void(World&, const Registry&, const FileObserver&)>& change);

    Simulation& m_simulation;
    Document& m_document;
    QWidget& m_window;
    QAction* m_generate;
};

}  // namespace gridworld::app
