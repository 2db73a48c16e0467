#pragma once

#include "paint/frame.h"

#include <gridworld/world_listener.h>

#include <vector>

namespace gridworld::app {

/// Listens to a world, and makes a Flash for each birth, hit and death in the visible part of the map.
class FlashCollector final : public WorldListener {
public:
    /// The eye can't follow more flashes than this at once, and they would slow the painting.
    static constexpr std::size_t MAX_FLASHES = 300;

    void setView(CellRect view) { m_view = view; }
    void clear() { m_flashes.clear(); }
    const std::vector<Flash>& flashes() const { return m_flashes; }

    void onBirth(const Actor& actor) override;
    void onHit(const Actor& victim, const Hit& hit) override;
    void onDeath(const Actor& actor, const Hit& hit) override;

private:
    void add(const Flash& flash);

    CellRect m_view;
    std::vector<Flash> m_flashes;
};

}  // namespace gridworld::app
