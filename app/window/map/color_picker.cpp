#include "window/map/color_picker.h"

#include "window/common/controls.h"
#include "window/common/icons.h"

#include <QGridLayout>
#include <QToolButton>

namespace gridworld::app {
namespace {

constexpr int MAX_SWATCHES = 72;

}  // namespace

ColorPicker::ColorPicker(Simulation& simulation, Brush& brush, int columns)
    : m_simulation(simulation), m_brush(brush), m_columns(columns), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    m_grid->setColumnStretch(columns, 1);
    connect(&brush, &Brush::changed, this, &ColorPicker::showChoice);
    connect(&simulation, &Simulation::reported, this, &ColorPicker::followSides);
    followSides();
}

void ColorPicker::followSides() {
    const SideNames& names = m_simulation.status().names;
    std::vector<Color> sides = m_simulation.report()->overview->livingSides(MAX_SWATCHES);
    std::erase_if(sides, [&](Color side) { return names.ofTypes.contains(side); });
    // The swatches keep their places while the user is about to click one.
    const bool isInUse = isVisible() && (underMouse() || window()->windowType() == Qt::Popup);
    if (isInUse || (sides == m_sides && names == m_names)) {
        return;
    }
    m_sides = sides;
    m_names = names;

    for (const auto& [side, swatch] : m_swatches) {
        delete swatch;
    }
    m_swatches.clear();
    for (const Color side : sides) {
        QToolButton* const swatch = iconButton(swatchIcon(side, names.of(side)), names.of(side));
        swatch->setCheckable(true);
        swatch->setIconSize({17, 17});
        swatch->setFixedSize(22, 22);
        const auto index = static_cast<int>(m_swatches.size());
        m_grid->addWidget(swatch, index / m_columns, index % m_columns);
        m_swatches[side] = swatch;
        connect(swatch, &QToolButton::clicked, this,
                [this, side](bool isChecked) { m_brush.setColor(isChecked ? std::optional(side) : std::nullopt); });
    }
    showChoice();
}

void ColorPicker::showChoice() {
    for (const auto& [side, swatch] : m_swatches) {
        swatch->setChecked(m_brush.color() == side);
    }
}

}  // namespace gridworld::app
