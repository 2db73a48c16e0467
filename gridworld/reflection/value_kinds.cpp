// Decides which ValueKind, and so which text form, a C++ type has. See reflection/value_text.h.

#include "reflection/meta_types.h"
#include "reflection/value_text.h"

#include <gridworld/location.h>

#include <string>

namespace gridworld::host {

ValueKind kindOf(QMetaType type) {
    switch (type.id()) {
    case QMetaType::Bool:
        return ValueKind::Flag;
    case QMetaType::SChar:
    case QMetaType::Short:
    case QMetaType::Int:
    case QMetaType::Long:
    case QMetaType::LongLong:
        return ValueKind::Integer;
    case QMetaType::Float:
    case QMetaType::Double:
        return ValueKind::Real;
    case QMetaType::Char:
    case QMetaType::QChar:
        return ValueKind::Letter;
    default:
        break;
    }
    if (isUnsigned(type)) {
        return ValueKind::Integer;
    }
    if (type.id() == QMetaType::QString || type == QMetaType::fromType<std::string>()) {
        return ValueKind::Text;
    }
    if (type == QMetaType::fromType<Color>()) {
        return ValueKind::Color;
    }
    if (type == QMetaType::fromType<Location>()) {
        return ValueKind::Location;
    }
    if (type == QMetaType::fromType<ActorHandle>()) {
        return ValueKind::Handle;
    }
    if (type.flags().testFlag(QMetaType::IsEnumeration)) {
        return ValueKind::Enum;
    }
    if (const auto optional = optionalOf(type)) {
        const ValueKind inner = kindOf(optional->valueType);
        if (inner == ValueKind::Unsupported || inner == ValueKind::Optional) {
            return ValueKind::Unsupported;
        }
        return ValueKind::Optional;
    }
    const auto sequence = sequenceOf(type);
    const bool isList = sequence && kindOf(sequence->valueMetaType()) != ValueKind::Unsupported;
    return isList ? ValueKind::List : ValueKind::Unsupported;
}

bool holdsHandles(QMetaType type) {
    if (const auto optional = optionalOf(type)) {
        return holdsHandles(optional->valueType);
    }

    if (const auto sequence = sequenceOf(type)) {
        return holdsHandles(sequence->valueMetaType());
    }
    return kindOf(type) == ValueKind::Handle;
}

QStringList choicesOf(QMetaType type) {
    if (type.id() == QMetaType::Bool) {
        return {QStringLiteral("false"), QStringLiteral("true")};
    }
    return keysOf(metaEnumOf(type));
}

}  // namespace gridworld::host
