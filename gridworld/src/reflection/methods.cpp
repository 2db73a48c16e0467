// Lists and calls the Q_INVOKABLE methods of actors, with arguments and results as text. See host/reflection.h.

#include "host/reflection.h"

#include "engine/world_state.h"
#include "host/value_text.h"
#include "support/class_name.h"

#include <algorithm>
#include <array>

namespace gridworld::detail {
namespace {

/// The most arguments that QMetaMethod::invokeOnGadget() takes.
constexpr int MAX_ARGUMENTS = 10;

bool isCallable(const QMetaMethod& method) {
    for (int index = 0; index < method.parameterCount(); ++index) {
        const QMetaType type = method.parameterMetaType(index);
        if (!isActorPointer(type) && kindOf(type) == ValueKind::Unsupported) {
            return false;
        }
    }
    return method.parameterCount() <= MAX_ARGUMENTS;
}

QVariant parseArgument(const Grid& grid, QStringView text, QMetaType type) {
    if (!isActorPointer(type)) {
        return parseValue(text, type);
    }
    const auto cell = parseValue(text, QMetaType::fromType<Location>()).value<Location>();
    const Actor* const occupant = grid.get(cell);
    if (occupant == nullptr) {
        throw Error(QStringLiteral("there is no actor at %1").arg(cell.toString()));
    }
    if (!metaObjectOf(*occupant).inherits(type.metaObject())) {
        throw Error(QStringLiteral("the %1 at %2 is not a %3")
                        .arg(className(typeid(*occupant)), cell.toString(),
                             QString::fromUtf8(type.metaObject()->className()).section(u':', -1)));
    }
    return QVariant(type, static_cast<const void*>(&occupant));
}

QString describe(const Actor* actor) {
    if (actor == nullptr) {
        return QStringLiteral("nobody");
    }
    const QString name = className(typeid(*actor));
    return actor->isInGrid() ? QStringLiteral("%1 at %2").arg(name, actor->getLocation().toString()) : name;
}

QString formatResult(const QVariant& result) {
    QStringList items;
    if (isActorPointer(result.metaType())) {
        return describe(*static_cast<Actor* const*>(result.constData()));
    }
    if (result.metaType() == QMetaType::fromType<ActorList>()) {
        std::ranges::transform(result.value<ActorList>(), std::back_inserter(items), describe);
    } else if (result.metaType() == QMetaType::fromType<LocationList>()) {
        std::ranges::transform(result.value<LocationList>(), std::back_inserter(items), &Location::toString);
    } else {
        return formatValue(result);
    }
    return u'[' + items.join(u", ") + u']';
}

}  // namespace

bool isActorPointer(QMetaType type) {
    return type.flags().testFlag(QMetaType::PointerToGadget) && type.metaObject() != nullptr &&
           type.metaObject()->inherits(&Actor::staticMetaObject);
}

std::vector<QMetaMethod> methodsOf(const QMetaObject& metaObject) {
    std::vector<QMetaMethod> methods;
    for (const QMetaObject* level = &metaObject; level != nullptr; level = level->superClass()) {
        for (int index = level->methodOffset(); index < level->methodCount(); ++index) {
            const QMetaMethod method = level->method(index);
            if (isCallable(method) &&
                std::ranges::find(methods, method.methodSignature(), &QMetaMethod::methodSignature) == methods.end()) {
                methods.push_back(method);
            }
        }
    }
    return methods;
}

std::optional<QString> callMethod(Actor& actor, const QMetaMethod& method, const QStringList& arguments) {
    std::array<QVariant, MAX_ARGUMENTS> values;
    std::array<QGenericArgument, MAX_ARGUMENTS> given;
    for (int index = 0; index < method.parameterCount(); ++index) {
        try {
            values[index] = parseArgument(actor.getGrid(), arguments.value(index), method.parameterMetaType(index));
        } catch (const Error& error) {
            throw Error(QString::fromUtf8(method.parameterNames().at(index)) + ": " + error.getMessage());
        }
        given[index] = QGenericArgument(values[index].typeName(), values[index].constData());
    }

    const bool returnsValue = method.returnMetaType().isValid() && method.returnMetaType().id() != QMetaType::Void;
    QVariant result = returnsValue ? QVariant(method.returnMetaType()) : QVariant();
    const auto destination =
        returnsValue ? QGenericReturnArgument(method.typeName(), result.data()) : QGenericReturnArgument();
    if (!std::apply([&](auto... argument) { return method.invokeOnGadget(&actor, destination, argument...); }, given)) {
        throw Error(QStringLiteral("%1 can't be called").arg(QString::fromUtf8(method.methodSignature())));
    }
    WorldState::recountInOwnWorld(actor);
    return returnsValue ? std::optional(formatResult(result)) : std::nullopt;
}

}  // namespace gridworld::detail
