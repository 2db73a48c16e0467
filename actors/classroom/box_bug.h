#pragma once

#include <gridworld/bug.h>

/// The bugs and critters of the AP Computer Science case study.
namespace classroom {

/// A bug that traces a square.
class GRIDWORLD_ACTORS_EXPORT BoxBug : public gridworld::Bug {
    Q_GADGET
    Q_CLASSINFO("internals", "steps")
    Q_PROPERTY(int sideLength MEMBER m_sideLength)
    Q_PROPERTY(int steps MEMBER m_steps)

public:
    /// The side length of a bug whose constructor is not given one.
    static constexpr int USUAL_SIDE_LENGTH = 3;

    /// A red bug that makes @p sideLength moves along each side.
    explicit BoxBug(int sideLength = USUAL_SIDE_LENGTH) : m_sideLength(sideLength) {}
    /// A bug of the given @p color that makes @p sideLength moves along each side.
    explicit BoxBug(gridworld::Color color, int sideLength = USUAL_SIDE_LENGTH)
        : Bug(color), m_sideLength(sideLength) {}

    /// Moves on along the side, or turns the corner if the side is done or the way is blocked.
    void act() override;

    /// The number of moves along each side.
    int getSideLength() const { return m_sideLength; }
    /// Changes the number of moves along each side.
    void setSideLength(int sideLength) { m_sideLength = sideLength; }

    gridworld::Appearance getAppearance() const override;

protected:
    /// Turns 90 degrees to the right and starts a new side.
    virtual void turnCorner();

private:
    int m_sideLength;
    int m_steps = 0;
};

}  // namespace classroom
