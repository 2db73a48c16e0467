#pragma once

#include <gridworld/location.h>

#include <QMetaMethod>
#include <QStringList>

#include <optional>

class QWidget;

namespace gridworld::app {

/// Asks for the arguments of @p method, other than actors, whose places in the result are left empty. With none
/// to ask for, it shows no dialog. A location starts out as @p here.
/// @return Nothing on Cancel.
std::optional<QStringList> askArguments(QWidget* parent, const QMetaMethod& method, Location here);

}  // namespace gridworld::app
