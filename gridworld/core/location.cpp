#include <gridworld/location.h>

#include <cmath>
#include <numbers>
#include <ostream>

namespace gridworld {

int Location::getDirectionToward(Location target) const {
    const double east = static_cast<double>(target.m_col) - m_col;
    const double north = static_cast<double>(m_row) - target.m_row;
    const int angle = static_cast<int>(std::atan2(north, east) * HALF_CIRCLE / std::numbers::pi);
    return detail::nearestCompassIndex(EAST - angle) * HALF_RIGHT;
}

QString Location::toString() const {
    return QStringLiteral("(%1, %2)").arg(m_row).arg(m_col);
}

std::ostream& operator<<(std::ostream& stream, Location location) {
    return stream << location.toString().toStdString();
}

}  // namespace gridworld
