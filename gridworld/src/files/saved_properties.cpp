#include "files/saved_properties.h"

#include "engine/world_access.h"
#include "host/reflection.h"
#include "host/value_text.h"

namespace gridworld::detail {

std::vector<SavedProperty> savedPropertiesOf(const ActorType& type) {
    std::vector<SavedProperty> saved;
    for (const QMetaProperty& property : propertiesOf(metaObjectOf(type))) {
        if (isSaved(property)) {
            saved.push_back({property, QString::fromUtf8(property.name()), isTextual(kindOf(property.metaType()))});
        }
    }
    return saved;
}

}  // namespace gridworld::detail
