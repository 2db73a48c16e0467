#pragma once

#include <gridworld/error.h>
#include <gridworld/files.h>

namespace gridworld::app {

/// A mistake in the command-line arguments, as opposed to a bad file or a failed run. The programs exit with status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Calls @p action and returns its result. If it throws an Error, the arguments are assumed to be the cause, and the
/// error is thrown again as a UsageError. An ActError and Cancelled pass through unchanged, because they have other
/// causes.
template <class Action>
decltype(auto) withUsageErrors(Action action) {
    try {
        return action();
    } catch (const ActError&) {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw UsageError(error.getMessage());
    }
}

}  // namespace gridworld::app
