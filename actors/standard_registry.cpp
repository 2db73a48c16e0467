#include "standard_registry.h"

#include "classroom/registration.h"
#include "empires/registration.h"

namespace gridworld {

Registry standardRegistry() {
    Registry registry;
    empires::registerFamily(registry);
    classroom::registerFamily(registry);
    return registry;
}

}  // namespace gridworld
