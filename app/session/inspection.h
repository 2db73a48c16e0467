#pragma once

#include "reflection/value_text.h"
#include "sides/chronicle.h"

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
        host::ValueKind kind = host::ValueKind::Text;
        QStringList choices{};
        bool editable = true;
        bool isInternal = false;  ///< Whether its class lists it in `Q_CLASSINFO("internals", ...)`.
    };

    QString type;
    Location cell;
    Color color;
    Appearance appearance;
    std::vector<Field> fields;  ///< The location, then every property that isn't hidden.
    std::vector<QMetaMethod> methods;
    int direction = 0;
    bool holdsSide = false;
    QString name{};  ///< Its `name` property, if it has one.
    bool sharesCell = false;

    /// Describes the actor in the form that phraseOf() takes.
    host::Participant participant() const {
        if (holdsSide) {
            return {type, color, name};
        }
        return {type, std::nullopt, name};
    }
};

Inspection inspect(const Actor& actor, const Registry& registry);

/// Returns lines of text about @p cell: its ground, if the world has any, and then its value in each layer.
QStringList layerValuesAt(const World& world, Location cell);

/// Sets the field called @p name from @p text.
/// @throws Error if the text is no such value, or a new location is taken.
void setField(Actor& actor, const QString& name, const QString& text);

}  // namespace gridworld::app
