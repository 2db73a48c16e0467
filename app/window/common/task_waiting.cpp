#include "window/common/task_waiting.h"

#include "core/exceptions.h"
#include "window/common/background_job.h"
#include "window/common/plain_text.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr int PROGRESS_BAR_STEPS = 1000;
constexpr qsizetype MAX_WARNINGS = 12;

/// Shows the error or the warnings of a finished @p task. @return Whether it succeeded.
bool showTaskOutcome(QWidget* parent, const QString& failure, const TaskState& task) {
    try {
        if (task.error()) {
            std::rethrow_exception(task.error());
        }
    } catch (const Cancelled&) {
        return false;
    } catch (...) {
        PlainMessageBox(parent, QMessageBox::Critical, failure, host::describeCurrentException()).exec();
        return false;
    }
    if (const QStringList& warnings = task.warnings(); !warnings.isEmpty()) {
        QString text = warnings.mid(0, MAX_WARNINGS).join(u'\n');
        if (warnings.size() > MAX_WARNINGS) {
            text += QObject::tr("\n…and %1 more.").arg(warnings.size() - MAX_WARNINGS);
        }
        PlainMessageBox(parent, QMessageBox::Warning, text, {}).exec();
    }
    return true;
}

/// Runs @p loop until @p task has finished or something else quits the loop. Clicks and keys are held back meanwhile.
void waitWithoutInput(TaskState& task, QEventLoop& loop) {
    if (!task.isFinished()) {
        task.onFinished(&loop, [&loop] { loop.quit(); });
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

}  // namespace

bool waitBriefly(TaskState& task, std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    waitWithoutInput(task, loop);
    return task.isFinished();
}

bool waitWithProgress(QWidget* parent, const QString& label, TaskState& task) {
    // Quick work ends before a dialog would be worth showing.
    if (waitBriefly(task, 300ms)) {
        return true;
    }
    QProgressDialog dialog({}, QObject::tr("Cancel"), 0, PROGRESS_BAR_STEPS, parent);
    dialog.setLabel(plainLabel(label));
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    QEventLoop loop;
    task.onFinished(&loop, [&loop] { loop.quit(); });
    QTimer refresh;
    refresh.callOnTimeout(&dialog, [&] { dialog.setValue(static_cast<int>(task.progress() * PROGRESS_BAR_STEPS)); });
    refresh.start(50ms);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
        refresh.stop();
        const bool isCancelled = task.cancel();
        if (isCancelled) {
            loop.quit();
        }
    });
    dialog.show();
    loop.exec();
    return task.isFinished();
}

bool waitAndShowOutcome(QWidget* parent, const TaskText& text, TaskState& task) {
    if (!waitWithProgress(parent, text.label, task)) {
        return false;
    }
    return showTaskOutcome(parent, text.failure, task);
}

bool runTask(QWidget* parent, const TaskText& text, const std::function<void(const FileObserver& observer)>& work) {
    BackgroundJob job([&](TaskState& task) { work(task.observer()); });
    waitWithProgress(parent, text.label, job.task());
    QEventLoop untilStopped;
    waitWithoutInput(job.task(), untilStopped);
    return showTaskOutcome(parent, text.failure, job.task());
}

}  // namespace gridworld::app
