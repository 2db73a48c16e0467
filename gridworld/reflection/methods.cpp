// Lists and calls the Q_INVOKABLE methods of actors, with arguments and results as text. See reflection/reflection.h.

#include "reflection/reflection.h"

#include "core/world_state.h"
#include "reflection/value_text.h"
#include "text/class_name.h"

#include <algorithm>
#include <array>

namespace gridworld::host {
namespace {

/// The most arguments that QMetaMethod::invokeOnGadget() takes.
constexpr int MAX_ARGUMENTS = 10;

bool isActorPointer(QMetaType type) {
    return type.flags().testFlag(QMetaType::PointerToGadget) && type.metaObject() != nullptr &&
           type.metaObject()->inherits(&Actor::staticMetaObject);
}

QByteArray withoutNamespace(const QByteArray& name) {
    return name.mid(name.lastIndexOf(':') + 1);
}

/// The class of the actor that @p method takes as its argument number @p index, or null if it takes something else.
const QMetaObject* actorClassOfArgument(const QMetaMethod& method, int index) {
    const QMetaType type = method.parameterMetaType(index);
    if (type.metaObject() != nullptr && type.metaObject()->inherits(&Actor::staticMetaObject)) {
        return type.metaObject();
    }
    // Qt knows only the name of a reference that isn't const. It may name the method's own class, or a base of that.
    const QByteArray name = withoutNamespace(method.parameterTypeName(index));
    for (const QMetaObject* level = method.enclosingMetaObject(); level != nullptr; level = level->superClass()) {
        if (name == withoutNamespace(level->className()) + '&') {
            return level;
        }
    }
    return nullptr;
}

bool isCallable(const QMetaMethod& method) {
    for (int index = 0; index < method.parameterCount(); ++index) {
        if (!takesActor(method, index) && kindOf(method.parameterMetaType(index)) == ValueKind::Unsupported) {
            return false;
        }
    }
    return method.parameterCount() <= MAX_ARGUMENTS;
}

/// The actor in the cell that @p text names.
/// @throws Error unless it is of the @p expected class.
Actor* parseActor(const Grid& grid, QStringView text, const QMetaObject& expected) {
    const auto cell = parseValue(text, QMetaType::fromType<Location>()).value<Location>();
    Actor* const occupant = grid.getActorsAt(cell).value(0, nullptr);
    if (occupant == nullptr) {
        throw Error(QStringLiteral("there is no actor at %1").arg(cell.toString()));
    }
    if (!metaObjectOf(*occupant).inherits(&expected)) {
        throw Error(QStringLiteral("the %1 at %2 is not a %3")
                        .arg(className(typeid(*occupant)), cell.toString(),
                             QString::fromUtf8(withoutNamespace(expected.className()))));
    }
    return occupant;
}

QString describe(const Actor* actor) {
    if (actor == nullptr) {
        return QStringLiteral("nobody");
    }
    QString name = className(typeid(*actor));
    if (!actor->isInGrid()) {
        return name;
    }
    return QStringLiteral("%1 at %2").arg(name, actor->getLocation().toString());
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

/// One argument of a call, and the memory that it refers to.
class CallArgument {
public:
    QGenericArgument parse(const Grid& grid, const QMetaMethod& method, int index, QStringView text) {
        const QMetaType type = method.parameterMetaType(index);
        const QMetaObject* const actorClass = actorClassOfArgument(method, index);
        m_typeName = method.parameterTypeName(index);
        if (actorClass == nullptr) {
            m_value = parseValue(text, type);
            return {m_typeName.constData(), m_value.constData()};
        }
        m_actor = parseActor(grid, text, *actorClass);
        if (isActorPointer(type)) {
            return {m_typeName.constData(), static_cast<const void*>(&m_actor)};
        }
        return {m_typeName.constData(), m_actor};
    }

private:
    QByteArray m_typeName;
    QVariant m_value;
    Actor* m_actor = nullptr;
};

}  // namespace

bool takesActor(const QMetaMethod& method, int index) {
    return actorClassOfArgument(method, index) != nullptr;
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
    std::array<CallArgument, MAX_ARGUMENTS> values;
    std::array<QGenericArgument, MAX_ARGUMENTS> given;
    for (int index = 0; index < method.parameterCount(); ++index) {
        try {
            given[index] = values[index].parse(actor.getGrid(), method, index, arguments.value(index));
        } catch (const Error& error) {
            throw Error(QString::fromUtf8(method.parameterNames().at(index)) + ": " + error.getMessage());
        }
    }

    const bool returnsValue = method.returnMetaType().isValid() && method.returnMetaType().id() != QMetaType::Void;
    QVariant result;
    QGenericReturnArgument destination;
    if (returnsValue) {
        result = QVariant(method.returnMetaType());
        destination = QGenericReturnArgument(method.typeName(), result.data());
    }
    const auto invoke = [&](auto... argument) { return method.invokeOnGadget(&actor, destination, argument...); };
    const bool wasCalled = std::apply(invoke, given);
    if (!wasCalled) {
        throw Error(QStringLiteral("%1 can't be called").arg(QString::fromUtf8(method.methodSignature())));
    }
    detail::ActorAccess::recount(actor);
    if (!returnsValue) {
        return std::nullopt;
    }
    return formatResult(result);
}

}  // namespace gridworld::host
