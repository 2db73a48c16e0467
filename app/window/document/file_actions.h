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
    QList<QAction*> toolbarActions() const { return {m_gallery, m_generate}; }

    /// Sets the world up again with another seed, and runs it. If it has no recipe, the user chooses a scenario.
    void startNewWar();

    /// Opens a world or an actor table, or imports a map, whichever the file is.
    void openFile(const QString& path);

signals:
    /// Emitted by openFile() for a file that belongs in the arena's window.
    void arenaWanted(const QString& path);

private:
    void open();
    void importMap(const QString& path);
    void importTable();
    void importLayer(const AnyCellLayer& layer);
    void generate();
    bool chooseScenario();
    void remember(const QString& path);
    void listRecentFiles(QMenu& menu);
    /// Sends a cancellable command, and shows its progress and its outcome.
    template <class Command>
    void sendAndWait(Command command, const TaskText& text);

    Simulation& m_simulation;
    Document& m_document;
    QWidget& m_window;
    QAction* m_gallery;
    QAction* m_generate;
};

}  // namespace gridworld::app
