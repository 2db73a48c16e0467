#pragma once

#include "host/value_text.h"

#include <gridworld/actor.h>
#include <gridworld/registry.h>

#include <QMetaMethod>
#include <QStringList>

#include <vector>

namespace gridworld::app {

/// A description of one actor, for the Inspector and the cell's menu. It holds only values, so any thread can read it.
struct Inspection {
    struct Field {
        QString name;
        QString text;
        detail::ValueKind kind = detail::ValueKind::Text;
        QStringList choices{};
        bool editable = true;
    };

    QString type;
    Location cell;
    Color color;
    Appearance appearance;
    std::vector<Field> fields;  ///< The location, then every property that isn't hidden.
    std::vector<QMetaMethod> methods;
};

Inspection inspect(const Actor& actor, const Registry& registry);

/// Sets the field called @p name from @p text.
/// @throws Error if the text is no such value, or a new location is taken.
void setField(Actor& actor, const QString& name, const QString& text);

}  // namespace gridworld::app
