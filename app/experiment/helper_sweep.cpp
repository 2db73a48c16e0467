#include "experiment/helper_sweep.h"

#include "experiment/plan_options.h"
#include "experiment/runner.h"
#include "process/message.h"

namespace gridworld::app {
namespace {

struct SweepRequest {
    QStringList arguments{};
    std::vector<PluginFile> plugins{};
    QString fingerprint{};
    FirstRun firstRun{};
    std::int64_t rowsDone = 0;

    static auto fields(auto& self) {
        return std::tie(self.arguments, self.plugins, self.fingerprint, self.firstRun, self.rowsDone);
    }
};

QByteArray requestFor(const Sweep& sweep, std::int64_t rowsDone) {
    return pack(SweepRequest{toArguments(sweep.plan(), sweep.registry()), sweep.plan().plugins, sweep.fingerprint(),
                             sweep.firstRun(), rowsDone});
}

/// Makes the requested sweep, without checking its first run.
Sweep sweepOf(const SweepRequest& request, const Registry& registry) {
    OptionParser parser;
    addPlanOptions(parser);
    parser.read(QStringList("gridworld") + request.arguments);
    Plan plan = readPlan(parser, registry);
    plan.plugins = request.plugins;
    Sweep sweep(plan, registry, {},
                [&](const Sweep& /*sweep*/, const FileObserver& /*observer*/) { return request.firstRun; });
    if (sweep.fingerprint() != request.fingerprint) {
        throw Error(QStringLiteral("the file of its world or map has changed since it was opened"));
    }
    return sweep;
}

void replyWithFirstRun(const HelperCall& call) {
    const Sweep sweep = sweepOf(unpacked<SweepRequest>(call.arguments), call.registry);
    call.reply(pack(checkFirstRun(sweep, call.observer)));
}

void replyWithRows(const HelperCall& call) {
    const auto request = unpacked<SweepRequest>(call.arguments);
    const Sweep sweep = sweepOf(request, call.registry);
    const RowFormat format(sweep, std::nullopt);
    std::atomic<bool> cancel = false;
    const SweepRunner runner(sweep, {.hasCurve = hasCurves(sweep.plan())});
    runner.run({.rowsDone = request.rowsDone}, cancel, [&](const Row& row) {
        call.reply(packRow(row, format));
        cancel = !call.observer.progress(0);
    });
}

}  // namespace

bool hasCurves(const Plan& plan) {
    constexpr std::int64_t MAX_COMBINATIONS = 10'000;
    return plan.combinationCount() <= MAX_COMBINATIONS;
}

Sweep prepareSweep(const Plan& plan, const Registry& registry, const Helpers& helpers, const FileObserver& observer) {
    const auto checkInHelper = [&](const Sweep& sweep, const FileObserver& /*observer*/) {
        return unpacked<FirstRun>(helpers.ask(replyWithFirstRun, requestFor(sweep, 0), observer));
    };
    return {plan, registry, observer, checkInHelper};
}

void runSweepInHelper(const Sweep& sweep, std::int64_t rowsDone, const Helpers& helpers, const FileObserver& observer,
                      const RowSink& deliver) {
    const RowFormat format(sweep, std::nullopt);
    const auto deliverRow = [&](const QByteArray& reply) { deliver(unpackRow(reply, format)); };
    helpers.call(replyWithRows, requestFor(sweep, rowsDone), deliverRow, observer);
}

}  // namespace gridworld::app
