#pragma once

#include "session/simulation.h"
#include "window/map/brush.h"
#include "window/map/map_view.h"
#include "window/map/tool.h"

#include <functional>
#include <memory>

namespace gridworld::app {

/// A tool that calls a function for each click.
class ClickTool final : public Tool {
public:
    explicit ClickTool(std::function<void(Location)> click) : m_click(std::move(click)) {}

    void press(Location cell) override { m_click(cell); }

private:
    std::function<void(Location)> m_click;
};

/// Inspects the cell that is clicked, or leaves the click to a user's own program.
class InspectTool final : public Tool {
public:
    using Click = std::function<void(Location)>;

    /// @p hook takes the place of @p inspect whenever it is set. It must outlive the tool.
    InspectTool(Click inspect, const Click& hook) : m_inspect(std::move(inspect)), m_hook(hook) {}

    bool opensCards() const override { return !m_hook; }
    void press(Location cell) override { (m_hook ? m_hook : m_inspect)(cell); }

private:
    Click m_inspect;
    const Click& m_hook;
};

/// Places or erases along a drag. One Undo takes back the whole drag.
class StrokeTool final : public Tool {
public:
    enum class Effect : std::uint8_t { Place, Erase };

    StrokeTool(Simulation& simulation, const Brush& brush, Effect effect)
        : m_simulation(simulation), m_brush(brush), m_effect(effect) {}

    InputMode inputMode() const override { return InputMode::Stroke; }
    int width() const override { return m_brush.width(); }
    void press(Location cell) override;
    void drag(Location cell) override;

private:
    void strokeTo(Location cell);

    Simulation& m_simulation;
    const Brush& m_brush;
    Effect m_effect;
    host::Gesture m_gesture;
    Location m_last;
};

/// Places a line or a rectangle of actors, from where a drag begins to where it ends.
class ShapeTool final : public Tool {
public:
    ShapeTool(Simulation& simulation, MapView& view, const Brush& brush, Shape shape)
        : m_simulation(simulation), m_view(view), m_brush(brush), m_shape(shape) {}

    InputMode inputMode() const override { return InputMode::Span; }
    int width() const override { return m_shape == Shape::Line ? m_brush.width() : 1; }
    void press(Location cell) override;
    void drag(Location cell) override;
    void release() override;
    void cancel() override { m_view.setSketch(std::nullopt); }

private:
    Simulation& m_simulation;
    MapView& m_view;
    const Brush& m_brush;
    Shape m_shape;
    Location m_anchor;
};

/// Moves an actor to wherever it is dragged, skipping cells that are occupied.
class MoveTool final : public Tool {
public:
    explicit MoveTool(Simulation& simulation) : m_simulation(simulation) {}

    InputMode inputMode() const override { return InputMode::Span; }
    void press(Location cell) override;
    void drag(Location cell) override;

private:
    Simulation& m_simulation;
    host::Gesture m_gesture;
    Location m_last;
};

/// Selects a rectangle of cells.
class SelectTool final : public Tool {
public:
    explicit SelectTool(MapView& view) : m_view(view) {}

    InputMode inputMode() const override { return InputMode::Span; }
    void press(Location cell) override;
    void drag(Location cell) override;

private:
    MapView& m_view;
    Location m_anchor;
};

/// Places one actor, as @p brush says, if @p cell is empty.
void placeOne(Simulation& simulation, const Brush& brush, Location cell);

/// Gives @p brush the type and colour of the actor at @p cell, and then calls @p picked.
void pickUp(Simulation& simulation, Brush& brush, Location cell, const std::function<void()>& picked);

}  // namespace gridworld::app
