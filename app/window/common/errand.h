#pragma once

#include "session/simulation.h"

#include <gridworld/files.h>

#include <QStringList>

#include <functional>
#include <future>
#include <memory>

class QWidget;

namespace gridworld::app {

/// A change that the worker makes while the user waits. The user can give up at once, even if the worker is stuck,
/// and then the change is never made.
class Errand {
public:
    /// Runs on the worker's thread, perhaps after the Errand has gone, so it must own all that it uses. It calls
    /// `commit` just before the change becomes final, which throws Cancelled if the user has given up.
    using Work =
        std::function<void(Session& session, const FileObserver& observer, const std::function<void()>& commit)>;

    /// Queues @p work.
    Errand(Simulation& simulation, Work work);

    /// Waits until the work has ended, well or badly, with a progress bar under @p label if it takes a while.
    /// @return False if the user gave up.
    bool wait(QWidget* parent, const QString& label) const;
    /// After wait(), the work's warnings. @throws Whatever the work threw.
    const QStringList& warnings() const { return m_answer.get(); }

    /// As wait(), but shows the warnings, or the error under @p failure. @return Whether the change was made.
    bool waitAndTell(QWidget* parent, const QString& label, const QString& failure) const;

private:
    struct Progress;

    void follow(const FileObserver& observer) const;

    std::shared_ptr<Progress> m_progress;
    std::shared_future<QStringList> m_answer;
};

}  // namespace gridworld::app
