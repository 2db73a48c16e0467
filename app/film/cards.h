#pragma once

#include "story/titles.h"

#include <gridworld/world.h>

#include <QImage>

// The title and the end card of a film.

namespace gridworld::app {

struct Card {
    QString heading;
    QString detail;
    std::vector<Color> sides{};  ///< Their colours make a ribbon along the card.
};

/// @p title may be empty.
Card titleCardOf(const World& world, const QString& title, const SideNames& names);

/// Tells who has won or else who leads, after a film of this many @p steps.
Card endCardOf(const World& world, const Registry& registry, std::int64_t steps, const SideNames& names);

/// Paints @p card across the lower part of @p area.
void paintCard(QImage& target, const Card& card, QRect area, double opacity);

}  // namespace gridworld::app
