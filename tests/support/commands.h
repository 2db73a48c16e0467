#pragma once

// For tests and benchmarks that talk to a Simulation.

#include "session/simulation.h"

#include <QEventLoop>

#include <utility>

namespace gridworld::testing {

/// Runs the event loop until @p reply has arrived, and returns its value.
template <class Value>
Value await(const app::Reply<Value>& reply) {
    if (QEventLoop loop; !reply.state()->isFinished()) {
        reply.state()->onFinished(&loop, [&loop] { loop.quit(); });
        loop.exec();
    }
    return reply.value();
}

/// A command that calls any function with the Session, on the worker's thread.
template <class Function>
struct Call {
    static constexpr auto KIND = app::CommandKind::View;

    Function function;

    auto run(app::Session& session) const { return function(session); }
};

/// Calls @p function with the Session on the worker's thread, after all earlier commands, and returns its result.
template <class Function>
auto askSession(app::Simulation& simulation, Function function) {
    return await(simulation.send(Call<Function>{std::move(function)}));
}

}  // namespace gridworld::testing
