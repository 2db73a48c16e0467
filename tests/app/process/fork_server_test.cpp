#include "process/fork_server.h"

#include "options/usage.h"
#include "process/message.h"
#include "support/testing.h"

#include <unistd.h>

#include <csignal>
#include <future>
#include <mutex>

#ifdef Q_OS_UNIX

using namespace gridworld;
using namespace gridworld::app;

namespace {

QByteArrayList repliesTo(const QByteArray& request, ForkServer::Helper& helper, const FileObserver& observer = {}) {
    QByteArrayList replies;
    const auto keep = [&](const QByteArray& reply) { replies << reply; };
    helper.call(request, keep, observer);
    return replies;
}

}  // namespace

class ForkServerTest : public QObject {
    Q_OBJECT

private slots:
    /// A plain fork would inherit the lock with nobody to release it, and would wait for ever.
    void aHelperInheritsNoLockThatWasTakenAfterTheServerStarted() {
        std::mutex mutex;
        const ForkServer server([&](const QByteArray& request, const ReplySink& reply, const FileObserver& /*unused*/) {
            const std::scoped_lock lock(mutex);
            reply(request);
        });
        const std::scoped_lock held(mutex);
        auto replies = std::async(std::launch::async, [&] {
            ForkServer::Helper helper(server);
            return repliesTo("free", helper);
        });
        QCOMPARE(replies.get(), QByteArrayList({"free"}));
    }

    void eachHelperHasItsOwnState() {
        const ForkServer server(
            [calls = 0](const QByteArray& /*request*/, const ReplySink& reply, const FileObserver& /*unused*/) mutable {
                ++calls;
                reply(QByteArray::number(calls));
            });
        ForkServer::Helper one(server);
        ForkServer::Helper other(server);
        QCOMPARE(repliesTo({}, one), QByteArrayList({"1"}));
        QCOMPARE(repliesTo({}, one), QByteArrayList({"2"}));
        QCOMPARE(repliesTo({}, other), QByteArrayList({"1"}));
    }

    void largeRepliesWarningsAndErrorsAllArrive() {
        const ForkServer server([](const QByteArray& request, const ReplySink& reply, const FileObserver& observer) {
            if (request == "wrong") {
                throw UsageError("no such option");
            }
            observer.warning("careful");
            reply(request);
            reply({});
        });
        ForkServer::Helper helper(server);
        QStringList warnings;
        const FileObserver observer{{}, [&](const QString& warning) { warnings << warning; }};
        const QByteArray large(5'000'000, 'x');
        QVERIFY(repliesTo(large, helper, observer) == QByteArrayList({large, {}}));
        QCOMPARE(warnings, QStringList("careful"));
        QVERIFY_THROWS_EXCEPTION(UsageError, repliesTo("wrong", helper));
    }

    void aCrashEndsOnlyThatHelper() {
        const ForkServer server([](const QByteArray& request, const ReplySink& reply, const FileObserver& /*unused*/) {
            if (request == "crash") {
                std::raise(SIGKILL);
            }
            reply("alive");
        });
        ForkServer::Helper doomed(server);
        VERIFY_CONTAINS(errorOf([&] { repliesTo("crash", doomed); }), "crashed");
        ForkServer::Helper next(server);
        QCOMPARE(repliesTo({}, next), QByteArrayList({"alive"}));
    }

    void aHelperThatHangsCanBeCancelledAndIsEnded() {
        const ForkServer server(
            [](const QByteArray& /*request*/, const ReplySink& reply, const FileObserver& /*unused*/) {
                reply(pack(getpid()));
                pause();
            });
        pid_t id = 0;
        {
            ForkServer::Helper helper(server);
            const auto keepId = [&](const QByteArray& reply) { id = unpacked<pid_t>(reply); };
            const FileObserver untilStarted{[&](double /*done*/) { return id == 0; }};
            QVERIFY_THROWS_EXCEPTION(Cancelled, helper.call({}, keepId, untilStarted));
        }
        QTRY_VERIFY(kill(id, 0) != 0);
    }
};

GRIDWORLD_SUITE(ForkServerTest, QCoreApplication)
#include "fork_server_test.moc"

#endif
