#include "trials/hidden_state.h"

#include "core/actors.h"
#include "core/layers.h"
#include "core/snapshot.h"
#include "core/users_code.h"
#include "history/replay_check.h"
#include "history/twin_runs.h"
#include "process/worker_process.h"
#include "sides/chronicle.h"
#include "text/names.h"

#include <QObject>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

namespace gridworld::app {
namespace {

using host::Digester;

constexpr Seconds TRIAL_TIME_LIMIT{2};
constexpr std::int64_t MAX_REPLAYED_ACTS = 400'000;

/// How a trial in a child process ended.
struct Trial {
    QStringList answer{};
    std::optional<WorkerProcess::Failure> failure{};
};

#ifdef Q_OS_UNIX

/// Keeps the acts of a trial from printing, reading input, or adding to a log of their own.
void disconnectFromFiles() {
    const int nothing = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        dup2(nothing, stream);
    }
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit none{0, 0};
    setrlimit(RLIMIT_FSIZE, &none);
#ifndef __SANITIZE_ADDRESS__
    // The sanitizers open a pipe to check an object's class, and report a false fault if they can't.
    setrlimit(RLIMIT_NOFILE, &none);
#endif
}

/// Calls @p ask in a new process. If it throws, the trial has neither an answer nor a failure.
Trial runTrial(const std::function<QStringList()>& ask, const FileObserver& observer) {
    const auto task = [&](std::int64_t /*run*/, const StopCheck& /*shouldStop*/) {
        disconnectFromFiles();
        return ask().join(u'\n').toUtf8();
    };
    WorkerProcess::Result result;
    try {
        result = WorkerProcess(task, TRIAL_TIME_LIMIT).perform(0, observer);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        return {};
    }
    if (const auto* failure = std::get_if<WorkerProcess::Failure>(&result)) {
        return {.failure = *failure};
    }
    return {QString::fromUtf8(std::get<QByteArray>(result)).split(u'\n', Qt::SkipEmptyParts)};
}

#else

Trial runTrial(const std::function<QStringList()>& /*ask*/, const FileObserver& /*observer*/) {
    return {};
}

#endif

World afterSteps(World world, std::int64_t steps) {
    std::int64_t acts = 0;
    for (std::int64_t taken = 0; taken < steps && acts < MAX_REPLAYED_ACTS; ++taken) {
        world.step();
        acts += host::weightOf(world) + host::RunTotals::WORK_PER_STEP;
    }
    return world;
}

/// Runs the checks of one TrialWorld.
class HiddenStateSearch {
public:
    HiddenStateSearch(const TrialWorld& world, const Registry& registry, const FileObserver& observer)
        : m_world(world), m_registry(registry), m_observer(observer) {}

    HiddenState find() {
        QStringList culprits = runExactTwins();
        if (culprits.isEmpty() && m_world.steps > 0) {
            culprits = repeatFirstSteps();
        }
        if (!culprits.isEmpty()) {
            return {.dependOnOutside = culprits};  // Any two runs differ then, so the members can't be tested.
        }
        if (m_world.classes.empty() || !differsOnceSaved(m_world.classes)) {
            return {};
        }
        QStringList all;
        for (const std::type_info* type : m_world.classes) {
            all << host::typeName(*type, m_registry);
        }
        if (differsOnceSaved({})) {
            return {.dependOnOutside = all};  // It differs even though no member was lost.
        }
        QStringList guilty;
        for (const std::type_info* type : m_world.classes) {
            if (all.size() > 1 && differsOnceSaved({type})) {
                guilty << host::typeName(*type, m_registry);
            }
        }
        return {.haveUnsavedMembers = guilty.isEmpty() ? all : guilty};
    }

private:
    World makeWorld() const { return afterSteps(m_world.makeStart(), m_world.steps); }

    /// Finds m_lastSafeStep too. @return The code that made the twins differ.
    QStringList runExactTwins() {
        const auto ask = [this] {
            const World world = makeWorld();
            const host::TwinRun run = host::runExactTwins(world, m_registry, Digester::Scope::UsersState);
            return QStringList(QString::number(world.getStep() + run.steps)) + run.culprits;
        };
        const Trial trial = runTrial(ask, m_observer);
        m_lastSafeStep = trial.failure ? trial.failure->act.step - 1 : trial.answer.value(0).toLongLong();
        return trial.answer.mid(1);
    }

    /// @return The suspects, if the first steps go differently the second time.
    QStringList repeatFirstSteps() const {
        const auto ask = [this] {
            const World start = m_world.makeStart();
            Digester digester(m_registry, Digester::Scope::UsersState);
            const host::WorldDigest first = digester.digestOf(afterSteps(start, m_world.steps));
            const auto divergence = host::findDivergence(first, afterSteps(start, m_world.steps), digester);
            return divergence ? divergence->suspects : QStringList();
        };
        return runTrial(ask, m_observer).answer;
    }

    /// A crash counts as a difference if it comes at a step that the unchanged world is known to get through.
    bool differsOnceSaved(const std::vector<const std::type_info*>& classes) const {
        const auto ask = [&] {
            const World world = makeWorld();
            const std::int64_t steps = m_lastSafeStep - world.getStep();
            const bool differs = host::runsDifferentlyOnceSaved(world, m_registry, classes, steps);
            return differs ? QStringList("differs") : QStringList();
        };
        const Trial trial = runTrial(ask, m_observer);
        if (trial.failure) {
            return !trial.failure->isOverTime && trial.failure->act.step <= m_lastSafeStep;
        }
        return !trial.answer.isEmpty();
    }

    const TrialWorld& m_world;
    const Registry& m_registry;
    const FileObserver& m_observer;
    std::int64_t m_lastSafeStep = 0;
};

}  // namespace

QString HiddenState::describe() const {
    QStringList sentences;
    if (!dependOnOutside.isEmpty()) {
        sentences << QObject::tr(
                         "The code of %1 depends on something outside its world, such as a static or global variable, "
                         "a pointer to an actor, the clock or a generator of its own. Keep such a value in a "
                         "Q_PROPERTY or a WorldVariable, and take chance from random().")
                         .arg(host::listOf(dependOnOutside, u"or"));
    }
    if (!haveUnsavedMembers.isEmpty()) {
        sentences << QObject::tr(
                         "A member of %1 is no property, so its value is lost. Give the class Q_GADGET, and a "
                         "Q_PROPERTY for each member. To remember another actor, keep its ActorHandle.")
                         .arg(host::listOf(haveUnsavedMembers, u"and of"));
    }
    return sentences.join(u' ');
}

HiddenState findHiddenState(const World& world, const Registry& registry, const FileObserver& observer) {
    if (!host::hasUsersCode(world, registry)) {
        return {};
    }
    const TrialWorld copies{.makeStart = [&] { return world; }, .classes = host::usersClassesIn(world, registry)};
    return findHiddenState(copies, registry, observer);
}

HiddenState findHiddenState(const TrialWorld& world, const Registry& registry, const FileObserver& observer) {
    return HiddenStateSearch(world, registry, observer).find();
}

HiddenState findUnrepeatableCode(const std::function<World()>& makeWorld, const Registry& registry,
                                 const FileObserver& observer) {
    if (!host::hasUsersCode(registry)) {
        return {};
    }
    const auto ask = [&] {
        Digester digester(registry, Digester::Scope::Results);
        const World world = makeWorld();
        const host::WorldDigest first = digester.digestOf(world);
        if (digester.digestOf(world) != first) {
            return QStringList(QObject::tr("a measure"));
        }
        const std::optional<host::Divergence> second = host::findDivergence(first, makeWorld(), digester);
        if (second) {
            return second->suspects + QStringList(QObject::tr("the scenario's set-up"));
        }
        if (!host::hasUsersCode(world, registry)) {
            return QStringList();
        }
        return host::runExactTwins(world, registry, Digester::Scope::Results).culprits;
    };
    return {.dependOnOutside = runTrial(ask, observer).answer};
}

}  // namespace gridworld::app
