#pragma once

#include <QByteArray>
#include <QDataStream>
#include <QIODevice>

#include <tuple>
#include <type_traits>
#include <vector>

// Turns values into bytes for another process of the same program, and back. A value can be plain data, a type that
// QDataStream knows, a std::vector of values, or a struct whose `static auto fields(auto& self)` ties its members.

namespace gridworld::app {

template <class Value>
inline constexpr bool IS_VECTOR = false;
template <class Item>
inline constexpr bool IS_VECTOR<std::vector<Item>> = true;

template <class Value>
void writeValue(QDataStream& stream, const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        stream.writeRawData(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (IS_VECTOR<Value>) {
        writeValue(stream, value.size());
        for (const auto& item : value) {
            writeValue(stream, item);
        }
    } else if constexpr (requires { Value::fields(value); }) {
        std::apply([&](const auto&... field) { (writeValue(stream, field), ...); }, Value::fields(value));
    } else {
        stream << value;
    }
}

template <class Value>
void readValue(QDataStream& stream, Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        stream.readRawData(reinterpret_cast<char*>(&value), sizeof value);
    } else if constexpr (IS_VECTOR<Value>) {
        std::size_t size = 0;
        readValue(stream, size);
        value.resize(size);
        for (auto& item : value) {
            readValue(stream, item);
        }
    } else if constexpr (requires { Value::fields(value); }) {
        std::apply([&](auto&... field) { (readValue(stream, field), ...); }, Value::fields(value));
    } else {
        stream >> value;
    }
}

template <class... Values>
QByteArray pack(const Values&... values) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (writeValue(stream, values), ...);
    return bytes;
}

/// Reads what pack() wrote for values of the same types.
template <class... Values>
void unpack(const QByteArray& bytes, Values&... values) {
    QDataStream stream(bytes);
    (readValue(stream, values), ...);
}

template <class Value>
Value unpacked(const QByteArray& bytes) {
    Value value{};
    unpack(bytes, value);
    return value;
}

}  // namespace gridworld::app
