#include "window/map/edit_actions.h"

#include "window/common/actions.h"
#include "window/common/controls.h"
#include "window/map/cell_menu.h"

#include <QMenu>

namespace gridworld::app {

EditActions::EditActions(Simulation& simulation, MapView& view, const MapInput& input, const Brush& brush)
    : m_simulation(simulation),
      m_view(view),
      m_input(input),
      m_brush(brush),
      m_undo(makeAction(this, {tr("&Undo"), {QKeySequence::Undo}, "undo"}, [&simulation] { simulation.undo(); })),
      m_redo(makeAction(this, {tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo"},
                        [&simulation] { simulation.redo(); })),
      m_paste(makeAction(this, {tr("&Paste"), {QKeySequence::Paste}}, [this] { pasteHere(); })),
      m_selectAll(makeAction(this, {tr("Select &All"), {QKeySequence::SelectAll}},
                             [&view] { view.setRegion(view.gridCells()); })),
      m_onTarget{makeAction(this, {tr("Cu&t"), {QKeySequence::Cut}},
                            [this] {
                                copy();
                                erase();
                            }),
                 makeAction(this, {tr("&Copy"), {QKeySequence::Copy}}, [this] { copy(); }),
                 makeAction(this, {tr("Rec&olour…"), {Qt::CTRL | Qt::Key_L}}, [this] { recolor(); }),
                 makeAction(this, {tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}}, [this] { erase(); })} {
    connect(&simulation, &Simulation::reported, this, &EditActions::refresh);
    connect(&view, &MapView::regionChanged, this, &EditActions::refresh);
    // The copies would bring the old code back.
    connect(&simulation, &Simulation::catalogChanged, this, [this] { m_clipping.reset(); });
    refresh();
}

void EditActions::addTo(QMenu& menu) const {
    menu.addActions(undoAndRedo());
    menu.addSeparator();
    menu.addActions(m_onTarget.first(2));
    menu.addAction(m_paste);
    menu.addActions(m_onTarget.sliced(2));
    menu.addAction(m_selectAll);
}

std::optional<CellRect> EditActions::target() const {
    const auto& actor = m_simulation.report()->inspection;
    return m_view.overlay().region || !actor ? m_view.overlay().region : CellRect::between(actor->cell, actor->cell);
}

void EditActions::refresh() {
    const Status& status = m_simulation.status();
    m_undo->setEnabled(status.undoLabel.has_value());
    m_undo->setText(tr("&Undo %1").arg(status.undoLabel.value_or(QString())).trimmed());
    m_redo->setEnabled(status.redoLabel.has_value());
    m_redo->setText(tr("&Redo %1").arg(status.redoLabel.value_or(QString())).trimmed());
    m_paste->setEnabled(m_clipping != nullptr);
    for (QAction* action : std::as_const(m_onTarget)) {
        action->setEnabled(target().has_value());
    }
}

void EditActions::copy() {
    const auto take = [region = *target()](const Session& session) {
        // All of an unbounded grid has no useful corner, but its actors do.
        return copyRegion(
            session.world(),
            region.intersected(region.top == -limits::MAX_COORDINATE ? wholeMap(session.world()) : region));
    };
    m_simulation.ask(this, take, [this](const Clipping& clipping) {
        m_clipping = clipping;
        refresh();
    });
}

void EditActions::pasteHere() {
    m_simulation.edit({tr("Paste")}, [clipping = m_clipping, cell = m_input.presentCell()](World& world) {
        return paste(world, clipping, cell);
    });
}

void EditActions::recolor() {
    const auto region = m_view.overlay().region;
    const auto chosen = askColor(&m_view, m_brush.color().value_or(Color::BLUE));
    if (!chosen) {
        return;
    }
    m_simulation.post([region, color = *chosen](Session& session) {
        if (region) {
            session.history().edit({tr("Recolour")},
                                   [&](World& world) { return recolorRegion(world, *region, color); });
        } else {
            session.editSelected({tr("Recolour")}, [color](Actor& actor) { actor.setColor(color); });
        }
    });
}

void EditActions::erase() {
    if (const auto region = m_view.overlay().region) {
        m_simulation.edit({tr("Delete")}, [region](World& world) { return eraseRegion(world, *region); });
    } else {
        deleteSelected(m_simulation);
    }
}

}  // namespace gridworld::app
