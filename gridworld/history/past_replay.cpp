#include "history/past_replay.h"

#include "history/replaying.h"

#include <utility>

namespace gridworld::host {

PastReplay::PastReplay(const Registry& registry)
    : m_recorder(registry), m_digester(registry, Digester::Scope::SavedState) {}

std::optional<Divergence> PastReplay::advance(Timeline& timeline, Branch& branch,
                                              const std::function<bool()>& keepGoing) {
    const ScopedReplay replaying;
    try {
        if (m_serial != branch.serial) {
            begin(timeline, branch);
        }
        while (true) {
            if (branch.savedWorld && branch.savedWorld->step() == step()) {
                std::optional<Divergence> divergence = checkSavedWorld(timeline, branch);
                if (divergence) {
                    return divergence;
                }
            }
            if (step() == branch.lastStep) {
                keepSnapshot(timeline, branch);
                timeline.markRecorded(branch);
                return std::nullopt;
            }
            if (!keepGoing()) {
                return std::nullopt;
            }
            takeStep(&branch.records);
            // A snapshot that is there already has no totals.
            if (m_schedule.isDueAfterStep(m_world) || branch.snapshotFor(step())->step() == step()) {
                keepSnapshot(timeline, branch);
            }
        }
    } catch (const Error& error) {
        m_serial.reset();
        timeline.markRecorded(branch);
        return Divergence{.from = Divergence::From::SavedWorld, .step = step() + 1, .error = error.getMessage()};
    }
}

void PastReplay::begin(Timeline& timeline, Branch& branch) {
    const Branch* const parent = timeline.parentOf(branch);
    if (parent == nullptr) {
        m_recorder.chronicler().restore(branch.snapshots.front()->totals());
    } else if (m_serial != parent->serial || step() != branch.firstStep()) {
        findTotalsAt(*parent, branch.firstStep());
    }
    m_serial = branch.serial;
    m_world = branch.snapshots.front()->restore();
    m_schedule = {};
    if (parent != nullptr) {
        timeline.putSnapshot(branch, std::make_shared<const RunSnapshot>(m_world, m_recorder.chronicler().totals()));
    }
    if (!branch.records.hasSamples()) {
        branch.records.addSample(m_world, m_recorder.registry(), OnMeasureError::LeaveOut);
    }
}

/// Gives the chronicler the totals that @p parent has at @p step, or as near to it as that can be replayed.
void PastReplay::findTotalsAt(const Branch& parent, std::int64_t step) {
    const RunSnapshot& nearest = *parent.snapshotFor(step);
    m_world = nearest.restore();
    m_recorder.chronicler().restore(nearest.totals());
    try {
        while (m_world.getStep() < step) {
            takeStep(nullptr);
        }
    } catch (const Error&) {
        return;  // The replay of that branch has reported it.
    }
}

void PastReplay::takeStep(Records* records) {
    m_recorder.begin(m_world, Chronicler::Change::Step, nullptr);
    m_world.step();
    m_recorder.finish(m_world, records);
}

/// The first snapshot of a branch and its saved world are never replaced here, since a replay may differ from them.
void PastReplay::keepSnapshot(Timeline& timeline, Branch& branch) {
    const bool isAtSavedWorld = branch.savedWorld && branch.savedWorld->step() == step();
    if (step() > branch.firstStep() && !isAtSavedWorld) {
        timeline.putSnapshot(branch, std::make_shared<const RunSnapshot>(m_world, m_recorder.chronicler().totals()));
    }
}

std::optional<Divergence> PastReplay::checkSavedWorld(Timeline& timeline, Branch& branch) {
    const WorldDigest saved = m_digester.digestOf(branch.savedWorld->restore());
    std::optional<Divergence> divergence = findDivergence(saved, m_world, m_digester);
    if (divergence) {
        divergence->from = Divergence::From::SavedWorld;
        m_serial = timeline.markRecorded(branch);
    } else {
        timeline.forgetSavedWorld(branch);
        keepSnapshot(timeline, branch);
    }
    return divergence;
}

}  // namespace gridworld::host
