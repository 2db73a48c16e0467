#pragma once

#include <gridworld/cell_layer.h>

#include <QRgb>

#include <algorithm>
#include <vector>

namespace gridworld::app {

/// The colours of a layer, worked out once instead of for every cell.
class LayerPalette {
public:
    explicit LayerPalette(const AnyCellLayer& layer);

    QRgb colorOf(double number) const { return m_colors[stepOf(number)]; }

    /// What a cell of the colour @p under looks like with this layer over it.
    QRgb colorOver(QRgb under, double number) const;

private:
    std::size_t stepOf(double number) const {
        const double inScale = std::clamp(number, m_scale.minimum, m_scale.maximum);
        return static_cast<std::size_t>(qRound((inScale - m_scale.minimum) * m_stepsPerUnit));
    }

    Range m_scale;
    bool m_hasChoices;
    double m_stepsPerUnit = 0;
    std::vector<QRgb> m_colors;
};

}  // namespace gridworld::app
