#pragma once

#include "box_bug.h"

namespace classroom {

/// A BoxBug whose side grows by one at every corner.
class GRIDWORLD_ACTORS_EXPORT SpiralBug : public BoxBug {
    Q_GADGET

public:
    using BoxBug::BoxBug;

    gridworld::Appearance getAppearance() const override;

protected:
    void turnCorner() override;
};

}  // namespace classroom
