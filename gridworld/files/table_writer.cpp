// Writes the actors of a world as an actor table (CSV).

#include "core/world_state.h"
#include "files/actor_lines.h"
#include "files/formats.h"
#include "files/output_file.h"
#include "files/table_columns.h"
#include "reflection/reflection.h"
#include "reflection/value_text.h"
#include "text/csv_cell.h"
#include "text/names.h"

#include <utility>

namespace gridworld::host {
namespace {

/// The names of @p properties as their classes spell them.
QStringList columnNames(const QStringList& properties, const Registry& registry) {
    const QStringList known = propertyColumnNames(registry);
    QStringList names;
    for (const QString& property : properties) {
        const QString name = matchColumnName(property, known);
        if (findBasicColumn(property) || names.contains(name)) {
            throw Error(QStringLiteral("the table already has the column %1").arg(quoted(property)));
        }
        if (name.isEmpty()) {
            throw Error(unknownName(u"property", property, known));
        }
        names.append(name);
    }
    return names;
}

QByteArray headerWith(const QStringList& properties) {
    QByteArrayList names;
    for (std::size_t index = 0; index < BASIC_COLUMN_COUNT; ++index) {
        names.append(nameOf(static_cast<BasicColumn>(index)).toUtf8());
    }
    for (const QString& property : properties) {
        names.append(csvCell(property));
    }
    return names.join(',') + '\n';
}

QByteArray cellFor(const Actor& actor, const QMetaProperty& property) {
    if (!property.isValid()) {
        return {};
    }
    const QString text = readProperty(actor, property);
    const ValueKind kind = kindOf(property.metaType());
    const bool isNumber = (kind == ValueKind::Integer || kind == ValueKind::Real) && text.back().isDigit();
    if (isNumber) {
        return text.toLatin1();
    }
    return csvCell(text);
}

/// @p names are the further columns, @p prefix begins each row, and @p finishRow may add to its end.
void writeRows(const World& world, QIODevice& device, const Registry& registry, const QStringList& names,
               const QByteArray& prefix, const FileObserver& observer, const LineFinisher& finishRow = {}) {
    const std::vector<const ActorType*> types = typesIn(world, registry);
    std::vector<std::vector<QMetaProperty>> columnsByClass(types.size());

    for (const QString& name : names) {
        for (std::size_t index = 0; index < types.size(); ++index) {
            if (types[index] != nullptr) {
                columnsByClass[index].push_back(findColumnProperty(*types[index], name));
            }
        }
    }

    const auto appendProperties = [&](const Actor& actor, QByteArray& bytes) {
        for (const QMetaProperty& property : columnsByClass[detail::classIndexOf(actor)]) {
            bytes.append(',').append(cellFor(actor, property));
        }
        if (finishRow) {
            finishRow(actor, bytes);
        }
    };
    writeActorLines(world, device, types, ',', appendProperties, observer, prefix);
}

}  // namespace

void writeActorTable(const World& world, QIODevice& device, const Registry& registry, const QStringList& properties,
                     const FileObserver& observer) {
    const QStringList names = columnNames(properties, registry);
    typesIn(world, registry);  // An unregistered class is refused before anything is written.
    writeAll(device, headerWith(names));
    writeRows(world, device, registry, names, {}, observer);
}

TraceWriter::TraceWriter(QIODevice& device, const Registry& registry, const QStringList& properties, Ids ids)
    : m_device(&device), m_registry(&registry), m_properties(columnNames(properties, registry)), m_ids(ids) {
    QStringList further = m_properties;
    if (ids == Ids::With) {
        further << QStringLiteral("id");
    }
    writeAll(device, "step," + headerWith(further));
}

void TraceWriter::write(const World& world) {
    // An actor keeps its address, and a new one gets that only in a step after the old one has gone. So an address that
    // was in the last table is the same actor. Handles would do as well, but asking for them changes the world.
    const std::unordered_map<const Actor*, std::int64_t> earlier = std::exchange(m_idByActor, {});
    const auto appendId = [&](const Actor& actor, QByteArray& bytes) {
        if (m_ids == Ids::Without) {
            return;
        }
        const auto known = earlier.find(&actor);
        const std::int64_t id = known != earlier.end() ? known->second : ++m_lastId;
        m_idByActor[&actor] = id;
        bytes.append(',').append(QByteArray::number(qint64{id}));
    };
    writeRows(world, *m_device, *m_registry, m_properties, QByteArray::number(world.getStep()) + ',', {}, appendId);
}

void checkTableProperties(const QStringList& properties, const Registry& registry) {
    columnNames(properties, registry);
}

}  // namespace gridworld::host
