#include "core/class_identity.h"

#include <gridworld/detail/dynamic_cast_cache.h>

#include <QtGlobal>

#include <algorithm>
#include <mutex>
#include <set>
#include <span>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <cxxabi.h>
#include <dlfcn.h>
#endif

namespace gridworld::host {
namespace {

std::mutex pluginsMutex;
std::set<const void*> plugins;

[[maybe_unused]] bool isDefinedInPlugin(const std::type_info& type) {
    const void* const library = libraryOf(&type);
    const std::scoped_lock lock(pluginsMutex);
    return plugins.contains(library);
}

}  // namespace

const void* libraryOf(const void* address) {
#ifdef Q_OS_WIN
    HMODULE library = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       static_cast<LPCWSTR>(address), &library);
    return library;
#else
    Dl_info library{};
    return dladdr(address, &library) != 0 ? library.dli_fbase : nullptr;
#endif
}

void markAsPlugin(const void* library) {
    const std::scoped_lock lock(pluginsMutex);
    plugins.insert(library);
}

bool isSameClass(const std::type_info& one, const std::type_info& other) {
#ifdef Q_OS_WIN
    // Every DLL has its own type_info even for a class that it imports, so only the names can be compared.
    return one == other;
#else
    return &one == &other || (one == other && !isDefinedInPlugin(one) && !isDefinedInPlugin(other));
#endif
}

}  // namespace gridworld::host

namespace gridworld::detail {

bool confirmDynamicCast([[maybe_unused]] const std::type_info& actual, [[maybe_unused]] const std::type_info& base) {
#if defined(__GLIBCXX__) && !defined(Q_OS_WIN)
    if (actual == base) {
        return host::isSameClass(actual, base);
    }
    if (const auto* single = dynamic_cast<const abi::__si_class_type_info*>(&actual)) {
        return confirmDynamicCast(*single->__base_type, base);
    }
    const auto* multiple = dynamic_cast<const abi::__vmi_class_type_info*>(&actual);
    return multiple != nullptr &&
           std::ranges::any_of(std::span(multiple->__base_info, multiple->__base_count),
                               [&](const auto& parent) { return confirmDynamicCast(*parent.__base_type, base); });
#else
    return true;
#endif
}

}  // namespace gridworld::detail
