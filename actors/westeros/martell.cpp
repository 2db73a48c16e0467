#include "martell.h"

#include "lannister.h"
#include "targaryan.h"

namespace westeros {

bool Martell::isPartner(const House& other) const {
    return other.is<Martell>();
}

bool Martell::isFoe(const House& other) const {
    return other.is<Lannister>() || other.is<Targaryan>();
}

double Martell::getWoundChance(const House& /*foe*/) const {
    return parameter(martellWoundChance);
}

void Martell::wound(House& foe, double damage) {
    const double dose = damage * parameter(poisonShare);
    strike(foe, damage - dose, POISON);
    foe.addPoison(dose);
}

}  // namespace westeros
