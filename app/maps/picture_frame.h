#pragma once

#include <QImage>

namespace gridworld::app {

/// Returns @p picture without the white, grey or black margins and lines that frame it, if it has any. They would
/// otherwise be a ring of land round the sea.
QImage withoutFrame(const QImage& picture);

}  // namespace gridworld::app
