#include "host/side_names.h"

#include "engine/world_access.h"
#include "support/numbers.h"

namespace gridworld::detail {

const ChosenSideNames& chosenSideNames(const World& world) {
    return WorldAccess::state(world).facts.sideNames;
}

void setChosenSideNames(World& world, ChosenSideNames names) {
    WorldAccess::state(world).facts.sideNames = std::move(names);
}

void chooseSideName(ChosenSideNames& names, Color side, const QString& name) {
    const QString tidied = name.simplified();
    if (tidied.size() > MAX_SIDE_NAME_LENGTH) {
        throw Error(QStringLiteral("a side's name can have at most %1 characters").arg(MAX_SIDE_NAME_LENGTH));
    }
    if (tidied.isEmpty()) {
        names.erase(side);
    } else if (names.size() < MAX_CHOSEN_SIDE_NAMES || names.contains(side)) {
        names[side] = tidied;
    } else {
        throw Error(QStringLiteral("at most %1 sides can be renamed").arg(formatCount(MAX_CHOSEN_SIDE_NAMES)));
    }
}

}  // namespace gridworld::detail
