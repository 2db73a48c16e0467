#pragma once

// Internal: installed only because inline functions need it. It may change in any release.

#include <gridworld/export.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <typeinfo>

namespace gridworld::detail {

/// Checks that class @p actual really derives from @p base, after dynamic_cast has said so. dynamic_cast compares
/// names, so it confuses classes from different plug-ins that have the same name.
GRIDWORLD_EXPORT bool confirmDynamicCast(const std::type_info& actual, const std::type_info& base);

/// Whether @p object is a T.
template <class T, class Object>
bool isInstanceOf(const Object& object) {
    return dynamic_cast<const T*>(&object) != nullptr && confirmDynamicCast(typeid(object), typeid(T));
}

/// Caches the results of dynamic_cast for one world's classes, because a dynamic_cast takes longer than a typical act.
class DynamicCastCache {
public:
    /// Whether @p object is a T. @p classIndex is the index of its class in the world, and serves only as a hash.
    template <class T, class Object>
    bool is(const Object& object, std::size_t classIndex) {
        const auto firstPlace = reinterpret_cast<std::uintptr_t>(&typeid(T)) / alignof(std::type_info);
        Answer& answer = m_answers[(firstPlace + classIndex) % m_answers.size()];
        if (answer.base != &typeid(T) || answer.actual != &typeid(object)) [[unlikely]] {
            workOut<T>(object, answer);
        }
        return answer.derives;
    }

private:
    struct Answer {
        const std::type_info* base = nullptr;
        const std::type_info* actual = nullptr;
        bool derives = false;
    };

    template <class T, class Object>
    Q_DECL_COLD_FUNCTION Q_NEVER_INLINE static void workOut(const Object& object, Answer& answer) {
        answer = {&typeid(T), &typeid(object), isInstanceOf<T>(object)};
    }

    std::array<Answer, 256> m_answers{};
};

}  // namespace gridworld::detail
