#pragma once

#include <gridworld/grid_generator.h>
#include <gridworld/grid_shape.h>
#include <gridworld/land_generator.h>

#include <QString>

#include <functional>
#include <optional>

namespace gridworld {

class Parameters;
class Registry;
class World;

/// A ready-made world, for the Scenarios menu and `--scenario`.
struct Scenario {
    QString name;                        ///< The word after `--scenario`.
    QString description;                 ///< A sentence for users.
    int rows = GridShape::DEFAULT_ROWS;  ///< The number of rows, unless the user asks for another.
    int cols = GridShape::DEFAULT_COLS;  ///< The number of columns, unless the user asks for another.
    QString terrain{};                   ///< The name of its Terrain, or empty.
    /// Fills the world if #setUp is unset. In either case the GridGenerator dialog offers it as a preset.
    GridGenerator generator{};
    /// Fills an empty world of any kind and size, and must take random numbers only from that world's generator.
    std::function<void(World& world, const Registry& registry)> setUp{};

    int stepsPerSecond = 10;  ///< The speed that the window sets when it opens the scenario.
    int previewStep = 30;     ///< The step that its picture in the gallery shows.
    /// Sets the parameters for which the scenario has defaults of its own. Values that the user gives win over them.
    std::function<void(Parameters& parameters)> setRules{};

    /// The land that is generated before the actors are placed, unless the user asks for other land or gives a map.
    std::optional<LandGenerator> land{};
    /// Whether its picture in the gallery shows the whole map. If not, it is a close-up of the busiest part.
    bool previewsWholeMap = false;
    /// The name of its kind of grid, such as "torus", unless the user asks for another.
    QString gridKind = QStringLiteral("bounded");
};

}  // namespace gridworld
