#pragma once

#include <gridworld/location.h>

namespace gridworld::app {

/// What a press on the map does. The view gives it only cells of the grid.
class Tool {
public:
    /// How a tool is worked.
    enum class Grip : std::uint8_t {
        Click,   ///< It takes clicks, as a press alone. Dragging pans the map.
        Stroke,  ///< It takes a press and drags. From the keyboard, it dabs one cell.
        Span,    ///< The same, but from the keyboard one key press begins it and the next ends it.
    };

    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual Grip grip() const { return Grip::Click; }
    /// How many cells across to outline under the pointer.
    virtual int width() const { return 1; }

    virtual void press(Location cell) = 0;
    virtual void drag(Location /*cell*/) {}
};

}  // namespace gridworld::app
