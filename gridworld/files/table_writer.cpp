// Writes the actors of a world as an actor table (CSV).

#include "files/formats.h"

#include "core/world_state.h"
#include "files/actor_lines.h"
#include "files/output_file.h"
#include "files/table_columns.h"
#include "reflection/reflection.h"
#include "reflection/value_text.h"
#include "text/csv_cell.h"
#include "text/names.h"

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

/// @p names are the further columns, and @p prefix begins each row.
void writeRows(const World& world, QIODevice& device, const Registry& registry, const QStringList& names,
               const QByteArray& prefix, const FileObserver& observer) {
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

TraceWriter::TraceWriter(QIODevice& device, const Registry& registry, const QStringList& properties)
    : m_device(&device), m_registry(&registry), m_properties(columnNames(properties, registry)) {
    writeAll(device, "step," + headerWith(m_properties));
}

void TraceWriter::write(const World& world) {
    writeRows(world, *m_device, *m_registry, m_properties, QByteArray::number(world.getStep()) + ',', {});
}

void checkTableProperties(const QStringList& properties, const Registry& registry) {
    columnNames(properties, registry);
}

}  // namespace gridworld::host
