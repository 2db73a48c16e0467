#include "window/map/edit_actions.h"

#include "window/common/actions.h"
#include "window/common/controls.h"

#include <QMenu>

namespace gridworld::app {
namespace {

// The target is the region, or else the selected actor, wherever it stands when the worker gets to the command.

/// Null if there is no target.
Clipping copyTarget(Session& session, std::optional<CellRect> region) {
    if (!region) {
        const Actor* const actor = session.selected();
        return actor != nullptr
                   ? copyRegion(session.world(), CellRect::between(actor->getLocation(), actor->getLocation()))
                   : nullptr;
    }
    // All of an unbounded grid has no useful corner, but its actors do.
    const bool isEndless = region->top == -limits::MAX_COORDINATE;
    return copyRegion(session.world(), isEndless ? region->intersected(wholeMap(session.world())) : *region);
}

void eraseTarget(Session& session, std::optional<CellRect> region, const QString& label) {
    if (region) {
        session.history().edit({label}, [&](World& world) { return eraseRegion(world, *region); });
    } else {
        session.removeSelected({label});
    }
}

}  // namespace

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
      m_onTarget{makeAction(this, {tr("Cu&t"), {QKeySequence::Cut}}, [this] { cut(); }),
                 makeAction(this, {tr("&Copy"), {QKeySequence::Copy}}, [this] { copy(); }),
                 makeAction(this, {tr("Rec&olour…"), {Qt::CTRL | Qt::Key_L}}, [this] { recolor(); }),
                 makeAction(this, {tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}}, [this] { erase(); })} {
    connect(&simulation, &Simulation::reported, this, &EditActions::refresh);
    connect(&view, &MapView::regionChanged, this, &EditActions::refresh);
    // The copies would bring the old code back.
    connect(&simulation, &Simulation::catalogChanged, this, [this] { keep(nullptr); });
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

void EditActions::refresh() {
    const Status& status = m_simulation.status();
    m_undo->setEnabled(status.undoLabel.has_value());
    m_undo->setText(tr("&Undo %1").arg(status.undoLabel.value_or(QString())).trimmed());
    m_redo->setEnabled(status.redoLabel.has_value());
    m_redo->setText(tr("&Redo %1").arg(status.redoLabel.value_or(QString())).trimmed());
    m_paste->setEnabled(m_clipping != nullptr);
    for (QAction* action : std::as_const(m_onTarget)) {
        action->setEnabled(m_view.overlay().region || m_simulation.report()->inspection);
    }
}

void EditActions::keep(Clipping clipping) {
    m_clipping = std::move(clipping);
    refresh();
}

void EditActions::clip(const std::function<Clipping(Session&)>& take, Worker::Effect effect) {
    const auto keepAny = [this](const Clipping& clipping) {
        if (clipping) {
            keep(clipping);
        }
    };
    m_simulation.ask(this, take, keepAny, effect);
}

void EditActions::copy() {
    clip([region = m_view.overlay().region](Session& session) { return copyTarget(session, region); },
         Worker::Effect::Looks);
}

void EditActions::cut() {
    // One command, so that no step comes between the copying and the erasing.
    const auto take = [region = m_view.overlay().region](Session& session) {
        Clipping clipping = copyTarget(session, region);
        eraseTarget(session, region, tr("Cut"));
        return clipping;
    };
    clip(take, Worker::Effect::Changes);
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
    m_simulation.post(
        [region = m_view.overlay().region](Session& session) { eraseTarget(session, region, tr("Delete")); });
}

}  // namespace gridworld::app
