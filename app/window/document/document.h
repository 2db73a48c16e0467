#pragma once

#include "recipe/world_recipe.h"
#include "session/queries.h"
#include "session/simulation.h"
#include "window/common/background_task.h"

#include <QObject>

#include <functional>
#include <optional>

class QWidget;

namespace gridworld::app {

using WorldMaker = std::function<World(const Registry& registry, const FileObserver& observer)>;

/// Where the window's world came from and whether it has changed. Every way of replacing it goes through here,
/// so that none loses unsaved changes without asking.
class Document : public QObject {
    Q_OBJECT

public:
    struct Origin {
        QString name;
        QString path{};                       ///< The saved world that Save writes to, if there is one.
        std::optional<WorldRecipe> recipe{};  ///< If it was made from one with no file.
        bool isUnsaved = false;
        QString stamp{};  ///< The stampOf() #path when it was last read or written here.
    };

    /// What a world made from @p recipe is called, and saved as.
    static Origin originOf(const WorldRecipe& recipe, const Registry& registry);

    /// @p origin is that of the world that @p simulation began with.
    Document(Simulation& simulation, QWidget& window, Origin origin);

    const Origin& origin() const { return m_origin; }
    bool isModified() const;
    /// Takes the present state for the saved one: for a world that has been rebuilt unchanged.
    void markUnmodified();

    /// Offers to save any changes. @return Whether the world may go.
    bool confirmDiscard();
    /// After confirmDiscard(), runs @p make in the background and takes up its world. If anything fails or is
    /// cancelled, the present world stays. @return Whether it was replaced.
    bool replace(Origin origin, const WorldMaker& make);
    /// replace(), with the world of @p recipe.
    bool load(const WorldRecipe& recipe);
    /// Leaves stalled code behind, and goes on from the last whole step. @return Whether it did.
    bool goBackToLastGoodState();

    /// Each returns whether the file was written.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    /// The present world, or the last good one if an act is stalled.
    Reply<WorldCopy> copyWorld();

signals:
    void fileUsed(const QString& path);

private:
    bool replaceUnasked(Origin origin, const WorldMaker& make);
    /// Waits until the worker holds @p world, so that the origin is never that of a world that has yet to come.
    /// @return Whether it does. If not, it never will.
    bool takeUp(World world, const TaskText& text);

    /// Whether the commands sent so far, and what is being typed, make the world differ from the saved one.
    bool willBeModified();
    /// Asks whether to replace a file that something else has changed. @return Whether the world was saved.
    bool saveOverChangedFile();
    void showTitle();

    Simulation& m_simulation;
    QWidget& m_window;
    Origin m_origin;
    std::optional<Revision> m_saved;  ///< Unset while the worker has yet to say what it is.
};

}  // namespace gridworld::app
