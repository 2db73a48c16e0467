#include "baratheon.h"

#include "lannister.h"
#include "targaryan.h"

namespace westeros {

bool Baratheon::isPartner(const House& other) const {
    return other.belongsTo<Lannister>();
}

bool Baratheon::isFoe(const House& other) const {
    return other.belongsTo<Targaryan>();
}

}  // namespace westeros
