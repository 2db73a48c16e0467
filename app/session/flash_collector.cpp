#include "session/flash_collector.h"

#include <gridworld/actor.h>

namespace gridworld::app {

void FlashCollector::onBirth(const Actor& actor) {
    if (actor.holdsSide()) {
        add({Flash::Kind::Birth, Cause::Removal, actor.getLocation(), actor.getLocation(), actor.getColor()});
    }
}

void FlashCollector::onHit(const Actor& victim, const Hit& hit) {
    const Location cell = victim.getLocation();
    const bool hasAttacker = hit.attacker != nullptr && hit.attacker->isInGrid();
    const Actor& source = hasAttacker ? *hit.attacker : victim;
    const Location offset = victim.getGrid().getOffset(cell, source.getLocation());
    const Location from(cell.getRow() + offset.getRow(), cell.getCol() + offset.getCol());
    add({Flash::Kind::Hit, hit.cause, cell, from, source.getColor()});
}

void FlashCollector::onDeath(const Actor& actor, const Hit& hit) {
    // If an attacker caused the death, onHit() has already added a flash.
    if (hit.attacker == nullptr && hit.cause != Cause::Removal) {
        add({Flash::Kind::Death, hit.cause, actor.getLocation(), actor.getLocation(), actor.getColor()});
    }
}

void FlashCollector::add(const Flash& flash) {
    if (m_flashes.size() < MAX_FLASHES && (m_view.contains(flash.cell) || m_view.contains(flash.from))) {
        m_flashes.push_back(flash);
    }
}

}  // namespace gridworld::app
