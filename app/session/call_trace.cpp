#include "session/call_trace.h"

#include "host/reflection.h"
#include "host/value_text.h"

namespace gridworld::app {
namespace {

QStringList stateOf(const Actor* actor) {
    if (actor == nullptr) {
        return {};
    }
    QStringList state{QString::number(actor->getAppearance().health.value_or(-1))};
    for (const QMetaProperty& property : detail::propertiesOf(detail::metaObjectOf(*actor))) {
        state.append(detail::readProperty(*actor, property));
    }
    return state;
}

}  // namespace

CallTrace traceOf(const World& world, const QMetaMethod& method, const QStringList& arguments) {
    CallTrace trace{world.getActorCount(), world.getRandom()};
    for (int index = 0; index < method.parameterCount(); ++index) {
        if (detail::isActorPointer(method.parameterMetaType(index))) {
            const auto cell =
                detail::parseValue(arguments.value(index), QMetaType::fromType<Location>()).value<Location>();
            trace.targets.append(stateOf(world.getGrid().get(cell)));
        }
    }
    return trace;
}

}  // namespace gridworld::app
