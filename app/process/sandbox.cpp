#include "process/sandbox.h"

#include "process/child_process.h"

#include <gridworld/error.h>

#include <QDeadlineTimer>
#include <QObject>

namespace gridworld::app {
namespace {

constexpr ChildProcess::Limits TRIAL_LIMITS{.cpuSeconds = 10, .memoryBytes = std::int64_t{512} * 1024 * 1024};

QStringList bubblewrapCommand() {
    QStringList words{
        "bwrap",        "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop",
        "ALL",          "--clearenv",    "--setenv",          "PATH",          "/usr/local/bin:/usr/bin:/bin",
        "--setenv",     "LANG",          "C.UTF-8",           "--dev",         "/dev",
        "--remount-ro", "/dev"};
    for (const char* path : {"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
        words << "--ro-bind-try" << path << path;
    }
    return words;
}

/// Starts bubblewrap in the way that an entry is started, with a program that does nothing.
bool tryBubblewrap() {
    using namespace std::chrono_literals;
    try {
        ChildProcess trial(bubblewrapCommand() << "true", "/", TRIAL_LIMITS);
        for (const QDeadlineTimer deadline(30s); !trial.hasEnded() && !deadline.hasExpired();) {
            trial.exchange(50ms);
        }
        return trial.finish() == 0;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

bool canConfine() {
    static const bool works = tryBubblewrap();
    return works;
}

QString unconfinedWarning() {
    return QObject::tr(
        "entries are not confined, because bubblewrap is missing or doesn't work here; they can do whatever you can");
}

QStringList confined(const QStringList& command, const QString& folder, FolderAccess access) {
    if (!canConfine()) {
        return command;
    }
    const bool isWritable = access == FolderAccess::Writable;
    QStringList words = bubblewrapCommand();
    words << (isWritable ? "--bind" : "--ro-bind") << folder << "/entry"
          << "--chdir"
          << "/entry";
    // A compiler needs a folder for its temporary files.
    words << "--setenv"
          << "TMPDIR"
          << "/entry"
          << "--remount-ro"
          << "/"
          << "--";
    return words + command;
}

}  // namespace gridworld::app
