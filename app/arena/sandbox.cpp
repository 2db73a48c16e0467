#include "arena/sandbox.h"

#include <QObject>
#include <QProcess>

namespace gridworld::app {
namespace {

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

}  // namespace

bool canConfine() {
    static const bool works = [] {
        QStringList words = bubblewrapCommand() << "true";
        QProcess trial;
        trial.start(words.first(), words.mid(1));
        return trial.waitForFinished() && trial.exitStatus() == QProcess::NormalExit && trial.exitCode() == 0;
    }();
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
