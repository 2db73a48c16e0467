#include "host/history.h"

#include "engine/world_access.h"
#include "history/recorder.h"

#include <algorithm>

namespace gridworld::detail {
namespace {

// A snapshot is taken when both this many steps and this many acts have passed since the last one. It costs about as
// much as two steps, so one in fifty steps adds little. A small world needs fewer, because it replays quickly.
constexpr std::int64_t STEPS_BETWEEN_SNAPSHOTS = 50;
constexpr std::int64_t ACTS_BETWEEN_SNAPSHOTS = 20'000;

SnapshotPointer snapshotOf(const World& world) {
    return std::make_shared<const Snapshot>(world);
}

}  // namespace

World Checkpoint::restore() const {
    World world = snapshot->restore();
    while (world.getStep() < step) {
        world.step();
    }
    return world;
}

History::History(World world, const Registry& registry, std::size_t budget)
    : m_world(std::move(world)),
      m_timeline(snapshotOf(m_world), budget),
      m_recorder(std::make_unique<Recorder>(registry)) {
    m_world.setListener(nullptr);
    WorldAccess::state(m_world).releaseRemoved();
    m_timeline.top().records.sampleIfDue(m_world);
}

History::History(Timeline timeline, const Registry& registry)
    : m_world(timeline.snapshotFor(timeline.firstStep())->restore()),
      m_timeline(std::move(timeline)),
      m_recorder(std::make_unique<Recorder>(registry)) {}

History::~History() = default;

RunLog History::runLog() const {
    RunLog log;
    for (const auto& [records, lastStep] : m_timeline.segmentsUpTo(m_world.getStep())) {
        const auto isVisible = [last = lastStep](std::int64_t step) { return step <= last; };
        std::ranges::copy_if(records->samples(), std::back_inserter(log.samples), isVisible, &Sample::step);
        std::ranges::copy_if(records->milestones(), std::back_inserter(log.milestones), isVisible, &Milestone::step);
        for (auto entry = records->sideEndSteps().begin(); entry != records->sideEndSteps().end(); ++entry) {
            if (isVisible(entry.value())) {
                log.sideEndSteps.insert(entry.key(), entry.value());
            }
        }
    }
    trimMilestones(log.milestones, Records::MAX_MILESTONES);

    // Each segment has its own samples, so after many edits there are too many, and they are thinned out again. If
    // several samples have the same step, the last one is kept.
    log.samples.push_back(takeSample(m_world));
    const std::int64_t span = log.samples.back()->step - log.samples.front()->step;
    const std::int64_t gap = std::max<std::int64_t>(1, span / std::int64_t{Records::MAX_SAMPLES});
    std::vector<SamplePointer> thinned;
    for (SamplePointer& sample : log.samples) {
        if (thinned.empty() || sample->step - thinned.back()->step >= gap) {
            thinned.push_back(std::move(sample));
        } else if (sample->step == thinned.back()->step || &sample == &log.samples.back()) {
            thinned.back() = std::move(sample);
        }
    }
    log.samples = std::move(thinned);
    return log;
}

void History::step(WorldListener* listener) {
    const std::int64_t now = m_world.getStep();
    if (now < m_timeline.lastStep() && m_timeline.branchAt(now + 1).firstStep() == now + 1) {
        load(*m_timeline.snapshotFor(now + 1));
        return;
    }
    try {
        if (now == m_timeline.lastStep()) {
            takeNewStep(listener);
        } else {
            takeStep(listener, nullptr);
        }
    } catch (...) {
        rebuild(now);
        throw;
    }
}

void History::takeStep(WorldListener* listener, Records* records) {
    m_recorder->begin(m_world, listener);
    m_world.step();
    m_recorder->finish(m_world, records);
}

/// Takes a step that has not been taken before.
void History::takeNewStep(WorldListener* listener) {
    Branch& branch = m_timeline.top();
    takeStep(listener, &branch.records);
    branch.lastStep = m_world.getStep();

    m_actsSinceSnapshot += m_world.getActorCount() + 1;
    if (branch.lastStep - branch.snapshots.back()->step() >= STEPS_BETWEEN_SNAPSHOTS &&
        m_actsSinceSnapshot >= ACTS_BETWEEN_SNAPSHOTS) {
        m_actsSinceSnapshot = 0;
        m_timeline.addSnapshot(snapshotOf(m_world));
    }
}

void History::seek(std::int64_t step, const std::function<bool()>& keepGoing) {
    step = std::clamp(step, m_timeline.firstStep(), m_timeline.lastStep());
    const Snapshot& nearest = *m_timeline.snapshotFor(step);
    // No edit lies between that snapshot and the wanted step. If the world is already between the two, it can run on
    // from there.
    if (m_world.getStep() < nearest.step() || m_world.getStep() > step) {
        load(nearest);
    }
    replayTo(step, keepGoing);
}

void History::reset() {
    if (m_timeline.firstStep() == m_timeline.originStep()) {
        seek(m_timeline.originStep());
        return;
    }
    load(*m_timeline.origin());
    edit({QStringLiteral("Reset")}, [](World& /*world*/) { return true; });
}

void History::edit(const Gesture& gesture, const std::function<bool(World&)>& change, WorldListener* listener) {
    const std::int64_t now = m_world.getStep();
    try {
        Records records;
        m_recorder->begin(m_world, listener);
        const bool changed = change(m_world);
        // Assigning to a world removes its listener, so this check catches an assignment too.
        if (WorldAccess::state(m_world).listener != m_recorder.get()) {
            throw Error(
                QStringLiteral("only the window may replace the world that it shows, or that world's listener; "
                               "to start afresh, remove the actors and add new ones"));
        }
        if (m_world.getStep() != now) {
            throw Error(QStringLiteral("only the window may step the world that it shows"));
        }
        m_recorder->finish(m_world, &records);
        WorldAccess::state(m_world).releaseRemoved();
        if (changed) {
            m_timeline.addEdit(gesture, snapshotOf(m_world), std::move(records));
            if (Records& kept = m_timeline.top().records; kept.samples().empty()) {
                kept.sampleIfDue(m_world);  // The edit was merged with an earlier one, which dropped the sample.
            }
        }
    } catch (...) {
        rebuild(now);
        throw;
    }
}

void History::undo() {
    if (m_timeline.undoable() != nullptr) {
        rebuild(m_timeline.undo());
    }
}

void History::redo() {
    if (m_timeline.redoable() != nullptr) {
        rebuild(m_timeline.redo());
    }
}

void History::setBudget(std::size_t bytes) {
    m_timeline.setBudget(bytes);
    if (m_world.getStep() < m_timeline.firstStep()) {
        rebuild(m_timeline.firstStep());
    }
}

void History::watch(std::optional<Location> cell) {
    const Grid& grid = m_world.getGrid();
    m_recorder->watched = cell && grid.isValid(*cell) ? grid.get(*cell) : nullptr;
}

const Actor* History::watched() const {
    return m_recorder->watched;
}

void History::load(const Snapshot& snapshot) {
    m_world = snapshot.restore();
    m_recorder->watched = nullptr;

    ++m_generation;
}

/// Like seek(), but always starts from a snapshot. Use it when the current world may be damaged or out of date.
void History::rebuild(std::int64_t step) {
    step = std::clamp(step, m_timeline.firstStep(), m_timeline.lastStep());
    load(*m_timeline.snapshotFor(step));
    replayTo(step, {});
}

void History::replayTo(std::int64_t step, const std::function<bool()>& keepGoing) {
    try {
        while (m_world.getStep() < step && (!keepGoing || keepGoing())) {
            takeStep(nullptr, nullptr);
        }
    } catch (...) {
        // These steps succeeded the first time, so some actor must depend on something outside its world, such as
        // rand().
        load(*m_timeline.snapshotFor(step));
        throw;
    }
}

}  // namespace gridworld::detail
