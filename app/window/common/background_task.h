#pragma once

#include "files/reporting.h"

#include <gridworld/files.h>

#include <QString>

#include <chrono>
#include <functional>
#include <future>

class QWidget;

namespace gridworld::app {

/// Work for another thread. It reports through the observer, and throws Cancelled when that says to stop.
using Task = std::function<void(const FileObserver& observer)>;

/// Runs @p task while the window goes on painting, with a progress bar and Cancel if it takes a while.
/// It shows any warnings, and any error under @p failure.
/// @return Whether the task finished.
bool runTask(QWidget* parent, const QString& label, const QString& failure, const Task& task);

using detail::reportProgress;

/// Waits for @p answer, and calls @p meanwhile many times a second, which may throw to give up.
template <class Result>
void waitUntilReady(const std::shared_future<Result>& answer, const std::function<void()>& meanwhile) {
    while (answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        meanwhile();
    }
}

/// Waits, within a task, for an answer from Simulation::fetch().
/// @throws Cancelled if the user gives up, and whatever the question threw.
template <class Result>
const Result& waitFor(const std::shared_future<Result>& answer, const FileObserver& observer) {
    waitUntilReady(answer, [&] { reportProgress(observer, 0); });
    return answer.get();
}

}  // namespace gridworld::app
