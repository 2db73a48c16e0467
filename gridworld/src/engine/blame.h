#pragma once

#include "text/class_name.h"
#include "text/exceptions.h"

#include <gridworld/error.h>

#include <new>
#include <typeinfo>

namespace gridworld::detail {

/// For a catch block: blames the current exception on the actor of class @p type at @p location. Running out of
/// memory is no actor's fault, and goes on as it is.
[[noreturn]] inline void rethrowAsActError(const std::type_info& type, Location location) {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (...) {
        throw ActError(className(type), location, describeCurrentException());
    }
}

}  // namespace gridworld::detail
