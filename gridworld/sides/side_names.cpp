#include "sides/side_names.h"

#include "core/snapshot.h"
#include "core/world_access.h"
#include "sides/side_facts.h"
#include "text/numbers.h"

namespace gridworld::host {

const SideOrigins& sideOrigins(const World& world) {
    return detail::sideFactsOf(detail::WorldAccess::state(world).facts).origins;
}

const SideOrigins& sideOrigins(const Snapshot& snapshot) {
    return detail::sideFactsOf(snapshot.facts()).origins;
}

const ChosenSideNames& chosenSideNames(const World& world) {
    return detail::sideFactsOf(detail::WorldAccess::state(world).facts).names;
}

const ChosenSideNames& chosenSideNames(const Snapshot& snapshot) {
    return detail::sideFactsOf(snapshot.facts()).names;
}

void setChosenSideNames(World& world, ChosenSideNames names) {
    detail::sideFactsOf(detail::WorldAccess::state(world).facts).names = std::move(names);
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

}  // namespace gridworld::host
