#pragma once

#include "session/simulation.h"
#include "window/map/brush.h"
#include "window/map/map_view.h"
#include "window/map/tool.h"

#include <functional>
#include <memory>

namespace gridworld::app {

/// Hands a click to a function.
class ClickTool final : public Tool {
public:
    explicit ClickTool(std::function<void(Location)> click) : m_click(std::move(click)) {}

    void press(Location cell) override { m_click(cell); }

private:
    std::function<void(Location)> m_click;
};

/// Paints or erases along a drag. The whole drag is one Undo.
class StrokeTool final : public Tool {
public:
    enum class Effect : std::uint8_t { Paint, Erase };

    StrokeTool(Simulation& simulation, const Brush& brush, Effect effect)
        : m_simulation(simulation), m_brush(brush), m_effect(effect) {}

    Grip grip() const override { return Grip::Stroke; }
    int width() const override { return m_brush.width(); }
    void press(Location cell) override;
    void drag(Location cell) override;

private:
    void strokeTo(Location cell);

    Simulation& m_simulation;
    const Brush& m_brush;
    Effect m_effect;
    detail::Gesture m_gesture;
    Location m_last;
};

/// Carries an actor to wherever it is dragged, passing over cells that are taken.
class MoveTool final : public Tool {
public:
    explicit MoveTool(Simulation& simulation) : m_simulation(simulation) {}

    Grip grip() const override { return Grip::Span; }
    void press(Location cell) override;
    void drag(Location cell) override;

private:
    Simulation& m_simulation;
    detail::Gesture m_gesture;
    Location m_last;
};

/// Marks out a region.
class SelectTool final : public Tool {
public:
    explicit SelectTool(MapView& view) : m_view(view) {}

    Grip grip() const override { return Grip::Span; }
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
