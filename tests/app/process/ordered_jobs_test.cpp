#include "process/ordered_jobs.h"

#include "support/testing.h"

#include <gridworld/random.h>

#include <future>
#include <numeric>
#include <thread>

using namespace gridworld;
using namespace gridworld::app;

namespace {

using Task = std::function<std::optional<std::int64_t>(std::int64_t position, const std::function<bool()>& shouldStop)>;

/// Runs @p task for each position of @p range, and appends the results to @p delivered.
void runAll(TaskRange range, const std::atomic<bool>& cancel, const Task& task, std::vector<std::int64_t>& delivered) {
    const auto makeJob = [&] { return task; };
    runInOrder<std::int64_t>(range, cancel, makeJob, [&](std::int64_t result) { delivered.push_back(result); });
}

std::vector<std::int64_t> numbersFrom(std::int64_t begin, std::int64_t end) {
    std::vector<std::int64_t> numbers(end - begin);
    std::iota(numbers.begin(), numbers.end(), begin);
    return numbers;
}

}  // namespace

class OrderedJobsTest : public QObject {
    Q_OBJECT

private slots:
    void resultsAreTakenInOrderWhateverOrderTheyArriveIn() {
        Random random(1);
        for (int trial = 0; trial < 50; ++trial) {
            const std::int64_t begin = random.nextInt(2000);
            const std::int64_t end = begin + random.nextInt(100);
            OrderedQueue<std::int64_t> queue(begin, end, RESULTS_AHEAD_PER_JOB);
            std::vector<std::int64_t> claimed;
            while (const std::optional<std::int64_t> position = queue.claim()) {
                claimed.push_back(*position);
            }
            QCOMPARE(claimed, numbersFrom(begin, end));
            while (!claimed.empty()) {
                const auto picked = claimed.begin() + random.nextInt(static_cast<int>(claimed.size()));
                queue.put(*picked, *picked * 7);
                claimed.erase(picked);
            }
            for (std::int64_t position = begin; position < end; ++position) {
                QCOMPARE(queue.take(), position * 7);
            }
        }
    }

    void aFullQueueHandsOutNoMoreUntilAResultIsTaken() {
        OrderedQueue<int> queue(0, 10 * RESULTS_AHEAD_PER_JOB, RESULTS_AHEAD_PER_JOB);
        for (std::int64_t position = 0; position < RESULTS_AHEAD_PER_JOB; ++position) {
            queue.put(queue.claim().value(), 1);
        }
        auto next = std::async(std::launch::async, [&] { return queue.claim(); });
        QVERIFY(next.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout);
        queue.take();
        QCOMPARE(next.get(), RESULTS_AHEAD_PER_JOB);
    }

    void aClosedQueueStillGivesTheResultsThatAreReady() {
        OrderedQueue<int> queue(0, 3, RESULTS_AHEAD_PER_JOB);
        queue.put(queue.claim().value(), 5);
        queue.close(std::make_exception_ptr(Error("first")));
        queue.close(std::make_exception_ptr(Error("second")));
        QVERIFY(!queue.claim());
        QCOMPARE(queue.take(), 5);
        QCOMPARE(errorOf([&] { queue.take(); }), "first");
    }

    void anyNumberOfJobsDeliversTheSameResults() {
        for (const int jobs : {1, 2, 7, 64}) {
            const Task task = [](std::int64_t position, const auto& /*shouldStop*/) {
                std::this_thread::sleep_for(std::chrono::microseconds(position * 37 % 200));
                return position;
            };
            std::vector<std::int64_t> delivered;
            runAll({3, 300, jobs}, false, task, delivered);
            QCOMPARE(delivered, numbersFrom(3, 300));
        }
    }

    void anEmptyRangeStartsNoJob() {
        std::vector<std::int64_t> delivered;
        runAll({4, 4, 8}, false, nullptr, delivered);
        QVERIFY(delivered.empty());
    }

    void aFailureStopsTheOtherJobsAndLeavesNoGap() {
        const Task task = [](std::int64_t position, const auto& shouldStop) -> std::optional<std::int64_t> {
            if (position == 20) {
                throw Error("task 20 failed");
            }
            while (position > 20 && !shouldStop()) {
                std::this_thread::yield();
            }
            return position;
        };
        std::vector<std::int64_t> delivered;
        QCOMPARE(errorOf([&] { runAll({0, 1000, 4}, false, task, delivered); }), "task 20 failed");
        QVERIFY(delivered.size() <= 20);
        QCOMPARE(delivered, numbersFrom(0, std::ssize(delivered)));
    }

    void cancellingEndsTheRunWithoutAnError() {
        std::atomic<bool> cancel = false;
        const Task task = [&](std::int64_t position, const auto& /*shouldStop*/) {
            cancel = position == 10;
            return position;
        };
        std::vector<std::int64_t> delivered;
        runAll({0, 1000, 1}, cancel, task, delivered);
        QCOMPARE(delivered, numbersFrom(0, 11));
    }
};

GRIDWORLD_SUITE(OrderedJobsTest, QCoreApplication)
#include "ordered_jobs_test.moc"
