#include "core/cancellation.h"

#include "core/reporting.h"

#include <utility>

namespace gridworld::host {
namespace {

constexpr unsigned CALLS_PER_CANCELLATION_CHECK = 256;

thread_local const FileObserver* cancellingObserver = nullptr;
thread_local unsigned cancellationCalls = 0;

}  // namespace

CancellationScope::CancellationScope(const FileObserver& observer)
    : m_outer(std::exchange(cancellingObserver, &observer)) {}

CancellationScope::~CancellationScope() {
    cancellingObserver = m_outer;
}

void throwIfCancelled() {
    if (cancellingObserver == nullptr) {
        return;
    }
    ++cancellationCalls;
    if (cancellationCalls % CALLS_PER_CANCELLATION_CHECK == 0) {
        reportProgress(*cancellingObserver, 0);
    }
}

}  // namespace gridworld::host
