#include "window/document/layer_menu.h"

#include "story/titles.h"
#include "window/common/plain_text.h"

#include <QMenu>

namespace gridworld::app {

void addLayerMenu(QMenu& parent, const QString& title, Simulation& simulation,
                  const std::function<void(const AnyCellLayer&)>& onChosen) {
    QMenu* const menu = parent.addMenu(title);
    QObject::connect(&parent, &QMenu::aboutToShow, menu, [menu, &simulation, onChosen] {
        menu->clear();
        for (const AnyCellLayer& layer : simulation.status().layers) {
            const QString text = plainMenuText(titleOf(layer.getName())) + u'…';
            menu->addAction(text, menu, [layer, onChosen] { onChosen(layer); });
        }
        menu->menuAction()->setVisible(!menu->isEmpty());
    });
}

}  // namespace gridworld::app
