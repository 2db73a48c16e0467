#include "session/edit_commands.h"

#include "core/layers.h"
#include "sides/side_colors.h"
#include "text/named_lists.h"

namespace gridworld::app {
namespace {

void deleteSelection(Session& session, const Selection& selection, const QString& label) {
    if (selection) {
        session.history().edit({label}, [&](World& world) { return eraseRegion(world, *selection); });
    } else {
        session.removeSelected({label});
    }
}

/// The world's own layer of that name, or else the registered one.
AnyCellLayer layerCalled(const QString& name, const World& world, const Registry& registry) {
    for (const host::LayerStore& store : host::layersOf(world)) {
        if (store.layer().getName() == name) {
            return store.layer();
        }
    }
    return host::getNamed(registry.getLayers(), u"layer", name);
}

}  // namespace

void editWorld(Session& session, const QString& label, const std::function<void(World&)>& change) {
    session.history().edit({label}, [&](World& world) {
        change(world);
        return true;
    });
}

void PaintCells::run(Session& session) const {
    session.history().edit(gesture, [&](World& world) {
        if (const auto* actor = std::get_if<ActorPaint>(&paint)) {
            return placeActors(world, session.registry(), session.registry().getType(actor->type), actor->color, cells);
        }
        if (const auto* ground = std::get_if<GroundPaint>(&paint)) {
            return paintGround(
                world, host::getNamed(session.registry().getGroundKinds(), u"kind of ground", ground->kind), cells);
        }
        const auto& [layer, number] = std::get<LayerPaint>(paint);
        return paintLayer(world, layerCalled(layer, world, session.registry()), number, cells);
    });
}

void PaintShape::run(Session& session) const {
    PaintCells{gesture, paint, shapeCells(shape, from, to, width)}.run(session);
}

std::optional<Color> FoundSide::run(Session& session) const {
    if (!hasRoomIn(session.world(), cell)) {
        return std::nullopt;
    }
    const Color side = host::firstFreeSideColor([&](Color color) {
        return session.world().countOfSide(color) > 0 || session.history().totals().of(color).endStep.has_value();
    });
    PaintCells{{QObject::tr("Found an Empire")}, ActorPaint{type, side}, {cell}}.run(session);
    return side;
}

void EraseCells::run(Session& session) const {
    session.history().edit(gesture, [&](World& world) { return eraseCells(world, cells); });
}

void MoveSelected::run(Session& session) const {
    const Actor* const actor = session.debugger().selected();
    if (actor != nullptr && hasRoomIn(session.world(), cell, actor->is<StackableActor>())) {
        session.editSelected(gesture, [&](Actor& moved) { moved.moveTo(cell); });
    }
}

void SetField::run(Session& session) const {
    session.editSelected({QObject::tr("Change %1").arg(name)}, [&](Actor& actor) { setField(actor, name, text); });
}

void DeleteSelection::run(Session& session) const {
    deleteSelection(session, selection, QObject::tr("Delete"));
}

void RecolorSelection::run(Session& session) const {
    const host::Gesture gesture{QObject::tr("Recolour")};
    if (selection) {
        session.history().edit(gesture, [&](World& world) { return recolorRegion(world, *selection, color); });
    } else {
        session.editSelected(gesture, [&](Actor& actor) { actor.setColor(color); });
    }
}

Clipping CopySelection::run(Session& session) const {
    if (!selection) {
        const Actor* const actor = session.debugger().selected();
        if (actor == nullptr) {
            return nullptr;
        }
        return copyRegion(session.world(), CellRect::between(actor->getLocation(), actor->getLocation()));
    }
    // After Select All on an unbounded grid, the region's corner is too far away to paste from. The region is therefore
    // cut down to the part of the map that is in use.
    CellRect region = *selection;
    if (region.top == -limits::MAX_COORDINATE) {
        region = region.intersected(wholeMap(session.world()));
    }
    return copyRegion(session.world(), region);
}

Clipping CutSelection::run(Session& session) const {
    Clipping clipping = CopySelection{selection}.run(session);
    deleteSelection(session, selection, QObject::tr("Cut"));
    return clipping;
}

PasteCounts PasteActors::run(Session& session) const {
    PasteCounts counts;
    session.history().edit({QObject::tr("Paste")}, [&](World& world) {
        counts = paste(world, clipping, topLeft);
        return counts.pasted > 0;
    });
    return counts;
}

void SetRule::run(Session& session) const {
    QString rule = QObject::tr("“%1”").arg(labelOf(parameter, session.registry()));
    if (side) {
        rule += QObject::tr(" for %1").arg(session.sideNames().of(*side));
    }
    if (number) {
        const QString label = QObject::tr("Set %1 to %2").arg(rule, plainValueOf(parameter, *number));
        editWorld(session, label, [&](World& world) { world.getParameters().setNumber(parameter, *number, side); });
    } else {
        const QString label = QObject::tr("Reset %1").arg(rule);
        editWorld(session, label, [&](World& world) { world.getParameters().reset(parameter, side); });
    }
}

void UseRuleSet::run(Session& session) const {
    if (name.isEmpty()) {
        editWorld(session, QObject::tr("Reset the Rules"), [](World& world) { world.getParameters() = {}; });
    } else {
        editWorld(session, QObject::tr("Use the %1 Rules").arg(name),
                  [&](World& world) { session.registry().applyRuleSet(name, world.getParameters()); });
    }
}

void ApplyRulesFromStart::run(Session& session) const {
    const Parameters parameters = session.world().getParameters();
    session.history().reset();
    editWorld(session, QObject::tr("Apply the Rules from the Start"),
              [&](World& world) { world.getParameters() = parameters; });
}

void ChangeLuck::run(Session& session) const {
    session.history().reset();
    editWorld(session, QObject::tr("New Luck"), [this](World& world) {
        for (int draw = 0; draw < draws; ++draw) {
            world.getRandom().nextDouble();
        }
    });
}

}  // namespace gridworld::app
