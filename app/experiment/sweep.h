#pragma once

#include "experiment/plan.h"
#include "experiment/row.h"
#include "process/worker_process.h"

#include <QSize>

#include <memory>
#include <tuple>

namespace gridworld::host {
class Snapshot;
}

namespace gridworld::app {

/// What a sweep learns from the world of its first run. If that can't be made, only the types are known.
struct FirstRun {
    std::vector<Color> sides{};  ///< Other runs have other seeds, so their sides may differ.
    QStringList countedTypes{};  ///< The types that get a column, in order of registration.
    QString groundShares{};      ///< What describeGroundShares() gives, if the ground is from a picture.
    QSize size{};

    static auto fields(auto& self) { return std::tie(self.sides, self.countedTypes, self.groundShares, self.size); }
};

class Sweep;

/// Makes the first worlds of @p sweep in a WorkerProcess, to check the options against them. In this process, their
/// constructors could change static variables that every run would then inherit.
/// @throws UsageError if the plan is impossible or overrides a parameter for a colour that no actor has, and Error if
/// the runs would not follow from their seeds.
FirstRun checkFirstRun(const Sweep& sweep, const FileObserver& observer);

/// A Plan that is ready to run: it has been validated, and its world file has been read. A Sweep never changes, so any
/// number of threads may use it at once.
class Sweep {
public:
    using Check = std::function<FirstRun(const Sweep& sweep, const FileObserver& observer)>;

    /// @p registry must outlive this object.
    /// @throws UsageError if the plan is impossible, Error if its file is bad, and whatever @p check throws.
    Sweep(Plan plan, const Registry& registry, const FileObserver& observer = {}, const Check& check = checkFirstRun);

    const Plan& plan() const { return m_plan; }
    const Registry& registry() const { return *m_registry; }

    /// A hash of everything that affects the results. See fingerprintOf().
    const QString& fingerprint() const { return m_fingerprint; }

    const FirstRun& firstRun() const { return m_firstRun; }

    /// The measures that the plan names.
    const std::vector<WorldMeasure>& measures() const { return m_measures; }

    /// The world that @p run starts from.
    World worldOf(std::int64_t run) const;

    /// Carries out @p run on the calling thread. If the run throws, the result is a failed row with the message.
    /// @p shouldStop is called before every step, and the result is empty if it returns true.
    /// @throws Error if memory runs out, since that is a failure of the machine and not a result of the run.
    std::optional<Row> perform(std::int64_t run, const StopCheck& shouldStop, const Recording& recording = {}) const;

    /// Makes the failed row for a @p run that crashed or exceeded the time limit.
    Row rowOf(std::int64_t run, const WorkerProcess::Failure& failure) const;

private:
    void keepScaledMap();
    void recordEnd(const World& world, Row& row) const;

    Plan m_plan;
    const Registry* m_registry;
    /// The world read from the plan's file, or null if there is no file.
    std::shared_ptr<const host::Snapshot> m_opened;
    QString m_fingerprint;
    FirstRun m_firstRun;
    std::vector<const ActorType*> m_countedTypes;
    /// The plan's map at the size that every run has, so that it is scaled only once. It is null if sizes vary.
    std::shared_ptr<const ImportedMap> m_scaledMap;
    std::vector<WorldMeasure> m_measures;
};

}  // namespace gridworld::app
