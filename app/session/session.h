#pragma once

#include "catalog/catalog.h"
#include "history/history.h"
#include "paint/frame_maker.h"
#include "session/crash_rescue.h"
#include "session/debugger.h"
#include "session/flash_collector.h"
#include "session/heartbeat.h"
#include "session/report.h"

#include <functional>
#include <memory>
#include <optional>
#include <tuple>

namespace gridworld::app {

/// How much of a step is recorded for animation. The faster the world runs, the less the eye can follow.
enum class AnimationDetail : std::uint8_t { Nothing, Flashes, FlashesAndMoves };

/// The world that a window shows, with its history. It knows nothing of threads or widgets; a Worker owns it.
class Session {
public:
    /// The world that Reset went back to before a plug-in was first reloaded, and the catalog that it belongs to.
    struct Start {
        host::SnapshotPointer world;
        CatalogPointer catalog;
        bool isEdited = false;
    };

    Session(CatalogPointer catalog, World world);

    const Catalog& catalog() const { return *m_catalog; }
    const Registry& registry() const { return m_catalog->registry(); }
    const World& world() const { return m_history->world(); }
    host::History& history() { return *m_history; }
    const host::History& history() const { return *m_history; }
    Debugger& debugger() { return *m_debugger; }
    const Debugger& debugger() const { return *m_debugger; }
    /// The number of steps between the history's start and the present.
    std::int64_t stepsTaken() const { return world().getStep() - m_history->timeline().originStep(); }
    Revision revision() const { return {m_worldSerial, m_history->version()}; }
    EditState editState() const { return {m_worldSerial, m_history->timeline().top().serial}; }
    SideNames sideNames() const;
    /// The heartbeat is the only part of a session that other threads may use.
    Heartbeat& heartbeat() { return m_heartbeat; }
    const Heartbeat& heartbeat() const { return m_heartbeat; }

    /// Replaces the world and its history, and stops running. @p history must use the registry of @p catalog.
    void open(std::unique_ptr<host::History> history, CatalogPointer catalog);
    /// Like open(), but for the same world rebuilt with new plug-in code. The session keeps running if it was, and
    /// keeps its selection.
    void carryOver(World world, CatalogPointer catalog);
    /// Replaces the world with @p world, which must be start() rebuilt with new plug-in code. The session keeps running
    /// if it was, but loses its selection.
    void restart(World world, CatalogPointer catalog);
    Start start() const;
    void setBudget(std::size_t bytes);

    /// Makes step() do nothing beyond @p step, as for a recorded game.
    void setLastStep(std::int64_t step) { m_lastStep = step; }

    bool isRunning() const { return m_running; }
    void setRunning(bool running) { m_running = running; }
    /// Takes a step, and stops running if that decides the contest or finishes the world.
    void step(AnimationDetail animation);
    /// Lets the marked actor act, and marks the next. If none is marked, it only marks the first of the next step.
    void stepOneActor();

    /// Finishes a step in which stepOneActor() has let an actor act, and clears the mark.
    void completePartialStep();

    CrashRescue& crashRescue() { return m_crashRescue; }
    /// Gets the world ready to be rescued from a crash. Call it before any user's code runs.
    void prepareForCrash() { m_crashRescue.prepare(*m_history, m_worldSerial, registry()); }

    /// Replays more of the past of a world that was opened from a file, for as long as @p keepGoing returns true.
    void replayPast(const std::function<bool()>& keepGoing);

    /// Goes to @p step, as History::seek() does.
    void seek(std::int64_t step, const std::function<bool()>& keepGoing = {});

    /// Applies @p change to the selected actor, as an edit that can be undone.
    /// @throws Error, naming the actor and its cell, if the change throws or the actor is gone.
    void editSelected(const host::Gesture& gesture, const std::function<void(Actor&)>& change);
    /// Removes the selected actor, if there is one.
    void removeSelected(const host::Gesture& gesture);
    /// Calls a method of the selected actor. The call counts as an edit unless the method only answers a question,
    /// which means that it is const, returns a value and doesn't change the actors that are passed to it.
    std::optional<QString> callSelected(const QMetaMethod& method, const QStringList& arguments);

    /// Keeps those of @p entries that are news at the present step, for the next report.
    void noteNews(std::span<const host::ChronicleEntry> entries);

    void setView(const FrameRequest& view);
    Status status() const;
    /// @param freshOverview False to reuse the last one, which is quicker.
    Report report(bool freshOverview);

private:
    void takeWholeStep(AnimationDetail animation);
    Frame frameToShow(const Report& report);
    void withSelected(const std::function<void(Actor&)>& action);
    /// Returns a listener that collects flashes afresh, or null if the cells in view are too small to show any.
    WorldListener* startFlashes();
    QString explainDivergence();

    Heartbeat m_heartbeat;
    CatalogPointer m_catalog;
    std::unique_ptr<host::History> m_history;
    std::size_t m_budget = host::History::DEFAULT_BUDGET;
    std::uint64_t m_worldSerial = 0;
    std::optional<Start> m_startBeforeReload;
    /// Finding the cause of a divergence is slow, and a world that has one has many.
    QString m_explainedDivergence;
    bool m_running = false;
    std::optional<std::int64_t> m_lastStep;

    CrashRescue m_crashRescue;

    std::unique_ptr<Debugger> m_debugger;

    FrameRequest m_view;
    FlashCollector m_flashes;  ///< The flashes of the last step or method call.
    Revision m_flashesOf;
    std::vector<Flash> m_unreportedFlashes;
    std::vector<News> m_unreportedNews;
    /// The origins of the sides that have been seen. After a rewind, the chronicle still names those of later steps.
    host::SideOrigins m_seenOrigins;
    FormerCells m_formerCells;
    /// The revision and the history's generation for which m_formerCells is valid.
    std::optional<std::pair<Revision, std::uint64_t>> m_formerCellsFor;
    /// The last frame of a stopped world. It is kept so that selecting an actor needn't read a large map again.
    std::optional<Frame> m_stillFrame;
    std::tuple<Revision, EditState, FrameRequest> m_stillFrameOf;
    std::shared_ptr<const Overview> m_overview;
    std::pair<Revision, EditState> m_overviewOf;
};

}  // namespace gridworld::app
