#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <string_view>

namespace gridworld::host {

/// A short text that is built without allocating memory, as a signal handler must. What doesn't fit is left out.
class FixedText {
public:
    FixedText& operator<<(std::string_view text) {
        m_size += text.copy(m_bytes.data() + m_size, m_bytes.size() - m_size);
        return *this;
    }

    FixedText& operator<<(std::integral auto number) {
        std::array<char, 24> digits{};
        const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        return *this << std::string_view(digits.data(), end);
    }

    std::string_view view() const { return {m_bytes.data(), m_size}; }

private:
    std::array<char, 1024> m_bytes{};
    std::size_t m_size = 0;
};

}  // namespace gridworld::host
