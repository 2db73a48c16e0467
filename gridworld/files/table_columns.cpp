#include "files/table_columns.h"

#include "core/world_access.h"
#include "reflection/reflection.h"
#include "reflection/value_text.h"
#include "text/names.h"

#include <algorithm>
#include <array>

namespace gridworld::host {
namespace {

struct Spelling {
    QStringView name;
    BasicColumn column;
};

/// The accepted names of the basic columns. The first name of each column is the one that is written.
constexpr std::array SPELLINGS{
    Spelling{u"row", BasicColumn::Row},
    Spelling{u"col", BasicColumn::Col},
    Spelling{u"column", BasicColumn::Col},
    Spelling{u"type", BasicColumn::Type},
    Spelling{u"color", BasicColumn::Color},
    Spelling{u"colour", BasicColumn::Color},
    Spelling{u"direction", BasicColumn::Direction},
};

QStringList propertyColumnsOf(const ActorType& type) {
    QStringList names;
    for (const QMetaProperty& property : propertiesOf(metaObjectOf(type))) {
        const QString name = QString::fromUtf8(property.name());
        if (!findBasicColumn(name) && kindOf(property.metaType()) != ValueKind::Unsupported) {
            names.append(name);
        }
    }
    return names;
}

}  // namespace

QStringView nameOf(BasicColumn column) {
    return std::ranges::find(SPELLINGS, column, &Spelling::column)->name;
}

std::optional<BasicColumn> findBasicColumn(QStringView name) {
    for (const Spelling& spelling : SPELLINGS) {
        if (sameName(spelling.name, name)) {
            return spelling.column;
        }
    }
    return std::nullopt;
}

QMetaProperty findColumnProperty(const ActorType& type, QStringView name) {
    const QMetaObject& metaObject = metaObjectOf(type);
    const QString match = matchColumnName(name, propertyColumnsOf(type));
    if (match.isEmpty()) {
        return {};
    }
    return metaObject.property(metaObject.indexOfProperty(match.toUtf8().constData()));
}

QStringList propertyColumnNames(const Registry& registry) {
    QStringList names;
    for (const ActorType& type : registry.getTypes()) {
        names += propertyColumnsOf(type);
    }
    names.removeDuplicates();
    return names;
}

QString matchColumnName(QStringView name, const QStringList& names) {
    if (names.contains(name)) {
        return name.toString();
    }
    const auto found = std::ranges::find_if(names, [&](const QString& known) { return sameName(known, name); });
    if (found == names.end()) {
        return {};
    }
    return *found;
}

}  // namespace gridworld::host
