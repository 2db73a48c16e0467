#include <gridworld/cell_layer.h>

#include <gridworld/error.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace gridworld {
namespace {

QStringList wordsOf(const std::vector<LayerChoice>& choices) {
    QStringList words;
    std::ranges::transform(choices, std::back_inserter(words), &LayerChoice::word);
    return words;
}

}  // namespace

AnyCellLayer::AnyCellLayer(QString name, ParameterKind kind, double defaultNumber, Range range, QString description,
                           Color lowest, Color highest)
    : DeclaredValue(std::move(name), kind, defaultNumber, range, {}, std::move(description)),
      m_colors{lowest, highest} {}

AnyCellLayer::AnyCellLayer(QString name, int defaultNumber, const std::vector<LayerChoice>& choices,
                           QString description)
    : DeclaredValue(std::move(name), ParameterKind::Choice, defaultNumber, {}, wordsOf(choices),
                    std::move(description)) {
    std::ranges::transform(choices, std::back_inserter(m_colors), &LayerChoice::color);
}

void AnyCellLayer::setColorScale(Range scale) {
    if (!std::isfinite(scale.maximum - scale.minimum) || scale.minimum >= scale.maximum) {
        throw Error(
            QStringLiteral("the colour scale of %1 must run from a lower number to a higher one").arg(getName()));
    }
    m_colorScale = scale;
}

Color AnyCellLayer::getColor(double number) const {
    if (getKind() == ParameterKind::Choice) {
        return m_colors.at(static_cast<std::size_t>(number));
    }
    const auto [minimum, maximum] = m_colorScale;
    const double share = maximum > minimum ? std::clamp((number - minimum) / (maximum - minimum), 0.0, 1.0) : 0;
    const auto mix = [&](int (Color::*channel)() const) {
        return static_cast<int>(
            std::lround(std::lerp((m_colors.front().*channel)(), (m_colors.back().*channel)(), share)));
    };
    return {mix(&Color::getRed), mix(&Color::getGreen), mix(&Color::getBlue)};
}

}  // namespace gridworld
