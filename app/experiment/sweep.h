#pragma once

#include "experiment/plan.h"
#include "experiment/row.h"
#include "plugins/worker_process.h"

#include <memory>

namespace gridworld::detail {
class Snapshot;
}

namespace gridworld::app {

/// A Plan that is ready to run: it has been validated, and its world file has been read. A Sweep never changes, so any
/// number of threads may use it at once.
class Sweep {
public:
    /// @p registry must outlive this object.
    /// @throws UsageError if the plan is impossible or overrides a parameter for a colour that no actor has,
    /// and Error if its file is bad.
    Sweep(Plan plan, const Registry& registry, const FileObserver& observer = {});

    const Plan& plan() const { return m_plan; }
    const Registry& registry() const { return *m_registry; }

    /// A hash of everything that affects the results. See fingerprintOf().
    const QString& fingerprint() const { return m_fingerprint; }

    /// The sides that the first run starts with. Other runs have other seeds, so their sides may differ.
    const std::vector<Color>& firstSides() const { return m_firstSides; }

    /// What describeGroundShares() gives for the first run, if its ground is from a picture. Otherwise it is empty.
    const QString& firstGroundShares() const { return m_firstGroundShares; }

    /// The world that @p run starts from.
    World worldOf(std::int64_t run) const;

    /// Carries out @p run on the calling thread. If the run throws, the result is a failed row with the message.
    /// @p shouldStop is called before every step, and the result is empty if it returns true.
    /// @throws Error if memory runs out, since that is a failure of the machine and not a result of the run.
    std::optional<Row> perform(std::int64_t run, const std::function<bool()>& shouldStop) const;

    /// Makes the failed row for a @p run that crashed or exceeded the time limit.
    Row rowOf(std::int64_t run, const WorkerProcess::Failure& failure) const;

private:
    std::optional<World> tryWorldOf(std::int64_t run, const FileObserver& observer) const;
    void keepScaledMap(const World& first);
    void checkOverrides(const World& first, const FileObserver& observer) const;

    Plan m_plan;
    const Registry* m_registry;
    /// The world read from the plan's file, or null if there is no file.
    std::shared_ptr<const detail::Snapshot> m_opened;
    QString m_fingerprint;
    std::vector<Color> m_firstSides;
    QString m_firstGroundShares;
    /// The plan's map at the size that every run has, so that it is scaled only once. It is null if sizes vary.
    std::shared_ptr<const ImportedMap> m_scaledMap;
    std::vector<WorldMeasure> m_measures;
};

}  // namespace gridworld::app
