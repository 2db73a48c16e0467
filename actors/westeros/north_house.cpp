#include "north_house.h"

namespace westeros {

double NorthHouse::getMoveCost() const {
    return House::getMoveCost() - (isAtHome() ? parameter(northHealing) : 0);
}

}  // namespace westeros
