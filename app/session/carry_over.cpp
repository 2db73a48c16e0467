#include "session/carry_over.h"

#include "host/actors.h"
#include "host/counts.h"
#include "host/formats.h"
#include "host/layers.h"
#include "support/named_lists.h"

#include <QBuffer>
#include <QObject>

#include <algorithm>

namespace gridworld::app {
namespace {

/// Two builds of a plug-in have different classes with the same C++ name.
const ActorType* findRebuiltType(const std::type_info& type, const Registry& registry) {
    const auto isRebuilt = [&](const ActorType& other) { return qstrcmp(other.getClass().name(), type.name()) == 0; };
    const auto found = std::ranges::find_if(registry.getTypes(), isRebuilt);
    return found != registry.getTypes().end() ? &*found : nullptr;
}

const Actor& firstActorOf(const std::type_info& type, const World& world) {
    const std::vector<const Actor*> actors = world.getActors();
    return **std::ranges::find_if(actors, [&](const Actor* actor) { return typeid(*actor) == type; });
}

}  // namespace

Registry registryForCarryingOver(const World& world, const Registry& before, const Registry& after) {
    Registry registry = before;
    for (const detail::ClassCount& count : detail::countByClass(world)) {
        const ActorType* const rebuilt = findRebuiltType(*count.type, after);
        if (registry.findType(*count.type) == nullptr && rebuilt != nullptr) {
            detail::registerClassOf(firstActorOf(*count.type, world), rebuilt->getName(), registry);
        }
    }
    for (const AnyParameter& parameter : after.getParameters()) {
        const bool isNew = detail::findNamed(before.getParameters(), parameter.getName()) == nullptr;
        if (isNew) {
            registry.addParameter(parameter);
        }
    }
    detail::registerRulesOf(world, registry);
    return registry;
}

World carriedOver(const World& world, const Registry& before, const Registry& after, const FileObserver& observer) {
    QBuffer saved;
    saved.open(QIODevice::ReadWrite);
    detail::writeWorld(world, saved, registryForCarryingOver(world, before, after), observer);
    saved.seek(0);
    return detail::readWorld(saved, QObject::tr("the open world"), after, observer);
}

}  // namespace gridworld::app
