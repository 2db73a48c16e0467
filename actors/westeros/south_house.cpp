#include "south_house.h"

namespace westeros {

int SouthHouse::getStride() const {
    return isAtHome() ? 2 : 1;
}

}  // namespace westeros
