#pragma once

#include "host/history.h"
#include "paint/frame_maker.h"
#include "session/catalog.h"
#include "session/flash_collector.h"
#include "session/pulse.h"
#include "session/report.h"

#include <functional>
#include <memory>
#include <optional>

namespace gridworld::app {

/// How much of a step a watcher can follow, and so how much is noted for the painter.
enum class Watching : std::uint8_t { Nothing, Flashes, FlashesAndMoves };

/// The world that a window shows, with its history and the selected actor. It knows nothing of threads or
/// widgets; a Worker owns it.
class Session {
public:
    Session(CatalogPointer catalog, World world);

    const Registry& registry() const { return m_catalog->registry(); }
    const World& world() const { return m_history->world(); }
    detail::History& history() { return *m_history; }
    const detail::History& history() const { return *m_history; }
    Revision revision() const { return {m_worldSerial, m_history->version()}; }
    detail::SnapshotPointer snapshot() const { return std::make_shared<const detail::Snapshot>(world()); }
    /// The one part of a session that other threads may use.
    Pulse& pulse() { return m_pulse; }
    const Pulse& pulse() const { return m_pulse; }

    /// Takes up another world, with a fresh history, and stops.
    void open(World world, CatalogPointer catalog);
    /// As open(), for the same world with new code: it goes on running and keeps its selection.
    void carryOver(World world, CatalogPointer catalog);
    void setBudget(std::size_t bytes);

    bool isRunning() const { return m_running; }
    void setRunning(bool running) { m_running = running; }
    /// Takes a step, and stops running if that decides the contest.
    void step(Watching watching);

    /// Selects the actor at @p cell, or nobody. The selection follows it as it moves.
    void select(std::optional<Location> cell);
    /// Null if nobody is selected.
    const Actor* selected();
    /// An edit of the selected actor.
    /// @throws Error, naming the actor and its cell, if the change throws or the actor is gone.
    void editSelected(const detail::Gesture& gesture, const std::function<void(Actor&)>& change);
    /// Removes the selected actor, if there is one.
    void removeSelected(const detail::Gesture& gesture);
    /// Calls a method of the selected actor. That is an edit, unless the method is a question: it is const, returns a
    /// value and leaves any actors that it is given as they were.
    std::optional<QString> callSelected(const QMetaMethod& method, const QStringList& arguments);

    void setView(const FrameRequest& view);
    Status status() const;
    /// @param freshOverview False to reuse the last one, which is quicker.
    Report report(bool freshOverview);

private:
    void withSelected(const std::function<void(Actor&)>& action);

    Pulse m_pulse;
    CatalogPointer m_catalog;
    std::unique_ptr<detail::History> m_history;
    std::size_t m_budget = detail::History::DEFAULT_BUDGET;
    std::uint64_t m_worldSerial = 0;
    bool m_carriedOver = false;
    bool m_running = false;

    std::optional<Location> m_selectedCell;
    std::uint64_t m_selectedIn = 0;  ///< The generation of the history in which it was selected.

    FrameRequest m_view;
    FlashCollector m_flashes;
    FormerCells m_formerCells;
    std::optional<std::pair<Revision, std::uint64_t>> m_formerCellsFor;  ///< With the generation.
    std::shared_ptr<const Overview> m_overview;
    Revision m_overviewOf;
};

}  // namespace gridworld::app
