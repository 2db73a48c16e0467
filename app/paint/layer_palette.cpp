#include "paint/layer_palette.h"

#include "paint/blend.h"
#include "paint/colors.h"

namespace gridworld::app {

LayerPalette::LayerPalette(const AnyCellLayer& layer)
    : m_scale(layer.getColorScale()), m_hasChoices(layer.getKind() == ParameterKind::Choice) {
    const double span = m_scale.maximum - m_scale.minimum;
    const int steps = m_hasChoices ? static_cast<int>(span) : 255;
    if (span > 0) {
        m_stepsPerUnit = steps / span;
    }
    for (int step = 0; step <= steps; ++step) {
        m_colors.push_back(toRgb(layer.getColor(m_scale.minimum + (span * step / std::max(steps, 1)))));
    }
}

QRgb LayerPalette::colorOver(QRgb under, double number) const {
    const std::size_t step = stepOf(number);
    if (step == 0) {
        return under;
    }
    if (m_hasChoices) {
        return m_colors[step];
    }
    // Even the highest value lets a little through, so that the layer below can always be made out.
    constexpr unsigned MAX_COVER = 215;
    return mixed(under, m_colors[step], static_cast<unsigned>(step) * MAX_COVER / 255);
}

}  // namespace gridworld::app
