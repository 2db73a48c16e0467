#pragma once

#include <gridworld/location.h>

#include <QMetaMethod>
#include <QStringList>

#include <optional>

class QWidget;

namespace gridworld::app {

/// Asks the user for the arguments of @p method. Arguments that are actors are not asked for, and are left empty in the
/// result. If there is nothing to ask for, no dialog is shown. A Location's field starts with the value @p here.
/// @return Nothing on Cancel.
std::optional<QStringList> askArguments(QWidget* parent, const QMetaMethod& method, Location here);

}  // namespace gridworld::app
