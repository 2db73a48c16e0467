#include "process/spare_account.h"

#include <gridworld/error.h>

#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>

#if defined(Q_OS_LINUX) && __has_include(<linux/landlock.h>) && (defined(__x86_64__) || defined(__aarch64__))

#include <fcntl.h>
#include <grp.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstddef>
#include <vector>

namespace gridworld::app {
namespace {

// Neither Debian nor systemd gives out these ids, and they are low enough for any container.
constexpr uid_t FIRST_SPARE_ID = 60600;
constexpr uid_t SPARE_IDS = 500;
constexpr int CANT_CONFINE_STATUS = 126;

#ifdef __x86_64__
constexpr std::uint32_t OWN_ARCHITECTURE = AUDIT_ARCH_X86_64;
#else
constexpr std::uint32_t OWN_ARCHITECTURE = AUDIT_ARCH_AARCH64;
#endif
/// From this number on, system calls belong to the x32 interface, which would be a way round the filter.
constexpr std::uint32_t FIRST_X32_CALL = 0x40000000;

constexpr std::uint64_t RIGHTS_TO_READ_FILE = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE;
constexpr std::uint64_t RIGHTS_TO_READ_FOLDER = RIGHTS_TO_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
/// All the rights that the first version of Landlock has.
constexpr std::uint64_t ALL_RIGHTS = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;

struct PathRule {
    QByteArray path;
    std::uint64_t rights;
};

/// Programs that run at the same time get different ids, so that they can't signal each other.
uid_t takeSpareId() {
    static std::atomic<uid_t> next = QRandomGenerator::global()->bounded(SPARE_IDS);
    return FIRST_SPARE_ID + (next++ % SPARE_IDS);
}

std::vector<sock_filter> makeSystemCallFilter() {
    const sock_filter refuse BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM);
    std::vector<sock_filter> filter{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
                                    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, OWN_ARCHITECTURE, 1, 0),
                                    refuse,
                                    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                    BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, FIRST_X32_CALL, 0, 1),
                                    refuse};
    // io_uring can open sockets too. Shared memory of System V would outlive the process.
    for (const std::uint32_t call : {__NR_socket, __NR_io_uring_setup, __NR_setsid, __NR_setpgid, __NR_shmget}) {
        filter.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1));
        filter.push_back(refuse);
    }
    filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
    return filter;
}

/// The program must never start with more rights than it was meant to have.
void exitUnlessZero(long result) {
    if (result != 0) {
        _exit(CANT_CONFINE_STATUS);
    }
}

void restrictToPaths(const std::vector<PathRule>& rules) {
    landlock_ruleset_attr handled{};
    handled.handled_access_fs = ALL_RIGHTS;
    const long ruleSet = syscall(__NR_landlock_create_ruleset, &handled, sizeof(handled), 0);
    for (const PathRule& rule : rules) {
        const int file = open(rule.path.constData(), O_PATH | O_CLOEXEC);
        if (file >= 0) {
            const landlock_path_beneath_attr beneath{rule.rights, file};
            syscall(__NR_landlock_add_rule, ruleSet, LANDLOCK_RULE_PATH_BENEATH, &beneath, 0);
            close(file);
        }
    }
    exitUnlessZero(syscall(__NR_landlock_restrict_self, ruleSet, 0));
}

std::vector<PathRule> makePathRules(const QString& folder, bool mayWrite, const QStringList& visible) {
    std::vector<PathRule> rules{{QFile::encodeName(folder), mayWrite ? ALL_RIGHTS : RIGHTS_TO_READ_FOLDER},
                                {"/proc", RIGHTS_TO_READ_FOLDER}};
    for (const char* device : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"}) {
        rules.push_back({device, RIGHTS_TO_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE});
    }
    for (const QString& path : visible) {
        rules.push_back(
            {QFile::encodeName(path), QFileInfo(path).isDir() ? RIGHTS_TO_READ_FOLDER : RIGHTS_TO_READ_FILE});
    }
    return rules;
}

}  // namespace

bool canUseSpareAccounts() {
    return geteuid() == 0;
}

bool canHideFilesFromSpareAccounts() {
    return syscall(__NR_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
}

std::function<void()> prepareSpareAccount(const QString& folder, bool mayWrite, const QStringList& visible) {
    const uid_t id = takeSpareId();
    // Root stays the owner, so that the account can't give itself more rights to the folder.
    const QByteArray path = QFile::encodeName(folder);
    if (chown(path.constData(), 0, id) != 0 || chmod(path.constData(), mayWrite ? 0770 : 0750) != 0) {
        throw Error(QStringLiteral("can't give an account without privileges the folder %1: %2")
                        .arg(folder, qt_error_string(errno)));
    }
    std::vector<PathRule> rules;
    if (canHideFilesFromSpareAccounts()) {
        rules = makePathRules(folder, mayWrite, visible);
    }
    return [id, rules, filter = makeSystemCallFilter()]() mutable {
        exitUnlessZero(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
        if (!rules.empty()) {
            restrictToPaths(rules);
        }
        exitUnlessZero(setgroups(0, nullptr));
        exitUnlessZero(setgid(id));
        exitUnlessZero(setuid(id));
        umask(022);
        const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
        exitUnlessZero(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program));
    };
}

}  // namespace gridworld::app

#else

namespace gridworld::app {

bool canUseSpareAccounts() {
    return false;
}

bool canHideFilesFromSpareAccounts() {
    return false;
}

std::function<void()> prepareSpareAccount(const QString& /*folder*/, bool /*mayWrite*/,
                                          const QStringList& /*visible*/) {
    throw Error(QStringLiteral("this system can't run a program in a spare account"));
}

}  // namespace gridworld::app

#endif
