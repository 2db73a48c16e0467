#include "support/class_name.h"

#include <algorithm>
#include <cstdlib>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace gridworld::detail {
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

}  // namespace

QString className(const std::type_info& type) {
    const QString full = demangled(type.name()).section(u'<', 0, 0);
    return full.mid(std::max(full.lastIndexOf(u':'), full.lastIndexOf(u' ')) + 1);
}

}  // namespace gridworld::detail
