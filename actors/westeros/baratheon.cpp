#include "baratheon.h"

#include "lannister.h"
#include "targaryan.h"

namespace westeros {

bool Baratheon::isPartner(const House& other) const {
    return other.is<Lannister>();
}

bool Baratheon::isFoe(const House& other) const {
    return other.is<Targaryan>();
}

}  // namespace westeros
