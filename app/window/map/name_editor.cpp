#include "window/map/name_editor.h"

#include "session/side_commands.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/live_fields.h"

#include <QApplication>
#include <QLineEdit>

namespace gridworld::app {

void editNameOnMap(MapView& view, Simulation& simulation, Color side, Location cell) {
    auto* field = new QLineEdit(simulation.status().names.of(side), &view);
    field->setAccessibleName(QObject::tr("Name of the new empire"));
    field->setToolTip(QObject::tr("Type a name, and press Enter"));
    field->addAction(swatchIcon(side), QLineEdit::LeadingPosition);
    field->setMaxLength(host::MAX_SIDE_NAME_LENGTH);
    setBold(*field);

    const QRect castle = view.viewport().rectOf(cell).toRect().adjusted(0, -6, 0, 6);
    QRect place(0, 0, 20 * field->fontMetrics().averageCharWidth(), field->sizeHint().height());
    place.moveCenter(castle.center());
    place.moveLeft(std::max(0, std::min(place.left(), view.width() - place.width())));
    place.moveTop(castle.bottom());
    if (place.bottom() > view.height()) {
        place.moveBottom(castle.top());
    }
    field->setGeometry(place);
    field->show();
    field->setFocus();
    field->selectAll();

    onEdited(*field, [&simulation, side](const QString& name) { simulation.send(RenameSide{side, name}); });
    QObject::connect(qApp, &QApplication::focusChanged, field, [field](const QWidget* /*old*/, const QWidget* now) {
        if (now != nullptr && now != field) {
            field->hide();
            field->deleteLater();
        }
    });
}

}  // namespace gridworld::app
