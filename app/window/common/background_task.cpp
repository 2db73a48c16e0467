#include "window/common/background_task.h"

#include "text/exceptions.h"
#include "window/common/plain_text.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

#include <atomic>
#include <optional>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr int PROGRESS_STEPS = 1000;
constexpr qsizetype MOST_WARNINGS = 12;

/// What a task and the thread that waits for it share.
struct Run {
    std::atomic<double> done = 0;
    std::atomic<bool> cancelWanted = false;
    // These are read only after the task has ended.
    bool finished = false;
    std::optional<QString> error;
    QStringList warnings;

    void perform(const Task& task) {
        const auto progress = [this](double part) {
            done = part;
            return !cancelWanted;
        };
        try {
            task({progress, [this](const QString& warning) { warnings.append(warning); }});
            finished = true;
        } catch (const Cancelled&) {
            warnings.clear();
        } catch (...) {
            error = detail::describeCurrentException();
        }
    }
};

void waitWithProgress(QWidget* parent, const QString& label, Run& run, QEventLoop& untilDone) {
    QProgressDialog dialog({}, QObject::tr("Cancel"), 0, PROGRESS_STEPS, parent);
    dialog.setLabel(plainLabel(label));
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, [&] { run.cancelWanted = true; });
    QTimer refresh;
    QObject::connect(&refresh, &QTimer::timeout, &dialog, [&] {
        if (!run.cancelWanted) {
            dialog.setValue(static_cast<int>(run.done * PROGRESS_STEPS));
        }
    });
    refresh.start(50ms);
    dialog.show();
    untilDone.exec();
}

}  // namespace

bool runTask(QWidget* parent, const QString& label, const QString& failure, const Task& task) {
    Run run;
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &loop, &QEventLoop::quit);
    // A pool of its own, so that it never queues behind an autosave or an experiment.
    QThreadPool pool;
    watcher.setFuture(QtConcurrent::run(&pool, [&] { run.perform(task); }));

    // Quick tasks end before a dialog would be worth showing. Until then, clicks and keys wait.
    QTimer patience;
    patience.callOnTimeout(&loop, &QEventLoop::quit);
    patience.start(300ms);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    patience.stop();
    if (!watcher.future().isFinished()) {
        waitWithProgress(parent, label, run, loop);
    }
    pool.waitForDone();

    if (run.error) {
        PlainMessageBox(parent, QMessageBox::Critical, failure, *run.error).exec();
    } else if (!run.warnings.isEmpty()) {
        const QString more = run.warnings.size() > MOST_WARNINGS
                                 ? QObject::tr("\n…and %1 more.").arg(run.warnings.size() - MOST_WARNINGS)
                                 : QString();
        PlainMessageBox(parent, QMessageBox::Warning, run.warnings.mid(0, MOST_WARNINGS).join(u'\n') + more, {}).exec();
    }
    return run.finished;
}

}  // namespace gridworld::app
