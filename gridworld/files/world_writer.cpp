// Writes a saved world (a .gridworld file), and warns about any state that the file can't hold.

#include "files/formats.h"

#include "core/reporting.h"
#include "core/world_access.h"
#include "files/actor_lines.h"
#include "files/layer_lines.h"
#include "files/output_file.h"
#include "files/world_format.h"
#include "files/world_header.h"
#include "files/world_sections.h"
#include "reflection/reflection.h"
#include "text/names.h"
#include "text/quoting.h"

namespace gridworld::host {
namespace {

void warnOfUnsavedMembers(const ActorType& type, const FileObserver& observer) {
    const detail::ActorClass& actorClass = detail::WorldAccess::classOf(type);
    if (!actorClass.hasOwnMetaObject) {
        reportWarning(observer, QStringLiteral("%1 has no Q_GADGET, so any members of its own are not saved; add "
                                               "that, and a Q_PROPERTY for each")
                                    .arg(type.getName()));
    }
    QStringList lost;
    for (const QMetaProperty& property : propertiesOf(*actorClass.metaObject)) {
        if (property.isStored() && property.isWritable() && !isSaved(property)) {
            lost.append(QString::fromUtf8(property.name()));
        }
    }
    if (!lost.isEmpty()) {
        reportWarning(observer, QStringLiteral("%1 is saved without %2: a file holds only numbers, text, enums, "
                                               "colours, locations, handles and lists of those")
                                    .arg(type.getName(), listOf(lost, u"and")));
    }
}

void warnOfUnsavedParameters(const Parameters& values, const Registry& registry, const FileObserver& observer) {
    QStringList lost = detail::WorldAccess::namesOfSetParameters(values);
    for (const AnyParameter& parameter : registry.getParameters()) {
        lost.removeAll(parameter.getName());
    }
    if (!lost.isEmpty()) {
        reportWarning(observer, QStringLiteral("the world is saved without %1: a file holds only the parameters that "
                                               "are registered with addParameter()")
                                    .arg(listOf(lost, u"and")));
    }
}

}  // namespace

void writeWorld(const World& world, QIODevice& device, const Registry& registry, const FileObserver& observer) {
    writeOneWorld(world, 0, device, registry, observer);
}

void writeOneWorld(const World& world, int pastWorldCount, QIODevice& device, const Registry& registry,
                   const FileObserver& observer) {
    const std::vector<const ActorType*> types = typesIn(world, registry);
    std::vector<std::vector<SavedProperty>> propertiesByClass(types.size());
    for (std::size_t index = 0; index < types.size(); ++index) {
        if (types[index] != nullptr) {
            warnOfUnsavedMembers(*types[index], observer);
            propertiesByClass[index] = savedPropertiesOf(*types[index]);
        }
    }
    warnOfUnsavedParameters(world.getParameters(), registry, observer);

    const detail::WorldState& state = detail::WorldAccess::state(world);
    const auto appendState = [&](const Actor& actor, QByteArray& bytes) {
        const ActorHandle handle = state.actors.handles.findHandle(actor);
        if (handle != ActorHandle()) {
            bytes.append(" @").append(QByteArray::number(static_cast<qulonglong>(handle.getNumber())));
        }
        for (const SavedProperty& saved : propertiesByClass[detail::classIndexOf(actor)]) {
            QString text = readProperty(actor, saved.property);
            if (saved.inQuotes) {
                text = quoteText(text);
            }
            bytes.append(' ').append(saved.property.name()).append('=');
            bytes.append(text.toUtf8());
        }
    };
    writeAll(device, formatWorldHeader(world, registry, pastWorldCount));
    writeActorLines(world, device, types, ' ', appendState, observer);
    for (const detail::LayerStore& store : state.layers) {
        writeLayer(store, nameToSave(registry.getLayers(), store.layer(), u"addLayer"), device, observer);
    }
    if (state.ground() != nullptr) {
        writeGround(*state.ground(), registry, device, observer);
    }
    writeAll(device, "end\n");
}

}  // namespace gridworld::host
