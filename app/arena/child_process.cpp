#include "arena/child_process.h"

#include <gridworld/error.h>

#include <QFile>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace gridworld::app {

#ifdef Q_OS_UNIX

namespace {

constexpr int CANT_START_STATUS = 127;
constexpr rlim_t MAX_CHILD_FILE_BYTES = rlim_t{256} * 1024 * 1024;

void closePipe(int& pipe) {
    if (pipe >= 0) {
        close(std::exchange(pipe, -1));
    }
}

/// Appends what is waiting in @p pipe, and closes it at its end.
void readPipe(int& pipe, QByteArray& bytes) {
    std::array<char, 65536>
        buffer;  // NOLINT(cppcoreguidelines-pro-type-member-init): clearing it would take longer than reading.
    if (const ssize_t count = read(pipe, buffer.data(), buffer.size()); count > 0) {
        bytes.append(buffer.data(), count);
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        closePipe(pipe);
    }
}

/// Runs in the new process, where only functions that are safe after fork() may be called.
[[noreturn]] void becomeChild(char* const* arguments, const char* folder, const std::array<int, 3>& pipes,
                              ChildProcess::Limits limits) {
    setsid();
    for (int stream = 0; stream < std::ssize(pipes); ++stream) {
        dup2(pipes.at(stream), stream);
    }
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    closefrom(STDERR_FILENO + 1);
#endif
    for (const int ignored : {SIGPIPE, SIGXFSZ}) {
        std::signal(ignored, SIG_DFL);
    }
    const auto cpu = static_cast<rlim_t>(limits.cpuSeconds);
    const auto memory = static_cast<rlim_t>(limits.memoryBytes);
    for (const auto& [resource, limit] : {std::pair(RLIMIT_CPU, rlimit{cpu, cpu + 1}),
                                          {RLIMIT_AS, {memory, memory}},
                                          {RLIMIT_FSIZE, {MAX_CHILD_FILE_BYTES, MAX_CHILD_FILE_BYTES}},
                                          {RLIMIT_CORE, {0, 0}}}) {
        setrlimit(resource, &limit);
    }
    if (chdir(folder) == 0) {
        execvp(arguments[0], arguments);
    }
    for (const std::string_view part : {std::string_view(arguments[0]), std::string_view(" can't be started\n")}) {
        [[maybe_unused]] const auto written = write(STDERR_FILENO, part.data(), part.size());
    }
    _exit(CANT_START_STATUS);
}

}  // namespace

ChildProcess::ChildProcess(const QStringList& command, const QString& folder, Limits limits) {
    QByteArrayList words;
    std::ranges::transform(command, std::back_inserter(words),
                           [](const QString& word) { return QFile::encodeName(word); });
    std::vector<char*> arguments;
    std::ranges::transform(words, std::back_inserter(arguments), [](QByteArray& word) { return word.data(); });
    arguments.push_back(nullptr);
    const QByteArray path = QFile::encodeName(folder);

    std::array input{-1, -1};
    std::array output{-1, -1};
    std::array errors{-1, -1};
    if (pipe(input.data()) == 0 && pipe(output.data()) == 0 && pipe(errors.data()) == 0) {
        for (const int end : {input[0], input[1], output[0], output[1], errors[0], errors[1]}) {
            fcntl(end, F_SETFD, FD_CLOEXEC);
        }
        m_id = fork();
    }
    if (m_id == 0) {
        becomeChild(arguments.data(), path.constData(), {input[0], output[1], errors[1]}, limits);
    }
    const QString cause = qt_error_string();
    for (int* end : {input.data(), &output[1], &errors[1]}) {
        closePipe(*end);
    }
    if (m_id < 0) {
        for (int* end : {&input[1], output.data(), errors.data()}) {
            closePipe(*end);
        }
        throw Error(QStringLiteral("the system can't start a process: %1").arg(cause));
    }
    m_inputPipe = input[1];
    m_outputPipe = output[0];
    m_errorPipe = errors[0];
    fcntl(m_inputPipe, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
    reap();
    for (int* pipe : {&m_inputPipe, &m_outputPipe, &m_errorPipe}) {
        closePipe(*pipe);
    }
}

void ChildProcess::send(const QByteArray& bytes) {
    m_input += bytes;
    writeInput();
}

void ChildProcess::writeInput() {
    if (const ssize_t count = write(m_inputPipe, m_input.constData(), m_input.size()); count >= 0) {
        m_input.remove(0, count);
    } else if (errno != EINTR && errno != EAGAIN) {
        m_input.clear();
    }
}

void ChildProcess::exchange(std::chrono::milliseconds time) {
    std::array waits{pollfd{m_outputPipe, POLLIN, 0}, pollfd{m_errorPipe, POLLIN, 0},
                     pollfd{hasUnsentInput() ? m_inputPipe : -1, POLLOUT, 0}};
    poll(waits.data(), waits.size(), static_cast<int>(time.count()));
    if (waits[0].revents != 0) {
        readPipe(m_outputPipe, m_output);
    }
    if (waits[1].revents != 0) {
        readPipe(m_errorPipe, m_errors);
    }
    if (waits[2].revents != 0) {
        writeInput();
    }
}

int ChildProcess::finish() {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    siginfo_t ended{};
    while (waitid(P_PID, static_cast<id_t>(m_id), &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0 &&
           std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(1ms);
    }
    exchange(0ms);
    return reap();
}

int ChildProcess::reap() {
    int status = 0;
    if (const int id = std::exchange(m_id, -1); id > 0) {
        // The process itself comes first, since it may not have made its group yet.
        kill(id, SIGKILL);
        kill(-id, SIGKILL);
        while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
        }
    }
    return WIFSIGNALED(status) ? SIGNAL_STATUS + WTERMSIG(status) : WEXITSTATUS(status);
}

#else

ChildProcess::ChildProcess(const QStringList& /*command*/, const QString& /*folder*/, Limits /*limits*/) {
    throw Error(QStringLiteral("entries can be run only on a Unix system, although replays open anywhere"));
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::send(const QByteArray& /*bytes*/) {}

void ChildProcess::exchange(std::chrono::milliseconds /*time*/) {}

int ChildProcess::finish() {
    return 0;
}

#endif

}  // namespace gridworld::app
