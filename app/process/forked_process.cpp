#include "process/forked_process.h"

#ifdef Q_OS_UNIX

#include "core/crash_notice.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace gridworld::app {
namespace {

/// Sets up a new child process. The parent reports crashes, handles Ctrl-C and cleans up, so the child must not.
void prepareChild() {
    dieWithParent();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, SIG_IGN);
    }
    host::stopNamingCrashes();
    const rlimit noCoreDumps{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreDumps);
    // If an act calls exit(), the parent's static objects must not be destroyed here, since they own files.
    std::atexit([] {
        std::fflush(nullptr);
        std::_Exit(EXIT_FAILURE);
    });
}

}  // namespace

void dieWithParent() {
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

ForkedProcess::ForkedProcess(std::pair<Channel, Channel> ends, const std::function<void(Channel& channel)>& run)
    : m_channel(std::move(ends.first)) {
    std::fflush(nullptr);  // Otherwise the child would write the buffered output a second time.
    m_id = fork();
    if (m_id < 0) {
        throwCannotStartProcess();
    }
    if (m_id > 0) {
        ends.second.close();
        return;
    }
    try {
        m_channel.close();
        prepareChild();
        run(ends.second);
    } catch (...) {
        std::_Exit(EXIT_FAILURE);  // The exception must not reach the parent's code in this copy.
    }
    std::_Exit(EXIT_SUCCESS);
}

int ForkedProcess::end() {
    if (!m_status) {
        kill(m_id, SIGKILL);
        int status = 0;
        while (waitpid(m_id, &status, 0) < 0 && errno == EINTR) {
        }
        m_status = status;
    }
    return *m_status;
}

}  // namespace gridworld::app

#endif
