#include "window/map/tool_set.h"

#include "window/common/actions.h"
#include "window/map/place_menu.h"

namespace gridworld::app {

ToolSet::ToolSet(Simulation& simulation, MapView& view, MapInput& input, CellMenu& menu, Brush& brush)
    : m_input(input) {
    const auto inspect = [&menu](Location cell) { menu.inspect(cell); };
    const auto shapeTool = [&](Shape shape) { return std::make_unique<ShapeTool>(simulation, view, brush, shape); };
    const auto pick = [&, this](Location cell) { pickUp(simulation, brush, cell, [this] { prepareToPlace(); }); };

    add(tr("&Inspect"), {Qt::Key_I}, "inspect", std::make_unique<InspectTool>(inspect, m_clickHook))->trigger();
    m_placingActions = {
        add(tr("&Place"), {Qt::Key_P, Qt::Key_B}, "place",
            std::make_unique<StrokeTool>(simulation, brush, StrokeTool::Effect::Place)),
        add(tr("&Line"), {Qt::Key_L}, "line", shapeTool(Shape::Line)),
        add(tr("&Rectangle"), {Qt::Key_R}, "rectangle", shapeTool(Shape::Rectangle)),
        add(tr("&Filled Rectangle"), {Qt::SHIFT | Qt::Key_R}, "filled_rectangle", shapeTool(Shape::FilledRectangle))};
    add(tr("&Erase"), {Qt::Key_E}, "erase", std::make_unique<StrokeTool>(simulation, brush, StrokeTool::Effect::Erase));
    add(tr("&Move an Actor"), {Qt::Key_M}, "move", std::make_unique<MoveTool>(simulation));
    add(tr("Pic&k Up Type and Colour"), {Qt::Key_K}, "pick", std::make_unique<ClickTool>(pick));
    add(tr("&Select a Region"), {Qt::Key_S}, "select", std::make_unique<SelectTool>(view));
    const auto found = [&](Location cell) { foundEmpire(simulation, view, cell); };
    m_found = add(tr("Found a &New Empire"), {Qt::Key_N}, "found", std::make_unique<ClickTool>(found));
    m_found->setIconText(tr("New empire"));
}

void ToolSet::prepareToPlace() {
    if (!m_placingActions.contains(m_actions.checkedAction())) {
        m_placingActions.first()->trigger();
    }
}

QAction* ToolSet::add(const QString& text, const QList<QKeySequence>& keys, const QString& icon,
                      std::unique_ptr<Tool> tool) {
    Tool* const added = m_tools.emplace_back(std::move(tool)).get();
    QAction* const action = makeAction(this, {text, keys, icon}, [this, added] { m_input.setTool(*added); });
    action->setCheckable(true);
    return m_actions.addAction(action);
}

}  // namespace gridworld::app
