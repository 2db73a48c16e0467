#include "window/map/color_picker.h"

#include "window/common/controls.h"
#include "window/common/icons.h"

#include <QGridLayout>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace gridworld::app {

ColorPicker::ColorPicker(Simulation& simulation, Brush& brush, Extent extent)
    : m_simulation(simulation),
      m_brush(brush),
      m_extent(extent),
      m_usual(iconButton({}, tr("Each type's usual colour"))),
      m_other(iconButton({}, tr("Choose another colour"))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    const auto columns = static_cast<int>(extent.columns);
    for (int index = 0; std::cmp_less(index, extent.columns * extent.maxRows); ++index) {
        QToolButton* const swatch = m_swatches.emplace_back(iconButton({}, {}));
        swatch->setCheckable(true);
        swatch->setIconSize({15, 15});
        swatch->setFixedSize(21, 21);
        grid->addWidget(swatch, 1 + (index / columns), index % columns);
        connect(swatch, &QToolButton::clicked, this, [this, index] {
            m_brush.setColor(m_colors[index]);
            showSwatches();
        });
    }
    m_usual->setText(tr("Usual"));
    m_usual->setCheckable(true);
    m_other->setText(tr("Other…"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_usual);
    buttons->addWidget(m_other);
    grid->addLayout(buttons, 0, 0, 1, columns);

    connect(m_usual, &QToolButton::clicked, this, [this] {
        m_brush.setColor(std::nullopt);
        showSwatches();
    });
    connect(m_other, &QToolButton::clicked, this, &ColorPicker::askForColor);
    connect(&brush, &Brush::changed, this, &ColorPicker::showSwatches);
    connect(&simulation, &Simulation::reported, this, &ColorPicker::followSides);
    followSides();
}

void ColorPicker::followSides() {
    // The swatches stay as they are while the mouse is over them, so that the user gets the colour they aimed at.
    if (m_overview == m_simulation.report()->overview || underMouse()) {
        return;
    }
    m_overview = m_simulation.report()->overview;
    std::vector<Color> colors = m_overview->livingSides(m_swatches.size());
    // Where there is room, at least one swatch is left for a new side.
    const std::size_t rows = std::clamp((colors.size() / m_extent.columns) + 1, m_extent.minRows, m_extent.maxRows);
    for (int index = 0; colors.size() < rows * m_extent.columns; ++index) {
        if (const Color unused = getSideColor(index); std::ranges::find(colors, unused) == colors.end()) {
            colors.push_back(unused);
        }
    }
    if (colors != m_colors) {
        m_colors = std::move(colors);
        showSwatches();
    }
}

void ColorPicker::showSwatches() {
    for (std::size_t index = 0; index < m_colors.size(); ++index) {
        const QString name = m_simulation.catalog()->sideName(m_colors[index]);
        m_swatches[index]->setIcon(swatchIcon(m_colors[index]));
        m_swatches[index]->setToolTip(name);
        m_swatches[index]->setAccessibleName(name);
        m_swatches[index]->setChecked(m_brush.color() == m_colors[index]);
    }
    for (std::size_t index = 0; index < m_swatches.size(); ++index) {
        m_swatches[index]->setVisible(index < m_colors.size());
    }
    m_usual->setChecked(!m_brush.color());
}

void ColorPicker::askForColor() {
    // If this picker is in a popup, the popup closes and may be deleted while the dialog is open. No member may be used
    // after that.
    Brush& brush = m_brush;
    QWidget* const owner = window()->windowType() == Qt::Popup ? window()->parentWidget() : this;
    if (const auto chosen = askColor(owner, brush.color().value_or(Color::RED))) {
        brush.setColor(chosen);
    }
}

}  // namespace gridworld::app
