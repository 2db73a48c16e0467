#include "lannister.h"

#include "baratheon.h"
#include "stark.h"
#include "tully.h"

namespace westeros {

bool Lannister::isPartner(const House& other) const {
    return other.belongsTo<Baratheon>() || other.belongsTo<Lannister>();
}

bool Lannister::isFoe(const House& other) const {
    return other.belongsTo<Stark>() || other.belongsTo<Tully>();
}

double Lannister::getWoundChance(const House& foe) const {
    return foe.belongsTo<Tully>() ? 0.8 : 0.6;
}

}  // namespace westeros
