#include "history/history.h"

#include "core/exceptions.h"
#include "core/layers.h"
#include "core/rand_source.h"
#include "core/world_access.h"
#include "history/past_replay.h"
#include "history/recorder.h"
#include "history/replaying.h"
#include "sides/recoloring.h"

#include <algorithm>
#include <bit>

namespace gridworld::host {
namespace {

/// A seek that has to replay more acts than this takes long enough to be noticed.
constexpr std::int64_t MAX_ACTS_OF_QUICK_SEEK = 2'000'000;

/// A digest costs as much as a few steps. So apart from the steps that are shown, it is taken only 1, 4, 16 and so on
/// steps after a snapshot. Every replay starts from a snapshot, and so passes some of those.
bool isDigestDue(std::int64_t stepsSinceSnapshot) {
    const auto steps = static_cast<std::uint64_t>(stepsSinceSnapshot);
    return std::has_single_bit(steps) && std::countr_zero(steps) % 2 == 0;
}

Timeline timelineOf(const std::vector<PastEdit>& past, const World& world, std::size_t budget) {
    auto snapshot = std::make_shared<const RunSnapshot>(world, RunTotals());
    if (past.empty()) {
        return {std::move(snapshot), budget};
    }
    return {past, std::move(snapshot), budget};
}

}  // namespace

World Checkpoint::restore() const {
    const ScopedReplay replaying;
    World world = snapshot->restore();
    while (world.getStep() < step) {
        world.step();
    }
    return world;
}

History::History(World world, const Registry& registry, std::size_t budget)
    : History({}, std::move(world), registry, budget) {}

History::History(const std::vector<PastEdit>& past, World world, const Registry& registry, std::size_t budget)
    : m_world(std::move(world)),
      m_timeline(timelineOf(past, m_world, budget)),
      m_recorder(std::make_unique<Recorder>(registry)),
      m_digester(registry, Digester::Scope::UsersState) {
    m_world.setListener(nullptr);
    detail::WorldAccess::state(m_world).actors.releaseRemoved();
}

History::History(Timeline timeline, const Registry& registry)
    : m_world(timeline.snapshotFor(timeline.firstStep())->restore()),
      m_timeline(std::move(timeline)),
      m_recorder(std::make_unique<Recorder>(registry)),
      m_digester(registry, Digester::Scope::UsersState) {
    m_recorder->chronicler().restore(m_timeline.snapshotFor(m_world.getStep())->totals());
}

History::~History() = default;

RunLog History::runLog() const {
    RunLog log;
    std::uint64_t gestureId = 0;
    for (const auto& [branch, lastStep] : m_timeline.segmentsUpTo(m_timeline.lastStep())) {
        // A drag over a running world makes a branch at each step, and only the first is worth an entry.
        const Gesture& gesture = branch->gesture;
        const bool continuesDrag = gesture.id != 0 && gesture.id == gestureId;
        if (!gesture.label.isEmpty() && !continuesDrag) {
            if (gesture.id != 0) {
                gestureId = gesture.id;
            }
            log.entries.push_back({.kind = ChronicleEntry::Kind::Edited,
                                   .step = branch->firstStep(),
                                   .subject = {.name = gesture.label}});
        }
        const auto isVisible = [last = lastStep](std::int64_t step) { return step <= last; };
        std::ranges::copy_if(branch->records.samples(), std::back_inserter(log.samples), isVisible, &Sample::step);
        std::ranges::copy_if(branch->records.entries(), std::back_inserter(log.entries), isVisible,
                             &ChronicleEntry::step);
        std::ranges::copy_if(branch->records.speeches(), std::back_inserter(log.speeches), isVisible, &Speech::step);
    }
    trimEntries(log.entries, Records::MAX_ENTRIES);
    const auto keptSpeeches = std::min<std::ptrdiff_t>(std::ssize(log.speeches), Records::MAX_SPEECHES);
    log.speeches.erase(log.speeches.begin(), log.speeches.end() - keptSpeeches);
    // The records may have dropped the present step's speeches, but the totals always have them.
    const auto first = std::ranges::lower_bound(log.speeches, m_world.getStep(), {}, &Speech::step);
    const auto last = std::ranges::upper_bound(log.speeches, m_world.getStep(), {}, &Speech::step);
    const auto present = log.speeches.erase(first, last);
    log.speeches.insert(present, totals().speeches.begin(), totals().speeches.end());
    log.samples.push_back(takeSample(m_world, m_recorder->registry(), OnMeasureError::LeaveOut));
    log.samples = thinnedOut(std::move(log.samples), Records::MAX_SAMPLES, m_world.getStep());
    return log;
}

std::optional<OtherFuture> History::otherFuture() const {
    const std::optional<Timeline::Fork> fork = m_timeline.latestFork();
    if (!fork) {
        return std::nullopt;
    }
    OtherFuture future{.forkStep = fork->step, .isEarlier = fork->isOtherEarlier};
    for (const auto& [branch, lastStep] : m_timeline.segmentsOfOther(*fork)) {
        const auto isInFuture = [&, last = lastStep](std::int64_t step) { return step >= fork->step && step <= last; };
        std::ranges::copy_if(branch->records.samples(), std::back_inserter(future.samples), isInFuture, &Sample::step);
        for (const ChronicleEntry& entry : branch->records.entries()) {
            const bool isEnding =
                entry.kind == ChronicleEntry::Kind::Victory || entry.kind == ChronicleEntry::Kind::Draw;
            if (isEnding && isInFuture(entry.step)) {
                future.ending = entry;
            }
        }
        future.lastStep = lastStep;
        future.hasLaterEdits = branch->firstStep() > fork->step;
    }
    return future;
}

void History::switchFuture() {
    if (const std::optional<Timeline::Fork> fork = m_timeline.latestFork()) {
        m_timeline.switchTo(*fork);
        rebuild(m_world.getStep());
    }
}

const Chronicler& History::chronicler() const {
    return m_recorder->chronicler();
}

const RunTotals& History::totals() const {
    return m_recorder->chronicler().totals();
}

SnapshotPointer History::snapshot() {
    setChosenSideNames(m_world, sideNames());
    return std::make_shared<const RunSnapshot>(m_world, totals());
}

void History::setSideNames(const Gesture& gesture, const ChosenSideNames& names) {
    // An edit hides the steps after it, so this one is made at the end of the timeline.
    const std::int64_t now = m_world.getStep();
    seek(m_timeline.lastStep());
    edit({gesture.label, gesture.id, true}, [&](World& world) {
        setChosenSideNames(world, names);

        return true;
    });
    seek(now);
}

void History::recolorSide(const Gesture& gesture, Color from, Color to, const QString& name) {
    edit(gesture, [&](World& world) {
        host::recolorSide(world, m_recorder->registry(), from, to);
        ChosenSideNames names = sideNames();
        chooseSideName(names, to, name);
        setChosenSideNames(world, names);
        RunTotals moved = totals();
        moved.recolor(from, to);
        m_recorder->chronicler().restore(std::move(moved));
        return true;
    });
}

void History::step(WorldListener* listener) {
    const std::int64_t now = m_world.getStep();
    if (now < m_timeline.lastStep() && m_timeline.isEditedAt(now + 1)) {
        load(*m_timeline.snapshotFor(now + 1));
        return;
    }
    try {
        if (now == m_timeline.lastStep()) {
            takeNewStep(listener);
        } else {
            repeatStep(listener);
        }
    } catch (...) {
        rebuild(now);
        throw;
    }
}

void History::takeStep(WorldListener* listener, Records* records) {
    m_recorder->begin(m_world, Chronicler::Change::Step, listener);
    m_world.step();
    m_recorder->finish(m_world, records);
}

/// Takes a step that has been taken before.
void History::repeatStep(WorldListener* listener) {
    const ScopedReplay replaying;
    const DigestLog& digests = m_timeline.branchAt(m_world.getStep()).digests;
    takeStep(listener, nullptr);
    if (!m_divergence) {
        m_divergence = digests.check(m_world, m_digester);
    }
}

/// Gives a branch its first sample. The constructor leaves that for later, because measures are users' code, which must
/// run on the thread that is watched for endless loops.
void History::sampleStart(Records& records) const {
    if (!records.hasSamples()) {
        records.addSample(m_world, m_recorder->registry(), OnMeasureError::LeaveOut);
    }
}

/// Takes a step that has not been taken before.
void History::takeNewStep(WorldListener* listener) {
    Branch& branch = m_timeline.top();
    if (branch.isRecorded) {
        sampleStart(branch.records);
        takeStep(listener, &branch.records);
    } else {
        takeStep(listener, nullptr);  // The replay of the past will record it when it gets here.
    }
    branch.lastStep = m_world.getStep();

    if (isDigestDue(branch.lastStep - branch.snapshots.back()->step())) {
        noteShown();
    }
    if (m_schedule.isDueAfterStep(m_world)) {
        m_timeline.addSnapshot(snapshot());
    }
}

void History::noteShown() {
    m_timeline.branchAt(m_world.getStep()).digests.note(m_world, m_digester, m_recorder->registry());
}

void History::compareWithShown(const World& shown) {
    if (!m_timeline.isEditedAt(m_world.getStep())) {
        noteDivergence(findDivergence(m_digester.digestOf(shown), m_world, m_digester));
    }
}

void History::noteDivergence(std::optional<Divergence> divergence) {
    if (!m_divergence) {
        m_divergence = std::move(divergence);
    }
}

std::optional<double> History::pastProgress() const {
    if (m_timeline.isRecorded()) {
        return std::nullopt;
    }
    std::int64_t reached = 0;
    if (m_pastReplay) {
        reached = m_pastReplay->step();
    }
    const auto done = static_cast<double>(reached - m_timeline.firstStep());
    const auto all = static_cast<double>(m_timeline.lastStep() - m_timeline.firstStep() + 1);
    return std::clamp(done / all, 0.0, 1.0);
}

void History::replayPast(const std::function<bool()>& keepGoing) {
    if (!m_pastReplay) {
        m_pastReplay = std::make_unique<PastReplay>(m_recorder->registry());
    }
    const std::int64_t now = m_world.getStep();
    const bool hadTotals = m_timeline.branchAt(now).isRecorded;
    bool isPaused = false;
    const auto isWanted = [&] {
        isPaused = keepGoing && !keepGoing();
        return !isPaused;
    };
    while (!m_timeline.isRecorded() && !isPaused) {
        noteDivergence(m_pastReplay->advance(m_timeline, m_timeline.firstUnrecorded(), isWanted));
    }
    if (m_timeline.isRecorded()) {
        m_pastReplay.reset();
    }
    if (!hadTotals && m_timeline.branchAt(now).isRecorded) {
        rebuild(now);
    }
    setBudget(m_timeline.budget());
}

void History::skipPastReplay() {
    while (!m_timeline.isRecorded()) {
        m_timeline.markRecorded(m_timeline.firstUnrecorded());
    }
    m_pastReplay.reset();
}

bool History::awaitsPastReplay(std::int64_t step) const {
    step = std::clamp(step, m_timeline.firstStep(), m_timeline.lastStep());
    const RunSnapshot& nearest = *m_timeline.snapshotFor(step);
    const std::int64_t quickSteps = MAX_ACTS_OF_QUICK_SEEK / (nearest.world().weight() + RunTotals::WORK_PER_STEP);
    return !m_timeline.branchAt(step).isRecorded && step - nearest.step() > quickSteps;
}

void History::seek(std::int64_t step, const std::function<bool()>& keepGoing, WorldListener* listener) {
    step = std::clamp(step, m_timeline.firstStep(), m_timeline.lastStep());
    const bool reportsLastStep = listener != nullptr && step != m_world.getStep() && !m_timeline.isEditedAt(step);
    const std::int64_t goal = reportsLastStep ? step - 1 : step;
    const RunSnapshot& nearest = *m_timeline.snapshotFor(goal);
    // No edit lies between that snapshot and the goal. If the world is already between the two, it can run on from
    // there.
    if (m_world.getStep() < nearest.step() || m_world.getStep() > goal) {
        load(nearest);
    }
    replayTo(goal, keepGoing);
    if (reportsLastStep && m_world.getStep() == goal) {
        this->step(listener);
    }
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
        setChosenSideNames(m_world, sideNames());
        const std::optional<QString> finishReason = m_world.getFinishReason();
        if (!gesture.keepsFinish) {
            detail::WorldAccess::state(m_world).facts.finishReason.reset();
        }
        m_recorder->begin(m_world, Chronicler::Change::Edit, listener);
        const RandSource source(m_world);
        const bool changed = change(m_world);
        if (!changed && finishReason) {
            m_world.finish(*finishReason);
        }
        // Assigning to a world removes its listener, so this check catches an assignment too.
        if (detail::WorldAccess::state(m_world).listener != m_recorder.get()) {
            throw Error(
                QStringLiteral("only the window may replace the world that it shows, or that world's listener; "
                               "to start afresh, remove the actors and add new ones"));
        }
        if (m_world.getStep() != now) {
            throw Error(QStringLiteral("only the window may step the world that it shows"));
        }
        m_recorder->finish(m_world, &records);
        detail::WorldAccess::state(m_world).actors.releaseRemoved();
        if (changed) {
            m_schedule = {};
            m_timeline.addEdit(gesture, std::make_shared<const RunSnapshot>(m_world, totals()), std::move(records));
            sampleStart(m_timeline.top().records);  // Merging the edit with an earlier one drops its sample.
        }
    } catch (...) {
        rebuild(now);
        throw;
    }
}

void History::replaceWorld(const Gesture& gesture, World world) {
    m_world = std::move(world);
    m_recorder->watch(nullptr);
    ++m_generation;
    Records records;
    sampleStart(records);
    m_timeline.addEdit(gesture, std::make_shared<const RunSnapshot>(m_world, totals()), std::move(records));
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

void History::watch(std::optional<ActorPlace> place) {
    m_recorder->watch(place ? place->findIn(m_world.getGrid()) : nullptr);
}

const Actor* History::watched() const {
    return m_recorder->watched();
}

const std::vector<ActorEvent>& History::watchedEvents() const {
    return m_recorder->watchedEvents();
}

const std::optional<Departure>& History::departure() const {
    return m_recorder->departure();
}

void History::load(const RunSnapshot& snapshot) {
    m_world = snapshot.restore();
    m_recorder->chronicler().restore(snapshot.totals());
    m_recorder->watch(nullptr);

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
            repeatStep(nullptr);
        }
    } catch (...) {
        const std::int64_t failedStep = m_world.getStep() + 1;
        load(*m_timeline.snapshotFor(step));
        noteDivergence(Divergence{.step = failedStep,
                                  .suspects = m_digester.suspectsFor(m_digester.digestOf(m_world), m_world),
                                  .error = describeCurrentException(),
                                  .world = std::make_shared<const Snapshot>(m_world)});
        throw;
    }
}

}  // namespace gridworld::host
