#include "window/map/edit_actions.h"

#include "session/edit_commands.h"
#include "story/sentences.h"
#include "text/numbers.h"
#include "window/common/actions.h"
#include "window/common/controls.h"
#include "window/common/plain_text.h"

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
      m_selectionActions{makeAction(this, {tr("Cu&t"), {QKeySequence::Cut}}, [this] { cut(); }),
                         makeAction(this, {tr("&Copy"), {QKeySequence::Copy}}, [this] { copy(); }),
                         makeAction(this, {tr("Rec&olour…"), {Qt::CTRL | Qt::Key_L}}, [this] { recolor(); }),
                         makeAction(this, {tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}}, [this] { erase(); })} {
    connect(&simulation, &Simulation::reported, this, &EditActions::refresh);
    connect(&view, &MapView::regionChanged, this, &EditActions::refresh);
    // The clipboard is emptied, because pasting its actors would bring back a plug-in's old code.
    connect(&simulation, &Simulation::catalogChanged, this, [this] { setClipping(nullptr); });
    refresh();
}

void EditActions::addTo(QMenu& menu) const {
    menu.addActions({m_undo, m_redo});
    menu.addSeparator();
    menu.addActions(m_selectionActions.first(2));
    menu.addAction(m_paste);
    menu.addActions(m_selectionActions.sliced(2));
    menu.addAction(m_selectAll);
}

void EditActions::refresh() {
    const Status& status = m_simulation.status();
    m_undo->setEnabled(status.undoLabel.has_value());
    m_undo->setText(tr("&Undo %1").arg(plainMenuText(status.undoLabel.value_or(QString()))).trimmed());
    m_redo->setEnabled(status.redoLabel.has_value());
    m_redo->setText(tr("&Redo %1").arg(plainMenuText(status.redoLabel.value_or(QString()))).trimmed());
    m_paste->setEnabled(m_clipping != nullptr);
    for (QAction* action : std::as_const(m_selectionActions)) {
        action->setEnabled(m_view.overlay().region || m_simulation.report()->debugger.inspection);
    }
}

void EditActions::setClipping(Clipping clipping) {
    m_clipping = std::move(clipping);
    refresh();
}

void EditActions::setClippingFrom(const Reply<Clipping>& reply) {
    reply.then(this, [this](const Clipping& clipping) {
        if (clipping) {
            setClipping(clipping);
        }
    });
}

void EditActions::copy() {
    setClippingFrom(m_simulation.send(CopySelection{m_view.overlay().region}));
}

void EditActions::cut() {
    setClippingFrom(m_simulation.send(CutSelection{m_view.overlay().region}));
}

void EditActions::pasteHere() {
    m_simulation.send(PasteActors{m_clipping, m_input.presentCell()}).then(this, [this](const PasteCounts& counts) {
        QStringList sentences{tr("Pasted %1.").arg(countedNoun(counts.pasted, "Actor"))};
        if (counts.offTheMap > 0) {
            sentences << tr("%1 did not fit on the map.").arg(host::formatCount(counts.offTheMap));
        }
        if (counts.replaced > 0) {
            sentences << tr("The paste replaced %1.").arg(countedNoun(counts.replaced, "Actor"));
        }
        if (sentences.size() > 1) {
            emit pasteDidNotFit(sentences.join(u' '));
        }
    });
}

void EditActions::recolor() {
    const auto region = m_view.overlay().region;
    if (const auto chosen = askColor(&m_view, m_brush.color().value_or(Color::BLUE))) {
        m_simulation.send(RecolorSelection{region, *chosen});
    }
}

void EditActions::erase() {
    m_simulation.send(DeleteSelection{m_view.overlay().region});
}

}  // namespace gridworld::app
