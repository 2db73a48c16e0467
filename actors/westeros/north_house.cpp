#include "north_house.h"

namespace westeros {

double NorthHouse::getMoveCost() const {
    const double cost = House::getMoveCost();
    if (isAtHome()) {
        return cost - parameter(northHealing);
    }
    return cost;
}

}  // namespace westeros
