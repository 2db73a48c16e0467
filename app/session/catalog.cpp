#include "session/catalog.h"

#include "plugins/plugin_sprites.h"
#include "support/exceptions.h"
#include "support/names.h"

#include <gridworld/world.h>

#include <algorithm>

namespace gridworld::app {
namespace {

/// Places one actor of @p type in a scratch world, to find out what it looks like.
Catalog::Entry sample(const ActorType& type) {
    try {
        World world;
        Actor& actor = type.place(world, {5, 5});
        Catalog::Entry entry{&type, appearanceOf(actor), actor.getColor()};
        actor.setColor(Color::fromRgb(~entry.color.getRgb()));
        entry.hasFixedColor = actor.getColor() == entry.color;
        return entry;
    } catch (...) {
        // The type stays in the palette, where placing one shows the user this same error.
        qWarning("A %s can't be made: %s", qUtf8Printable(type.getName()),
                 qUtf8Printable(detail::describeCurrentException()));
        return {&type, Actor().getAppearance()};
    }
}

}  // namespace

Catalog::Catalog(Registry registry) : m_registry(std::move(registry)) {
    std::ranges::transform(m_registry.getTypes(), std::back_inserter(m_entries), sample);
}

const Catalog::Entry* Catalog::find(const QString& typeName) const {
    const auto found = std::ranges::find(m_entries, typeName, [](const Entry& entry) { return entry.type->getName(); });
    return found == m_entries.end() ? nullptr : &*found;
}

QString Catalog::sideName(Color side) const {
    for (const Entry& entry : m_entries) {
        if (entry.hasFixedColor && entry.color == side) {
            return entry.type->getName();
        }
    }
    return detail::capitalized(side.getName());
}

}  // namespace gridworld::app
