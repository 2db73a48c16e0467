#pragma once

#include <gridworld/color.h>
#include <gridworld/declared_value.h>
#include <gridworld/export.h>

#include <concepts>
#include <type_traits>
#include <utility>
#include <vector>

namespace gridworld {

/// One of the values that the cells of a CellLayer can have.
struct LayerChoice {
    QString word;  ///< Its name in the legend and in files.
    Color color;   ///< The colour of the cells that have it.
};

/// A CellLayer of any type, as the window and files see it.
class GRIDWORLD_EXPORT AnyCellLayer : public DeclaredValue {
public:
    /// The colour of a cell that holds @p number, which must be within getRange().
    Color getColor(double number) const;

    /// The numbers at the two ends of the colour scale. Unless CellLayer::withColorScale() was used, it is getRange().
    Range getColorScale() const { return m_colorScale; }

    /// See CellLayer::asOverlay().
    bool isOverlay() const { return m_isOverlay; }

protected:
    /// @cond INTERNAL
    AnyCellLayer(QString name, ParameterKind kind, double defaultNumber, Range range, QString description, Color lowest,
                 Color highest);
    AnyCellLayer(QString name, int defaultNumber, const std::vector<LayerChoice>& choices, QString description);
    void setColorScale(Range scale);
    void setOverlay() { m_isOverlay = true; }
    /// @endcond

private:
    std::vector<Color> m_colors;  ///< One for each choice, or one for each end of the scale.
    Range m_colorScale = getRange();
    bool m_isOverlay = false;
};

/// A value for each cell, under the actors. It is drawn as the ground, and is saved and rewound with the world.
///
/// Declare it once, register it, and use it through the World:
/// @code
/// inline const CellLayer<int> mud{"farm.mud", 0, {0, 9}, "How deep the mud is.", Color::GREEN, Color::DARK_GRAY};
/// registry.addLayer(mud);
/// getWorld().set(mud, getLocation(), 9);
/// @endcode
/// @tparam T double, int, bool, or an enum whose values count up from 0.
template <class T>
class CellLayer : public AnyCellLayer {
    static_assert(std::same_as<T, double> || std::same_as<T, int> || std::same_as<T, bool> || std::is_enum_v<T>,
                  "A CellLayer holds doubles, ints, bools or an enum.");

public:
    /// A number within @p range. Its colour runs from @p lowest to @p highest.
    CellLayer(QString name, T defaultValue, Range range, QString description, Color lowest,
              Color highest) requires(std::same_as<T, double> || std::same_as<T, int>)
        : AnyCellLayer(std::move(name), std::same_as<T, int> ? ParameterKind::Integer : ParameterKind::Real,
                       defaultValue, range, std::move(description), lowest, highest) {}

    /// An enum or a bool, with one of @p choices for each of its values in order. There may be up to 256.
    CellLayer(QString name, T defaultValue, const std::vector<LayerChoice>& choices,
              QString description) requires(std::is_enum_v<T> || std::same_as<T, bool>)
        : AnyCellLayer(std::move(name), static_cast<int>(defaultValue), choices, std::move(description)) {}

    /// This layer, with its colours spread over @p scale instead of its whole range. A number beyond an end of the
    /// scale has that end's colour.
    /// @throws Error unless the scale's ends are finite, and the first is the lower.
    [[nodiscard]] CellLayer withColorScale(Range scale) const
        requires(std::same_as<T, double> || std::same_as<T, int>) {
        CellLayer layer = *this;
        layer.setColorScale(scale);
        return layer;
    }

    /// This layer, drawn over the world's first other layer. It is clear where it has its lowest value or first choice.
    [[nodiscard]] CellLayer asOverlay() const {
        CellLayer layer = *this;
        layer.setOverlay();
        return layer;
    }
};

}  // namespace gridworld
