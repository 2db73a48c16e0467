#pragma once

// Internal: installed only because inline functions need it. It may change in any release.

#include <gridworld/export.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <typeinfo>

namespace gridworld::detail {

/// Given that dynamic_cast has found @p base among the classes of an object of class @p actual, whether it is right.
/// It goes by names, and so takes one plug-in's class for another plug-in's class of the same name.
GRIDWORLD_EXPORT bool confirmDynamicCast(const std::type_info& actual, const std::type_info& base);

/// Whether @p object is a T.
template <class T, class Object>
bool isInstanceOf(const Object& object) {
    return dynamic_cast<const T*>(&object) != nullptr && confirmDynamicCast(typeid(object), typeid(T));
}

/// Remembers what dynamic_cast has said of one world's classes, because it costs more than a whole act.
class DynamicCastCache {
public:
    /// Whether @p object is a T. @p classIndex tells its class from the world's others, and only spreads the answers.
    template <class T, class Object>
    bool is(const Object& object, std::size_t classIndex) {
        const auto firstPlace = reinterpret_cast<std::uintptr_t>(&typeid(T)) / alignof(std::type_info);
        Answer& answer = m_answers[(firstPlace + classIndex) % m_answers.size()];
        if (answer.base != &typeid(T) || answer.actual != &typeid(object)) [[unlikely]] {
            answer = {&typeid(T), &typeid(object), isInstanceOf<T>(object)};
        }
        return answer.derives;
    }

private:
    struct Answer {
        const std::type_info* base = nullptr;
        const std::type_info* actual = nullptr;
        bool derives = false;
    };

    std::array<Answer, 256> m_answers{};
};

}  // namespace gridworld::detail
