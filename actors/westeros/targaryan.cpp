#include "targaryan.h"

#include "baratheon.h"

#include <algorithm>

namespace westeros {

bool Targaryan::isPartner(const House& other) const {
    return other.is<Targaryan>();
}

bool Targaryan::isFoe(const House& other) const {
    return !other.is<Targaryan>() && !other.is<Baratheon>();
}

double Targaryan::getMoveCost() const {
    return std::min(House::getMoveCost(), std::max(getHealth() - 1, 0.0));
}

}  // namespace westeros
