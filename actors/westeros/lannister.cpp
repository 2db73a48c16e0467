#include "lannister.h"

#include "baratheon.h"
#include "stark.h"
#include "tully.h"

namespace westeros {

bool Lannister::isPartner(const House& other) const {
    return other.is<Baratheon>() || other.is<Lannister>();
}

bool Lannister::isFoe(const House& other) const {
    return other.is<Stark>() || other.is<Tully>();
}

double Lannister::getWoundChance(const House& foe) const {
    return foe.is<Tully>() ? 0.8 : 0.6;
}

}  // namespace westeros
