#include "window/map/cell_menu.h"

#include "reflection/reflection.h"
#include "session/edit_commands.h"
#include "text/numbers.h"
#include "text/shown_text.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/dialogs/arguments_dialog.h"
#include "window/map/place_menu.h"

#include <QMenu>

#include <algorithm>
#include <span>

namespace gridworld::app {
namespace {

/// The first property of its own class, or else its direction, to tell @p actor from the others in its cell.
QString detailOf(const Inspection& actor) {
    const auto own = std::ranges::find_if(actor.fields, [](const Inspection::Field& field) {
        const bool isOfEveryActor =
            field.name == u"location" || Actor::staticMetaObject.indexOfProperty(field.name.toUtf8()) >= 0;
        return !isOfEveryActor && !field.isInternal && field.name != u"name";
    });
    if (own == actor.fields.end()) {
        return CellMenu::tr("direction: %1").arg(actor.direction);
    }
    return CellMenu::tr("%1: %2").arg(own->name, host::truncated(own->text, 20));
}

}  // namespace

QString callText(const QMetaMethod& method) {
    return QString::fromUtf8(method.name() + '(' + method.parameterNames().join(", ") + ')');
}

CellMenu::CellMenu(Simulation& simulation, MapView& view, MapInput& input, Banner& banner, Brush& brush)
    : m_simulation(simulation), m_view(view), m_input(input), m_banner(banner), m_brush(brush) {
    connect(&input, &MapInput::menuWanted, this, &CellMenu::open);
    // A method call that is waiting for the user to click its target belongs to the selected actor. It is cancelled
    // whenever that actor may have changed.
    connect(&simulation, &Simulation::catalogChanged, &input, &MapInput::cancelChoice);
    connect(&simulation, &Simulation::failed, &input, &MapInput::cancelChoice);
    connect(&simulation, &Simulation::reported, this, [this] {
        if (!m_simulation.report()->debugger.inspection) {
            m_input.cancelChoice();
        }
    });
}

void CellMenu::inspect(Location cell) {
    select(cell, false);
}

void CellMenu::open(Location cell) {
    select(cell, true);
}

void CellMenu::offerEach(Location cell, const ListCell::Listing& listing, bool withMenu) {
    auto* menu = new QMenu(&m_view);
    menu->setStyleSheet(QStringLiteral("QMenu { menu-scrollable: 1; }"));
    const QString title = tr("%1 actors at %2").arg(host::formatCount(listing.count), cell.toString());
    menu->addSection(title);
    // A menu is made wide enough for its items, but not for the title of a section.
    menu->setMinimumWidth(menu->fontMetrics().horizontalAdvance(title) + 40);
    for (int depth = 0; depth < std::ssize(listing.actors); ++depth) {
        const Inspection& actor = listing.actors[depth];
        const auto selectIt = [this, cell, depth, withMenu] {
            m_simulation.send(SelectCell{{cell, depth}}).then(this, [this, withMenu](const auto& selected) {
                if (selected && withMenu) {
                    showActorMenu(*selected);
                }
            });
        };
        const QString text = tr("%1. %2 %3").arg(QString::number(depth + 1), titleOf(actor.type), actor.name).trimmed();
        menu->addAction(spriteIcon(actor.appearance, actor.color),
                        plainMenuText(text) + u'\t' + plainMenuText(detailOf(actor)), this, selectIt);
    }
    popUp(menu, cell);
}

void CellMenu::select(Location cell, bool withMenu) {
    m_input.cancelChoice();

    const auto show = [this, cell, withMenu](const std::optional<Inspection>& actor) {
        if (actor || !m_simulation.status().layers.empty()) {
            emit inspected();
        }
        if (!actor) {
            m_simulation.send(DescribeCell{cell}).then(this, [this, cell](const CellContents& contents) {
                popUp(new PlaceMenu(m_simulation, m_view, m_brush, cell, contents), cell);
            });
            return;
        }

        if (actor->sharesCell) {
            m_simulation.send(ListCell{cell}).then(this, [this, cell, withMenu](const ListCell::Listing& listing) {
                offerEach(cell, listing, withMenu);
            });
        } else if (withMenu) {
            showActorMenu(*actor);
        }
    };
    m_simulation.send(SelectCell{cell}).then(this, show);
}

void CellMenu::popUp(QMenu* menu, Location cell) {
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAttribute(Qt::WA_NoMouseReplay);  // The click that closes this menu must not open another.
    menu->setToolTipsVisible(true);
    m_view.setTarget(cell);
    connect(menu, &QMenu::aboutToHide, this, [this] { m_view.setTarget(std::nullopt); });
    // The menu opens beside the cell, so that it never covers it, even if it has to move up to fit the screen.
    const QRect beside = m_view.viewport().rectOf(cell).toRect().adjusted(0, 0, 6, 0);
    menu->popup(m_view.mapToGlobal(beside.topRight()));
}

void CellMenu::showActorMenu(const Inspection& actor) {
    auto* menu = new QMenu(&m_view);
    menu->addSection(spriteIcon(actor.appearance, actor.color),
                     plainMenuText(tr("%1 at %2").arg(titleOf(actor.type), actor.cell.toString())));
    const QMetaObject* declaringClass = nullptr;
    for (const QMetaMethod& method : actor.methods) {
        const bool isOfAnotherClass = method.enclosingMetaObject() != declaringClass;
        declaringClass = method.enclosingMetaObject();
        if (isOfAnotherClass && menu->actions().size() > 1) {
            menu->addSeparator();
        }
        menu->addAction(callText(method), this, [this, method, cell = actor.cell] { call(method, cell); });
    }
    menu->addSeparator();
    menu->addAction(tr("&Delete"), this, [this] { m_simulation.send(DeleteSelection{}); });
    if (actor.holdsSide) {
        const QString title = tr("Card of %1…").arg(plainMenuText(m_simulation.status().names.of(actor.color)));
        menu->addAction(swatchIcon(actor.color), title, this,
                        [this, side = actor.color] { emit m_view.sideCardWanted(side); });
    }
    popUp(menu, actor.cell);
}

void CellMenu::call(const QMetaMethod& method, Location cell) {
    m_input.cancelChoice();
    if (const auto arguments = askArguments(&m_view, method, cell)) {
        chooseTargets(method, *arguments, 0);
    }
}

/// Has the user click each actor that the method takes, from argument @p from on, and then makes the call.
void CellMenu::chooseTargets(const QMetaMethod& method, const QStringList& arguments, int from) {
    for (int index = from; index < method.parameterCount(); ++index) {
        if (!host::takesActor(method, index)) {
            continue;
        }
        const QString prompt = tr("%1: click the %2, or press Escape.")
                                   .arg(callText(method), QString::fromUtf8(method.parameterNames().at(index)));
        m_banner.showMessage(Banner::Kind::Prompt, prompt);
        m_input.chooseCell([this, method, given = arguments, index, prompt](std::optional<Location> cell) mutable {
            if (m_banner.text() == prompt) {
                m_banner.hide();
            }
            if (cell) {
                given[index] = cell->toString();
                chooseTargets(method, given, index + 1);
            }
        });
        return;
    }
    m_simulation.send(CallMethod{method, arguments}).then(this, [this, method](const std::optional<QString>& result) {
        if (result) {
            m_banner.showMessage(Banner::Kind::Remark, tr("%1 returned %2").arg(callText(method), *result));
        }
    });
}

}  // namespace gridworld::app
