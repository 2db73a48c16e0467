#pragma once

#include <gridworld/location.h>

namespace gridworld::app {

/// The base class of the tools, which decide what pressing and dragging on the map do. A tool is only given cells that
/// are in the grid.
class Tool {
public:
    /// The kind of input that a tool takes.
    enum class InputMode : std::uint8_t {
        Click,   ///< Only press() is called, for each click. Dragging pans the map.
        Stroke,  ///< press(), drag() and release() are called. The keyboard applies the tool at one cell.
        Span,    ///< Like Stroke, but on the keyboard one key press begins the drag and the next ends it.
    };

    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual InputMode inputMode() const { return InputMode::Click; }
    /// How many cells across to outline under the pointer.
    virtual int width() const { return 1; }

    /// Whether a click on a side's name opens its card, instead of using the tool.
    virtual bool opensCards() const { return false; }

    virtual void press(Location cell) = 0;
    virtual void drag(Location /*cell*/) {}
    virtual void release() {}

    /// Called in place of release() if the user gives up the drag.
    virtual void cancel() {}
};

}  // namespace gridworld::app
