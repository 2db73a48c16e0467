#include "standard_registry.h"

#include "classroom/registration.h"
#include "empires/registration.h"
#include "melee.h"
#include "p1/registration.h"
#include "westeros/registration.h"

namespace gridworld {

Registry standardRegistry() {
    Registry registry;
    empires::registerFamily(registry);
    classroom::registerFamily(registry);
    westeros::registerFamily(registry);
    p1::registerFamily(registry);
    registerMelee(registry);
    return registry;
}

}  // namespace gridworld
