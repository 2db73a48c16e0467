#include "tully.h"

#include "lannister.h"
#include "stark.h"

namespace westeros {

bool Tully::isPartner(const House& other) const {
    return other.is<Stark>();
}

bool Tully::isFoe(const House& other) const {
    return other.is<Lannister>();
}

double Tully::getWoundChance(const House& /*foe*/) const {
    return 0.2;
}

}  // namespace westeros
