#include "session/carry_over.h"

#include "core/actors.h"
#include "core/layers.h"
#include "files/formats.h"
#include "sides/series.h"
#include "text/named_lists.h"

#include <QObject>

#include <algorithm>

namespace gridworld::app {
namespace {

/// Two builds of a plug-in have different classes with the same C++ name.
const ActorType* findRebuiltType(const std::type_info& type, const Registry& registry) {
    for (const ActorType& other : registry.getTypes()) {
        if (qstrcmp(other.getClass().name(), type.name()) == 0) {
            return &other;
        }
    }
    return nullptr;
}

const Actor& firstActorOf(const std::type_info& type, const World& world) {
    const std::vector<const Actor*> actors = world.getActors();
    return **std::ranges::find_if(actors, [&](const Actor* actor) { return typeid(*actor) == type; });
}

/// Returns a copy of @p before that can save @p world in a way that @p after can read. It gains the classes and
/// parameters that only @p after registers, such as a class that the user has just registered to mend an error.
Registry registryForCarryingOver(const World& world, const Registry& before, const Registry& after) {
    Registry registry = before;
    for (const host::SeriesValue& count : host::countByClass(world)) {
        const ActorType* const rebuilt = findRebuiltType(*count.series.type, after);
        if (registry.findType(*count.series.type) == nullptr && rebuilt != nullptr) {
            host::registerClassOf(firstActorOf(*count.series.type, world), rebuilt->getName(), registry);
        }
    }
    for (const AnyParameter& parameter : after.getParameters()) {
        const bool isNew = host::findNamed(before.getParameters(), parameter.getName()) == nullptr;
        if (isNew) {
            registry.addParameter(parameter);
        }
    }
    host::registerRulesOf(world, registry);
    return registry;
}

}  // namespace

World carriedOver(const World& world, const Registry& before, const Registry& after, const FileObserver& observer) {
    World prepared = world;
    after.prepareWorld(prepared);
    const QByteArray saved = host::bytesOfWorld(prepared, registryForCarryingOver(prepared, before, after), observer);
    return host::worldFromBytes(saved, QObject::tr("the open world"), after, observer);
}

}  // namespace gridworld::app
