#pragma once

#include "session/reply.h"
#include "session/session.h"

#include <cstdint>
#include <type_traits>
#include <variant>

// A command is a struct of plain values with a function `run(Session&) const`, which Simulation::send() has the
// worker's thread call. It may return an answer, which must hold no pointer into the world. All commands are in
// session/, so no code of a widget ever runs on that thread.
namespace gridworld::app {

/// A command gives its kind as `static constexpr auto KIND`, unless it is a Change.
enum class CommandKind : std::uint8_t {
    /// It changes what the window shows. If it throws, the run stops and Simulation::failed() is emitted.
    Change,
    /// It only reads. What it throws goes to its Reply.
    Query,
    /// A change that the user waits for, and may cancel even while the worker is stuck. Its run() also takes a
    /// TaskState, and calls commit() just before the change becomes final. What it throws goes to its Reply.
    Cancellable,
};

template <class Command>
constexpr CommandKind kindOfCommand() {
    if constexpr (requires { Command::KIND; }) {
        return Command::KIND;
    } else {
        return CommandKind::Change;
    }
}

/// Calls the command's run(). One with no answer gives a std::monostate.
template <class Command>
auto runCommand(const Command& command, Session& session, TaskState& task) {
    if constexpr (kindOfCommand<Command>() == CommandKind::Cancellable) {
        command.run(session, task);
        return std::monostate();
    } else if constexpr (std::is_void_v<decltype(command.run(session))>) {
        command.run(session);
        return std::monostate();
    } else {
        return command.run(session);
    }
}

}  // namespace gridworld::app
