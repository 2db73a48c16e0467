#include "reflection/meta_types.h"

#include <cmath>

namespace gridworld::host {

bool isUnsigned(QMetaType type) {
    const int id = type.id();
    return id == QMetaType::UChar || id == QMetaType::UShort || id == QMetaType::UInt || id == QMetaType::ULong ||
           id == QMetaType::ULongLong;
}

bool fitsFloat(double number) {
    constexpr double HALFWAY_TO_INFINITY = 0x1.ffffffp127;
    return !std::isfinite(number) || std::abs(number) < HALFWAY_TO_INFINITY;
}

QMetaEnum metaEnumOf(QMetaType type, const QMetaObject* scope) {
    const QMetaObject* owner = type.metaObject();
    if (owner == nullptr || !type.flags().testFlag(QMetaType::IsEnumeration)) {
        return {};
    }
    for (; scope != nullptr; scope = scope->superClass()) {
        if (qstrcmp(scope->className(), owner->className()) == 0) {
            owner = scope;
        }
    }
    const QByteArray name = type.name();
    return owner->enumerator(owner->indexOfEnumerator(name.mid(name.lastIndexOf(':') + 1).constData()));
}

QStringList keysOf(const QMetaEnum& names) {
    QStringList keys;
    for (int index = 0; index < names.keyCount(); ++index) {
        keys.append(QString::fromUtf8(names.key(index)));
    }
    return keys;
}

QMetaType underlyingTypeOf(QMetaType type) {
    const bool hasSign = !type.flags().testFlag(QMetaType::IsUnsignedEnumeration);
    switch (type.sizeOf()) {
    case 1:
        return QMetaType(hasSign ? QMetaType::SChar : QMetaType::UChar);
    case 2:
        return QMetaType(hasSign ? QMetaType::Short : QMetaType::UShort);
    case 4:
        return QMetaType(hasSign ? QMetaType::Int : QMetaType::UInt);
    default:
        return QMetaType(hasSign ? QMetaType::LongLong : QMetaType::ULongLong);
    }
}

}  // namespace gridworld::host
