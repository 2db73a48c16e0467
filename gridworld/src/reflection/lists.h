#pragma once

#include <QMetaSequence>
#include <QMetaType>

#include <optional>

namespace gridworld::detail {

/// Qt's interface to the items of a list @p type, or nothing if it is not a supported list. LocationList is supported,
/// and so is a QList or std::vector of Qt's types, GridWorld's types or an enum with Q_ENUM.
std::optional<QMetaSequence> sequenceOf(QMetaType type);

}  // namespace gridworld::detail
