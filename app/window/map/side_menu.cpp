#include "window/map/side_menu.h"

#include "session/edit_commands.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QInputDialog>
#include <QMenu>

namespace gridworld::app {

namespace {

void askToRename(QWidget& parent, Simulation& simulation, Color side) {
    bool isAccepted = false;
    const QString name = QInputDialog::getText(&parent, QObject::tr("Rename"),
                                               QObject::tr("Name of the side (leave it empty for its first name):"),
                                               QLineEdit::Normal, simulation.status().names.of(side), &isAccepted);
    if (isAccepted) {
        simulation.send(RenameSide{side, name});
    }
}

}  // namespace

void addSideActions(QMenu& menu, QWidget& parent, Simulation& simulation, Color side) {
    menu.addSection(swatchIcon(side), plainMenuText(simulation.status().names.of(side)));
    menu.addAction(QObject::tr("Re&name…"), &parent,
                   [&parent, &simulation, side] { askToRename(parent, simulation, side); });
    for (const Registered<SideAction>& action : simulation.catalog()->registry().getSideActions()) {
        if (simulation.report()->overview->families.contains(action.getFamily())) {
            menu.addAction(plainMenuText(action.title), &parent, [&simulation, title = action.title, side] {
                simulation.send(ApplySideAction{title, side});
            });
        }
    }
}

}  // namespace gridworld::app
