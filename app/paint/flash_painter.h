#pragma once

#include "paint/frame.h"
#include "paint/viewport.h"

#include <QImage>

#include <map>
#include <span>

class QPainter;

namespace gridworld::app {

/// Whether @p flash is of an arrow or a spell that crosses cells, and so takes time to arrive.
bool isFlight(const Flash& flash);

/// Paints @p flash as it looks at @p age, from 0 when it happens to 1 when it has faded.
void paintFlash(QPainter& painter, const Flash& flash, const Viewport& viewport, double age);

/// A flash, and how far it has faded. See paintFlash().
struct AgedFlash {
    Flash flash;
    double age = 0;
};

/// Paints many flashes. It keeps a picture of each small one, because drawing them is slow.
class FlashPainter {
public:
    void paint(QImage& target, std::span<const AgedFlash> flashes, const Viewport& viewport);

private:
    const QImage& pictureOf(const AgedFlash& aged, int cellSize);

    /// The key is the kind, the cause's colour, the side's colour, where it came from, the age and the size of a cell.
    std::map<std::tuple<Flash::Kind, Color, Color, Location, int, int>, QImage> m_pictures;
};

}  // namespace gridworld::app
