#include "text/class_name.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <string>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace gridworld::host {
namespace {

QString demangled(const char* name) {
#if __has_include(<cxxabi.h>)
    if (char* readable = abi::__cxa_demangle(name, nullptr, nullptr, nullptr)) {
        QString result = QString::fromUtf8(readable);
        std::free(readable);
        return result;
    }
#endif
    return QString::fromUtf8(name);
}

/// An item of a list that only grows, so that a signal handler can read it without a lock.
struct RememberedName {
    const std::type_info* type;
    std::string name;
    const RememberedName* next;
};

std::atomic<const RememberedName*> rememberedNames = nullptr;

const RememberedName* findRemembered(const std::type_info& type) {
    const RememberedName* item = rememberedNames;
    while (item != nullptr && *item->type != type) {
        item = item->next;
    }
    return item;
}

}  // namespace

void rememberClassName(const std::type_info& type) {
    if (findRemembered(type) != nullptr) {
        return;
    }
    auto* const item = new RememberedName{&type, className(type).toStdString(), rememberedNames};
    while (!rememberedNames.compare_exchange_weak(item->next, item)) {
    }
}

std::string_view rememberedClassName(const std::type_info& type) {
    const RememberedName* const item = findRemembered(type);
    if (item == nullptr) {
        return type.name();
    }
    return item->name;
}

QString className(const std::type_info& type) {
    const QString full = demangled(type.name()).section(u'<', 0, 0);
    return full.mid(std::max(full.lastIndexOf(u':'), full.lastIndexOf(u' ')) + 1);
}

}  // namespace gridworld::host
