#pragma once

#include "session/reply.h"

#include <gridworld/files.h>

#include <QString>

#include <chrono>
#include <functional>

class QWidget;

// Functions that wait for work on another thread while the window goes on painting.
namespace gridworld::app {

/// The texts that the user sees for a long task.
struct TaskText {
    QString label;    ///< Above the progress bar, such as "Saving…".
    QString failure;  ///< Above an error, such as "The world was not saved."
};

/// Waits for @p task for at most @p time. Clicks and keys are held back meanwhile.
/// @return Whether the task has finished.
bool waitBriefly(TaskState& task, std::chrono::milliseconds time);

/// Waits for a command's reply, with a progress bar and Cancel if it takes a while.
/// @return False if the user cancelled. The command then changes nothing.
bool waitWithProgress(QWidget* parent, const QString& label, TaskState& task);

/// Waits as waitWithProgress() does, and then shows the error or the warnings.
/// @return Whether the command succeeded.
bool waitAndShowOutcome(QWidget* parent, const TaskText& text, TaskState& task);

/// Runs @p work on another thread, and waits for it as waitAndShowOutcome() does. The work reports its progress to the
/// observer, and must throw Cancelled when the observer says to stop. The work has always ended when this returns.
/// @return Whether it succeeded.
bool runTask(QWidget* parent, const TaskText& text, const std::function<void(const FileObserver& observer)>& work);

/// Waits for @p reply, and then runs `work(answer, observer)` as runTask() does.
template <class Value, class Work>
bool runTaskWith(QWidget* parent, const TaskText& text, const Reply<Value>& reply, const Work& work) {
    if (!waitWithProgress(parent, text.label, *reply.state())) {
        return false;
    }
    return runTask(parent, text, [&](const FileObserver& observer) { work(reply.value(), observer); });
}

}  // namespace gridworld::app
