#pragma once

#include <QMetaSequence>
#include <QMetaType>

#include <optional>

namespace gridworld::detail {

/// The way to the items of @p type, if it is a QList or std::vector of Qt's types, of ours or of an enum with
/// Q_ENUM, or a LocationList.
std::optional<QMetaSequence> sequenceOf(QMetaType type);

}  // namespace gridworld::detail
