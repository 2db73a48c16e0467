#include "process/sandbox.h"

#include "process/program_run.h"
#include "process/spare_account.h"

#include <gridworld/error.h>

#include <QDir>
#include <QLibraryInfo>
#include <QObject>
#include <QStandardPaths>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr ProgramRun::Limits TRIAL_LIMITS{{.cpuSeconds = 10, .memoryBytes = std::int64_t{512} * 1024 * 1024},
                                          Seconds(30)};

bool isWithin(const QString& path, const QString& folder) {
    return path.startsWith(folder + u'/');
}

QString searchForCompiler() {
    QString named = QStandardPaths::findExecutable(qEnvironmentVariable("CXX"));
    if (!named.isEmpty() && !qEnvironmentVariableIsEmpty("CXX")) {
        return named;
    }
    return QStandardPaths::findExecutable(QStringLiteral("c++"));
}

QStringList pathsMatching(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::AllEntries | QDir::NoDotAndDotDot)) {
        paths << file.filePath();
    }
    return paths;
}

/// The system's programs, and those of a compiler or a Qt that is installed elsewhere, as conda's are.
QStringList findVisiblePaths() {
    QStringList paths = pathsMatching("/", {"usr", "bin", "lib", "lib64"});
    paths += pathsMatching("/etc", {"alternatives", "ld.so.cache", "java*"});
    QStringList prefixes{QLibraryInfo::path(QLibraryInfo::PrefixPath)};
    if (const QFileInfo compiler(searchForCompiler()); compiler.exists()) {
        prefixes << QDir::cleanPath(compiler.path() + "/..") << QDir::cleanPath(compiler.canonicalPath() + "/..");
    }
    for (const QString& prefix : std::as_const(prefixes)) {
        // A prefix may be somebody's home, so only the folders of its tools are shown.
        if (prefix != u"/usr" && !isWithin(prefix, "/usr")) {
            paths += pathsMatching(prefix, {"bin", "include", "lib", "lib64", "libexec", "plugins", "*-linux-gnu"});
        }
    }
    paths.removeDuplicates();
    return paths;
}

/// Those of @p secrets that would be seen within @p visible. The installed examples have solutions, so they count too.
QStringList findPathsToHide(const QStringList& secrets, const QStringList& visible) {
    QStringList paths;
    for (const QString& secret : QStringList{"/usr/share/doc", "/usr/local/share/doc"} + secrets) {
        const QString path = QFileInfo(secret).canonicalFilePath();
        const auto holdsPath = [&](const QString& folder) { return isWithin(path, folder); };
        if (std::ranges::any_of(visible, holdsPath) && std::ranges::none_of(paths, holdsPath)) {
            paths << path;
        }
    }
    return paths;
}

}  // namespace

QString findCompiler() {
    QString compiler = searchForCompiler();
    if (compiler.isEmpty()) {
        throw Error(QStringLiteral("there is no C++ compiler; install g++, or name one in CXX"));
    }
    return compiler;
}

Sandbox Sandbox::find(const QStringList& secrets) {
    Sandbox sandbox;
    sandbox.m_visible = findVisiblePaths();
    sandbox.m_hidden = findPathsToHide(secrets, sandbox.m_visible);
    sandbox.m_programFolders = QStringLiteral("/usr/local/bin:/usr/bin:/bin");
    if (const QFileInfo compiler(searchForCompiler()); compiler.exists()) {
        sandbox.m_programFolders += u':' + compiler.path();
    }

    sandbox.m_method = Method::Bubblewrap;
    const QString bubblewrapsError = sandbox.tryToRun({"true"});
    if (bubblewrapsError.isEmpty()) {
        return sandbox;
    }
    Sandbox none;
    none.m_problem = QObject::tr(
                         "bubblewrap fails here (%1). Install it with 'sudo apt install bubblewrap'. On Ubuntu "
                         "24.04 or later, also run 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0'")
                         .arg(bubblewrapsError);
    if (!canUseSpareAccounts()) {
        return none;
    }

    sandbox.m_method = Method::SpareAccount;
    sandbox.m_visible = sandbox.pathsAround(sandbox.m_visible);
    if (!sandbox.tryToRun({"true"}).isEmpty()) {
        return none;
    }
    const QString readable = sandbox.findReadableSecret(secrets);
    if (!readable.isEmpty()) {
        none.m_problem = QObject::tr(
                             "bubblewrap fails here (%1), and an account without privileges can read %2. Keep "
                             "your files in a folder that only root can enter, as after 'chmod 700'")
                             .arg(bubblewrapsError, readable);
        return none;
    }
    return sandbox;
}

Launch Sandbox::prepare(const QStringList& command, const WorkFolder& folder, Access access,
                        const QString& shared) const {
    // A compiler needs a folder for its temporary files, and its messages are recognised by their English words.
    const QStringList inner = QStringList{"TMPDIR=" + folder.path(), "LANGUAGE=en"} + command;
    if (m_method == Method::None) {
        return {QStringList{"env"} + inner, folder.path()};
    }
    const QStringList bare{"/usr/bin/env", "-i", "PATH=" + m_programFolders, "HOME=" + folder.path(), "LANG=C.UTF-8"};
    if (m_method == Method::Bubblewrap) {
        // bubblewrap stays in the sandbox as its first process, so it must not have the user's environment either.
        const QString program = QStandardPaths::findExecutable(QStringLiteral("bwrap"));
        const QStringList options = bubblewrapOptions(folder.path(), access, shared);
        return {bare + QStringList{program.isEmpty() ? "bwrap" : program} + options + QStringList{"env"} + inner,
                folder.path()};
    }
    return {bare + inner, folder.path(),
            prepareSpareAccount(folder.path(), access == Access::Writable, m_visible + QStringList{shared})};
}

QStringList Sandbox::bubblewrapOptions(const QString& folder, Access access, const QString& shared) const {
    // ChildProcess has already left the terminal's session.
    QStringList words{"--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc"};
    words += {"--dev", "/dev", "--remount-ro", "/dev"};
    for (const QString& path : m_visible) {
        words += {"--ro-bind", path, path};
    }
    for (const QString& path : m_hidden) {
        if (QFileInfo(path).isDir()) {
            words += {"--tmpfs", path, "--remount-ro", path};
        } else {
            words += {"--ro-bind", "/dev/null", path};
        }
    }
    if (!shared.isEmpty()) {
        words += {"--ro-bind", shared, shared};
    }
    words += {access == Access::Writable ? "--bind" : "--ro-bind", folder, folder};
    return words + QStringList{"--chdir", folder, "--remount-ro", "/", "--"};
}

/// Landlock can only allow paths. So a folder with something hidden in it is replaced by the rest of its contents.
QStringList Sandbox::pathsAround(const QStringList& paths) const {
    QStringList allowed;
    for (const QString& entry : paths) {
        if (std::ranges::any_of(m_hidden, [&](const QString& hidden) { return isWithin(hidden, entry); })) {
            allowed += pathsAround(pathsMatching(entry, {"*"}));
        } else if (!m_hidden.contains(entry)) {
            allowed << entry;
        }
    }
    return allowed;
}

QString Sandbox::tryToRun(const QStringList& command) const {
    const WorkFolder folder;
    try {
        const ProgramRun run = ProgramRun::of(prepare(command, folder, Access::ReadOnly), TRIAL_LIMITS, false);
        if (run.status == 0) {
            return {};
        }
        if (run.errors.isEmpty()) {
            return QObject::tr("exit status %1").arg(run.status);
        }
        return run.errors.simplified().remove(QStringLiteral("/usr/bin/env: "));
    } catch (const Error& error) {
        return error.getMessage();
    }
}

/// Without Landlock, only the permissions of files keep a spare account out.
QString Sandbox::findReadableSecret(const QStringList& secrets) const {
    if (canHideFilesFromSpareAccounts()) {
        return {};
    }
    for (const QString& secret : secrets + QStringList{QDir::homePath()}) {
        QFileInfo existing(QFileInfo(secret).absoluteFilePath());
        while (!existing.exists()) {
            existing.setFile(existing.path());
        }
        const QString path = existing.filePath();
        if (tryToRun({"test", "-r", path, "-o", "-x", path}).isEmpty()) {
            return path;
        }
    }
    return {};
}

}  // namespace gridworld::app
