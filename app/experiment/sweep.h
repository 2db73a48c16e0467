#pragma once

#include "experiment/plan.h"
#include "experiment/row.h"
#include "experiment/worker_process.h"

#include <memory>

namespace gridworld::detail {
class Snapshot;
}

namespace gridworld::app {

/// A plan that has been checked and whose file has been read. It never changes, so any number of threads may
/// use it at once.
class Sweep {
public:
    /// @p registry must outlive it.
    /// @throws UsageError if the plan is impossible or overrides a parameter for a colour that no actor has,
    /// and Error if its file is bad.
    Sweep(Plan plan, const Registry& registry, const FileObserver& observer = {});

    const Plan& plan() const { return m_plan; }
    const Registry& registry() const { return *m_registry; }

    /// Stands for everything that decides the rows.
    const QString& fingerprint() const { return m_fingerprint; }

    /// The sides that the first run starts with. With other seeds there may be others.
    const std::vector<Color>& firstSides() const { return m_firstSides; }

    /// The world that @p run starts from.
    World worldOf(std::int64_t run) const;

    /// Carries out @p run. If that throws, the row says so. Empty if @p abandon, which is asked before every
    /// step, returns true.
    /// @throws Error if memory runs out, which says nothing about the run itself.
    std::optional<Row> perform(std::int64_t run, const std::function<bool()>& abandon) const;

    /// The row of a @p run that crashed or passed the time limit.
    Row rowOf(std::int64_t run, const WorkerProcess::Failure& failure) const;

private:
    std::optional<World> tryWorldOf(std::int64_t run, const FileObserver& observer) const;
    void checkOverrides(const World& first, const FileObserver& observer) const;

    Plan m_plan;
    const Registry* m_registry;
    std::shared_ptr<const detail::Snapshot> m_opened;  ///< Null if the plan has no file.
    QString m_fingerprint;
    std::vector<Color> m_firstSides;
};

}  // namespace gridworld::app
