#include <gridworld/registry_contents.h>

#include "core/class_identity.h"
#include "core/entry_names.h"

namespace gridworld {

const ActorType* RegistryContents::findType(QAnyStringView name) const {
    const QString wanted = name.toString();
    for (const ActorType& type : m_types) {
        if (detail::isCalled(type, wanted)) {
            return &type;
        }
    }
    return host::findNamed(m_types, wanted);
}

const ActorType* RegistryContents::findType(const std::type_info& type) const {
    for (const ActorType& known : m_types) {
        if (host::isSameClass(known.getClass(), type)) {
            return &known;
        }
    }
    return nullptr;
}

const ActorType& RegistryContents::getType(QAnyStringView name) const {
    if (const ActorType* type = findType(name)) {
        return *type;
    }
    return host::getNamed(m_types, u"type", name.toString());
}

const ParameterEntry& RegistryContents::getParameter(QAnyStringView name) const {
    return host::getNamed(m_parameters, u"parameter", name.toString());
}

const ScenarioEntry& RegistryContents::getScenario(QAnyStringView name) const {
    return host::getNamed(m_scenarios, u"scenario", name.toString());
}

const Terrain& RegistryContents::getTerrain(QAnyStringView name) const {
    return host::getNamed(m_terrains, u"terrain", name.toString());
}

const GridKind& RegistryContents::getGridKind(QAnyStringView name) const {
    return host::getNamed(m_gridKinds, u"kind of grid", name.toString());
}

}  // namespace gridworld
