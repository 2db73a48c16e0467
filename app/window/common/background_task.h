#pragma once

#include "session/reply.h"

#include <gridworld/files.h>

#include <QString>

#include <chrono>
#include <functional>

class QWidget;

// Waiting for another thread while the window goes on painting.
namespace gridworld::app {

/// What the user is told of a long piece of work.
struct TaskText {
    QString label;    ///< Above the progress bar, such as "Saving…".
    QString failure;  ///< Above an error, such as "The world was not saved."
};

/// Waits at most for @p time, while clicks and keys wait too. @return Whether @p task has finished.
bool waitBriefly(TaskState& task, std::chrono::milliseconds time);

/// Waits for a command's reply, with a progress bar and Cancel if it takes a while.
/// @return False if the user cancelled. The command then changes nothing.
bool waitWithProgress(QWidget* parent, const QString& label, TaskState& task);

/// As waitWithProgress(), and then shows the error or the warnings. @return Whether the command succeeded.
bool waitAndTell(QWidget* parent, const TaskText& text, TaskState& task);

/// Runs @p work on another thread, and waits for it as waitAndTell() does. The work reports through the observer, and
/// throws Cancelled when that says to stop. It has always ended when this returns.
/// @return Whether it succeeded.
bool runTask(QWidget* parent, const TaskText& text, const std::function<void(const FileObserver& observer)>& work);

/// Waits for @p reply, and then runs `work(answer, observer)` as runTask() does.
template <class Value, class Work>
bool runTaskWith(QWidget* parent, const TaskText& text, const Reply<Value>& reply, const Work& work) {
    return waitWithProgress(parent, text.label, *reply.state()) &&
           runTask(parent, text, [&](const FileObserver& observer) { work(reply.value(), observer); });
}

}  // namespace gridworld::app
