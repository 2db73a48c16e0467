#include "window/map/place_menu.h"

#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/map/color_picker.h"
#include "window/map/name_editor.h"
#include "window/map/tools.h"

#include <QWidgetAction>

namespace gridworld::app {
namespace {

Catalog::FamilyLists familiesFor(const Simulation& simulation) {
    return simulation.catalog()->familiesToOffer(simulation.report()->overview->families);
}

}  // namespace

const ActorType* strongholdToOffer(const Simulation& simulation) {
    for (const Catalog::Family& family : familiesFor(simulation).shown) {
        const auto found = std::ranges::find_if(family.entries, &ActorType::isStronghold, &Catalog::Entry::type);
        if (found != family.entries.end()) {
            return (*found)->type;
        }
    }
    return nullptr;
}

void foundEmpire(Simulation& simulation, MapView& view, Location cell) {
    const ActorType* const stronghold = strongholdToOffer(simulation);
    if (stronghold == nullptr) {
        return;
    }
    const auto askForName = [&simulation, &view, cell](const std::optional<Color>& side) {
        if (side) {
            editNameOnMap(view, simulation, *side, cell);
        }
    };
    simulation.send(FoundSide{stronghold->getName(), cell}).then(&view, askForName);
}

PlaceMenu::PlaceMenu(Simulation& simulation, MapView& view, Brush& brush, Location cell, const CellContents& contents)
    : QMenu(&view), m_simulation(simulation), m_brush(brush), m_cell(cell), m_owner(contents.owner) {
    if (contents.blockedBy) {
        addSection(plainMenuText(tr("Nobody can stand on this %1. Make it:").arg(contents.blockedBy->getName())));
        addGroundKinds(*this);
        return;
    }

    addSection(tr("Place at %1").arg(cell.toString()));
    if (strongholdToOffer(simulation) != nullptr) {
        addAction(themedIcon(QStringLiteral("found")), tr("Found a new empire"), &view,
                  [&simulation, &view, cell] { foundEmpire(simulation, view, cell); });
    }
    const auto [shown, others] = familiesFor(simulation);
    bool takesColor = false;
    for (const Catalog::Family& family : shown) {
        addSeparator();
        addTypes(*this, family);
        takesColor = takesColor || !std::ranges::all_of(family.entries, &Catalog::Entry::hasFixedColor);
    }

    addSeparator();
    QMenu* const more = addMenu(tr("More"));
    addGroundKinds(*more->addMenu(tr("Ground")));
    for (const Catalog::Family& family : others) {
        addTypes(*more->addMenu(plainMenuText(titleOfFamily(family.name))), family);
    }
    if (takesColor) {
        addColorPicker();
    }
}

void PlaceMenu::addColorPicker() {
    auto* picker = new ColorPicker(m_simulation, m_choice, 12);
    picker->setContentsMargins(6, 4, 6, 4);
    auto* colors = new QWidgetAction(this);
    colors->setDefaultWidget(picker);
    colors->setVisible(picker->hasSwatches());
    addAction(colors);
}

void PlaceMenu::addGroundKinds(QMenu& menu) {
    for (const GroundKind& kind : m_simulation.catalog()->registry().getGroundKinds()) {
        menu.addAction(groundKindIcon(kind), plainMenuText(titleOf(kind.getName())), this,
                       [this, name = kind.getName()] {
                           m_brush.setGroundPaint({name});
                           placeOne(m_simulation, m_brush, m_cell);
                       });
    }
}

void PlaceMenu::addTypes(QMenu& menu, const Catalog::Family& family) {
    menu.setToolTipsVisible(true);
    for (const Catalog::Entry* entry : family.entries) {
        const QString type = entry->type->getName();
        QAction* const action = menu.addAction(QString(), this, [this, type] {
            m_brush.setType(type);
            m_choice.setType(type);
            placeOne(m_simulation, m_choice, m_cell);
        });
        const QString& description = entry->type->getDescription();
        action->setToolTip(plainTooltip(description.isEmpty() ? type : description));
        describe(*action, *entry);
        connect(&m_choice, &Brush::changed, action, [this, action, copy = *entry] { describe(*action, copy); });
    }
}

void PlaceMenu::describe(QAction& action, const Catalog::Entry& entry) const {
    std::optional<Color> color = m_choice.color();
    const bool joinsSide = entry.holdsSide && !entry.hasFixedColor;
    if (!color && joinsSide) {
        color = m_owner;
    }
    QString text = entry.title;
    if (color && joinsSide) {
        text = tr("%1 of %2").arg(entry.title, m_simulation.status().names.of(*color));
    }
    action.setText(plainMenuText(text));
    action.setIcon(spriteIcon(entry.appearance, entry.colorFor(color)));
}

}  // namespace gridworld::app
