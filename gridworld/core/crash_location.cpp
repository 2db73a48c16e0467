#include "core/crash_location.h"

#ifdef GRIDWORLD_BACKTRACE_HEADER

#include GRIDWORLD_BACKTRACE_HEADER
#include <dlfcn.h>

#include <algorithm>
#include <array>

namespace gridworld::host {
namespace {

backtrace_state* backtraceState = nullptr;

void ignoreBacktraceError(void* /*data*/, const char* /*message*/, int /*number*/) {}

bool isInGridWorldsLibraries(std::uintptr_t address) {
    Dl_info library{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): libbacktrace gives addresses as numbers.
    const bool isFound = dladdr(reinterpret_cast<const void*>(address), &library) != 0;
    return isFound && std::string_view(library.dli_fname).find("libgridworld-") != std::string_view::npos;
}

/// Inline functions from these headers are compiled into users' code. The C library's own paths are relative.
bool isLibrarySource(std::string_view path) {
    constexpr std::array FOLDERS{"/include/gridworld/", "/include/c++/", "/usr/include/", "/QtCore/"};
    const auto isInFolder = [path](const char* folder) { return path.find(folder) != std::string_view::npos; };
    return !path.starts_with('/') || std::ranges::any_of(FOLDERS, isInFolder);
}

/// Is called for each frame, from the innermost, until it returns 1.
int describeFrame(void* text, std::uintptr_t address, const char* file, int line, const char* /*function*/) {
    if (file == nullptr || line == 0 || isLibrarySource(file) || isInGridWorldsLibraries(address)) {
        return 0;
    }
    const std::string_view path(file);
    *static_cast<FixedText*>(text) << "It was at " << path.substr(path.rfind('/') + 1) << ":" << line << ". ";
    return 1;
}

}  // namespace

void prepareCrashLocations() {
    backtraceState = backtrace_create_state(nullptr, 1, ignoreBacktraceError, nullptr);
}

void describeCrashLocation(FixedText& text) {
    if (backtraceState != nullptr) {
        backtrace_full(backtraceState, 0, describeFrame, ignoreBacktraceError, &text);
    }
}

}  // namespace gridworld::host

#else

namespace gridworld::host {

void prepareCrashLocations() {}

void describeCrashLocation(FixedText& /*text*/) {}

}  // namespace gridworld::host

#endif
