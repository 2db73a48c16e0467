#include "stark.h"

#include "lannister.h"
#include "tully.h"

namespace westeros {

bool Stark::isPartner(const House& other) const {
    return other.is<Tully>();
}

bool Stark::isFoe(const House& other) const {
    return other.is<Lannister>();
}

double Stark::getWoundChance(const House& /*foe*/) const {
    return 0.4;
}

}  // namespace westeros
