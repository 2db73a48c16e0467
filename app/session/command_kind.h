#pragma once

#include "session/reply.h"
#include "session/session.h"

#include <cstdint>
#include <type_traits>
#include <variant>

// A command is a struct of plain values with a function `run(Session&) const`. The window passes it to
// Simulation::send(), and the worker's thread calls run(). That function may return an answer, which must hold no
// pointer into the world. All commands are defined in session/, so no widget's code ever runs on the worker's thread.
namespace gridworld::app {

/// A command declares its kind as `static constexpr auto KIND`. One that doesn't is a Change.
enum class CommandKind : std::uint8_t {
    /// The command changes what the window shows. If it throws, the run stops and Simulation::failed() is emitted.
    Change,
    /// Like Change, but it leaves the world alone, so a step that is being taken one actor at a time stays unfinished.
    View,
    /// The command only reads. If it throws, the exception goes to its Reply.
    Query,
    /// The command makes a change that the user waits for, and may cancel even while the worker is stuck. Its run()
    /// also takes a TaskState, and calls commit() on it just before the change becomes final. If it throws, the
    /// exception goes to its Reply.
    Cancellable,
    /// Like Query, but the user waits for it and may cancel, so its run() also takes a TaskState.
    SlowQuery,
};

template <class Command>
constexpr CommandKind kindOfCommand() {
    if constexpr (requires { Command::KIND; }) {
        return Command::KIND;
    } else {
        return CommandKind::Change;
    }
}

/// Calls the command's run() and returns its answer, or a std::monostate if run() returns nothing.
template <class Command>
auto runCommand(const Command& command, Session& session, TaskState& task) {
    if constexpr (kindOfCommand<Command>() == CommandKind::Cancellable) {
        command.run(session, task);
        return std::monostate();
    } else if constexpr (kindOfCommand<Command>() == CommandKind::SlowQuery) {
        return command.run(session, task);
    } else if constexpr (std::is_void_v<decltype(command.run(session))>) {
        command.run(session);
        return std::monostate();
    } else {
        return command.run(session);
    }
}

}  // namespace gridworld::app
