#pragma once

#include <gridworld/error.h>

namespace gridworld::app {

/// A mistake in a command's words rather than in a file or a run. The programs exit with status 2 for it.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Returns what @p action does. An Error from it is put down to the command's words, and becomes a UsageError,
/// unless it is an ActError: no words are to blame for an actor's code.
template <class Action>
decltype(auto) blamingUsage(Action action) {
    try {
        return action();
    } catch (const ActError&) {
        throw;
    } catch (const Error& error) {
        throw UsageError(error.getMessage());
    }
}

}  // namespace gridworld::app
