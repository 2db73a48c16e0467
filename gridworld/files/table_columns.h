#pragma once

#include <gridworld/registry.h>

#include <QMetaProperty>

#include <array>
#include <cstdint>
#include <optional>

// Maps the names in an actor table's header to basic columns and to properties of actors.
namespace gridworld::host {

/// The columns that every actor has, in the order in which they are written.
enum class BasicColumn : std::uint8_t { Row, Col, Type, Color, Direction };

inline constexpr std::size_t BASIC_COLUMN_COUNT = 5;
inline constexpr std::array REQUIRED_COLUMNS{BasicColumn::Row, BasicColumn::Col, BasicColumn::Type};

/// The name that the column is written with.
QStringView nameOf(BasicColumn column);

std::optional<BasicColumn> findBasicColumn(QStringView name);

/// The property of @p type that a column called @p name stands for. It is invalid if there is none.
QMetaProperty findColumnProperty(const ActorType& type, QStringView name);

/// The names of all registered types' properties that can be further columns.
QStringList propertyColumnNames(const Registry& registry);

/// The entry of @p names that matches @p name, or empty. An exact match is preferred to one by sameName().
QString matchColumnName(QStringView name, const QStringList& names);

}  // namespace gridworld::host
