#pragma once

#include "recipe/world_recipe.h"
#include "session/queries.h"
#include "session/simulation.h"
#include "window/common/task_waiting.h"

#include <QObject>

#include <functional>
#include <optional>

class QWidget;

namespace gridworld::app {

using WorldMaker = std::function<World(const Registry& registry, const FileObserver& observer)>;
using HistoryMaker =
    std::function<std::unique_ptr<host::History>(const Registry& registry, const FileObserver& observer)>;

/// Keeps track of where the window's world came from and whether it has unsaved changes. Every way of replacing the
/// world goes through this class, so that changes are never lost without asking.
class Document : public QObject {
    Q_OBJECT

public:
    struct Origin {
        QString name;
        QString path{};                       ///< The saved world that Save writes to, if there is one.
        std::optional<WorldRecipe> recipe{};  ///< The recipe that made the world, unless it came from a file.
        bool isUnsaved = false;
        QString stamp{};  ///< The file's stampOf() when this window last read or wrote it.
    };

    /// Returns the name, and the path to save to, for a world made from @p recipe.
    static Origin originOf(const WorldRecipe& recipe, const Registry& registry);

    /// @p origin describes the world that @p simulation started with.
    Document(Simulation& simulation, QWidget& window, Origin origin);

    const Origin& origin() const { return m_origin; }
    /// The scenario that the world was made from, or null.
    const Scenario* scenario() const;

    /// Whether there are unsaved edits anywhere in the history. Running and rewinding are not edits.
    bool isModified() const;

    /// Whether the world is at the very step at which it was opened or saved, with no unsaved edits.
    bool isAsSaved() const;
    /// Treats the present state as saved. Use it for a world that has just been opened, or rebuilt without changes.
    void markUnmodified();

    /// Offers to save any changes.
    /// @return Whether the world may now be discarded.
    bool confirmDiscard();
    /// Calls confirmDiscard(), runs @p make in the background and opens the world that it returns. If anything fails or
    /// is cancelled, the present world stays.
    /// @return Whether the world was replaced.
    bool replace(Origin origin, const WorldMaker& make);
    /// Like replace(), for a world that comes with its history.
    bool replaceHistory(Origin origin, const HistoryMaker& make);

    /// Like replace(), with the world that @p recipe describes.
    bool load(WorldRecipe recipe);
    /// Abandons stalled code, and continues from the last complete step, with its past.
    /// @return Whether that succeeded.
    bool goBackToLastGoodState();

    /// Saves to the world's own file, or asks for one if it has none. @return Whether the file was written.
    bool save();
    /// Asks for a file, and saves to it. @return Whether the file was written.
    bool saveAs();
    /// Saves to @p path, which becomes the world's own file. @return Whether the file was written.
    bool saveTo(const QString& path);

    /// Copies the present world, or the last good state if the worker is stalled.
    Reply<WorldCopy> copyWorld();

signals:
    void fileUsed(const QString& path);
    void replaced();

private:
    struct SavedState {
        Revision revision;
        EditState edits;
    };

    bool replaceWithoutAsking(Origin origin, const HistoryMaker& make);
    void useScenarioSpeed();
    /// Gives @p history to the worker and waits until the worker has it, so that m_origin never describes a world that
    /// isn't open yet.
    /// @return Whether the worker has the world. If not, it will never open it later.
    bool openInWorker(std::unique_ptr<host::History> history, const TaskText& text);

    /// Whether the world will differ from the saved one once the queued commands and any half-typed value are applied.
    bool willBeModified();
    /// Asks whether to replace a file that something else has changed. @return Whether the world was saved.
    bool saveOverChangedFile();
    /// Asks first if the future that is not in view has edits, since a file holds only one future.
    bool confirmLeavingOutOtherFuture();
    void showTitle();

    Simulation& m_simulation;
    QWidget& m_window;
    Origin m_origin;
    /// The state that was last saved. It is unset while markUnmodified() waits for the worker's answer.
    std::optional<SavedState> m_saved;
};

}  // namespace gridworld::app
