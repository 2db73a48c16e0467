#pragma once

#include "catalog/catalog.h"

#include <gridworld/standard_registry.h>

namespace gridworld::app {

inline const CatalogPointer& catalog() {
    static const CatalogPointer standard = std::make_shared<const Catalog>(standardRegistry());
    return standard;
}

}  // namespace gridworld::app
