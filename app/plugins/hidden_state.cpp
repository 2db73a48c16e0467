#include "plugins/hidden_state.h"

#include "host/counts.h"
#include "host/layers.h"
#include "host/twin_runs.h"
#include "host/users_code.h"
#include "plugins/worker_process.h"
#include "support/names.h"
#include "support/numbers.h"

#include <QObject>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

namespace gridworld::app {
namespace {

using detail::Digester;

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
    setrlimit(RLIMIT_NOFILE, &none);
}

/// Calls @p ask in a new process. If it throws, the trial has neither an answer nor a failure.
Trial runTrial(const std::function<QStringList()>& ask, const FileObserver& observer) {
    const auto task = [&](std::int64_t /*run*/, const WorkerProcess::StopCheck& /*shouldStop*/) {
        disconnectFromFiles();
        return ask().join(u'\n').toUtf8();
    };
    WorkerProcess::Result result;
    try {
        result = WorkerProcess(task, TRIAL_TIME_LIMIT).perform(0, [&] {
            return observer.progress && !observer.progress(0);
        });
    } catch (const Error&) {
        return {};
    }
    if (std::holds_alternative<WorkerProcess::Cancelled>(result)) {
        throw Cancelled();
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

detail::TwinRun tryExactTwins(const World& world, const Registry& registry, const FileObserver& observer) {
    const auto ask = [&] {
        const detail::TwinRun run = detail::runExactTwins(world, registry, Digester::Scope::UsersState);
        return QStringList(QString::number(run.steps)) + run.culprits;
    };
    const Trial trial = runTrial(ask, observer);
    if (trial.failure) {
        return {.steps = trial.failure->act.step - 1 - world.getStep()};
    }
    return {trial.answer.mid(1), trial.answer.value(0).toLongLong()};
}

/// The unchanged world must be known to take @p steps without crashing, since a crash is blamed on @p classes.
bool lackMembersOnceSaved(const std::vector<const std::type_info*>& classes, const World& world,
                          const Registry& registry, std::int64_t steps, const FileObserver& observer) {
    const auto ask = [&] {
        const bool differs = detail::runsDifferentlyOnceSaved(world, registry, classes, steps);
        return differs ? QStringList("differs") : QStringList();
    };
    const Trial trial = runTrial(ask, observer);
    return !trial.answer.isEmpty() || (trial.failure && !trial.failure->isOverTime);
}

QStringList findUnsavedMembers(const World& world, const Registry& registry, std::int64_t steps,
                               const FileObserver& observer) {
    const std::vector<const std::type_info*> classes = detail::usersClassesIn(world, registry);
    if (classes.empty() || !lackMembersOnceSaved(classes, world, registry, steps, observer)) {
        return {};
    }
    QStringList all;
    QStringList guilty;
    for (const std::type_info* type : classes) {
        all << detail::typeName(*type, registry);
        if (classes.size() > 1 && lackMembersOnceSaved({type}, world, registry, steps, observer)) {
            guilty << all.last();
        }
    }
    return guilty.isEmpty() ? all : guilty;
}

/// Replays the first steps of @p timeline. @return The suspects, if they go differently than they first did.
QStringList replayFirstSteps(const detail::Timeline& timeline, const Registry& registry) {
    detail::History replay(timeline, registry);
    for (std::int64_t acts = 0; acts < MAX_REPLAYED_ACTS && replay.world().getStep() < timeline.lastStep();) {
        replay.step();
        const std::optional<detail::Divergence> divergence = replay.takeDivergence();
        if (divergence) {
            return divergence->suspects;
        }
        acts += detail::weightOf(replay.world()) + detail::RunTotals::WORK_PER_STEP;
    }
    return {};
}

QString explainSavedPast(const detail::Divergence& divergence, const Registry& registry, const FileObserver& observer) {
    const HiddenState hidden =
        divergence.world ? findHiddenState(divergence.world->restore(), registry, observer) : HiddenState();
    QString cause = hidden.describe();
    if (!divergence.error.isEmpty()) {
        cause = QObject::tr("Step %1 now fails: %2").arg(detail::formatCount(divergence.step), divergence.error);
    } else if (cause.isEmpty()) {
        cause = QObject::tr("The actors' code or the file has changed since it was saved.");
    }
    return QObject::tr(
               "Replaying the past no longer leads to the saved world. That world, its start and its edits are as "
               "they were saved, but the steps between them may not be. %1")
        .arg(cause);
}

}  // namespace

QString HiddenState::describe() const {
    QStringList sentences;
    if (!dependOnOutside.isEmpty()) {
        sentences << QObject::tr(
                         "The code of %1 depends on something outside its world, such as a static or global variable, "
                         "a pointer to an actor, the clock or a generator of its own. Keep such a value in a "
                         "Q_PROPERTY or a WorldVariable, and take chance from random().")
                         .arg(detail::listOf(dependOnOutside, u"or"));
    }
    if (!haveUnsavedMembers.isEmpty()) {
        sentences << QObject::tr(
                         "A member of %1 is no property, so its value is lost. Give the class Q_GADGET, and a "
                         "Q_PROPERTY for each member. To remember another actor, keep its ActorHandle.")
                         .arg(detail::listOf(haveUnsavedMembers, u"and of"));
    }
    return sentences.join(u' ');
}

HiddenState findHiddenState(const World& world, const Registry& registry, const FileObserver& observer) {
    if (!detail::hasUsersCode(world, registry)) {
        return {};
    }
    const detail::TwinRun twins = tryExactTwins(world, registry, observer);
    if (!twins.culprits.isEmpty()) {
        return {.dependOnOutside = twins.culprits};  // Any two runs differ then, so the members can't be tested.
    }
    return {.haveUnsavedMembers = findUnsavedMembers(world, registry, twins.steps, observer)};
}

HiddenState findHiddenState(const detail::History& history, const Registry& registry, const FileObserver& observer) {
    HiddenState hidden = findHiddenState(history.world(), registry, observer);
    if (hidden.dependOnOutside.isEmpty() && detail::hasUsersCode(history.world(), registry)) {
        hidden.dependOnOutside =
            runTrial([&] { return replayFirstSteps(history.timeline(), registry); }, observer).answer;
    }
    return hidden;
}

HiddenState findUnrepeatableCode(const std::function<World()>& makeWorld, const Registry& registry,
                                 const FileObserver& observer) {
    if (!detail::hasUsersCode(registry)) {
        return {};
    }
    const auto ask = [&] {
        Digester digester(registry, Digester::Scope::Results);
        const World world = makeWorld();
        const detail::WorldDigest first = digester.digestOf(world);
        if (digester.digestOf(world) != first) {
            return QStringList(QObject::tr("a measure"));
        }
        const std::optional<detail::Divergence> second = detail::findDivergence(first, makeWorld(), digester);
        if (second) {
            return second->suspects + QStringList(QObject::tr("the scenario's set-up"));
        }
        if (!detail::hasUsersCode(world, registry)) {
            return QStringList();
        }
        return detail::runExactTwins(world, registry, Digester::Scope::Results).culprits;
    };
    return {.dependOnOutside = runTrial(ask, observer).answer};
}

QString explain(const detail::Divergence& divergence, const Registry& registry, const FileObserver& observer) {
    if (divergence.from == detail::Divergence::From::SavedWorld) {
        return explainSavedPast(divergence, registry, observer);
    }
    HiddenState hidden{tryExactTwins(divergence.world->restore(), registry, observer).culprits};
    if (hidden.isEmpty()) {
        hidden.dependOnOutside = divergence.suspects;
    }
    const QString failure =
        divergence.error.isEmpty() ? QString() : QObject::tr(" It now fails with “%1”.").arg(divergence.error);
    return QObject::tr("The replay of this run differs from what was first shown.%1 %2")
        .arg(failure, hidden.describe());
}

}  // namespace gridworld::app
