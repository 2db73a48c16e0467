#pragma once

#include "catalog/catalog.h"
#include "session/generator_choice.h"

#include <QPixmap>

// A scenario may be a student's code, so the world of a preview is made in another process, where a crash or an endless
// loop can't end this one. Each function throws an Error if making the world fails or takes more than a few seconds.
namespace gridworld::app {

/// Paints @p scenario at its preview step, in at most @p size logical pixels.
QPixmap previewOf(const Scenario& scenario, const Catalog& catalog, QSize size, double pixelRatio);

/// The world that @p choice makes, or else the @p savedWorld that it fills, if that isn't empty.
World makePreviewWorld(const GeneratorChoice& choice, const QByteArray& savedWorld, const Catalog& catalog);

/// Paints all of @p world.
QPixmap previewOf(const World& world, const Registry& registry, QSize size, double pixelRatio);

}  // namespace gridworld::app
