#include "core/exceptions.h"

#include <exception>
#include <new>

namespace gridworld::host {

QString describeCurrentException() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return QStringLiteral("out of memory");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    } catch (const char* text) {
        return QString::fromUtf8(text);
    } catch (...) {
        return QStringLiteral("it threw something that is not a std::exception");
    }
}

}  // namespace gridworld::host
