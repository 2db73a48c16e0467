#include "window/map/color_picker.h"

#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <gridworld/grid_generator.h>

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace gridworld::app {
namespace {

constexpr int FIRST_SWATCHES = 14;
constexpr int MAX_SWATCHES = 84;

const std::vector<Color>& usualSideColors() {
    static const std::vector<Color> colors = [] {
        std::vector<Color> first;
        first.reserve(MAX_SWATCHES);
        for (int index = 0; index < MAX_SWATCHES; ++index) {
            first.push_back(getSideColor(index));
        }
        return first;
    }();
    return colors;
}

}  // namespace

ColorPicker::ColorPicker(Simulation& simulation, Brush& brush, int columns)
    : m_simulation(simulation),
      m_brush(brush),
      m_columns(columns),
      m_grid(new QGridLayout),
      m_chosen(plainLabel()),
      m_usual(textButton(tr("Usual"), tr("Give each type its usual colour"))) {
    QToolButton* const other = textButton(tr("Other…"), tr("Choose another colour"));
    m_usual->setCheckable(true);
    m_chosen->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBold(*m_chosen);
    m_grid->setColumnStretch(columns, 1);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_usual);
    buttons->addWidget(other);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_chosen);
    column->addLayout(buttons);
    column->addLayout(m_grid);

    connect(m_usual, &QToolButton::clicked, this, [this] {
        m_brush.setColor(std::nullopt);
        showSwatches();
    });
    connect(other, &QToolButton::clicked, this, &ColorPicker::askForColor);
    connect(&brush, &Brush::changed, this, &ColorPicker::showSwatches);
    connect(&simulation, &Simulation::reported, this, &ColorPicker::followSides);
    followSides();
}

void ColorPicker::followSides() {
    if (m_overview == m_simulation.report()->overview) {
        return;
    }
    m_overview = m_simulation.report()->overview;
    if (m_world != m_simulation.status().revision.world) {
        m_world = m_simulation.status().revision.world;
        const std::map<Color, QToolButton*> oldSwatches = std::exchange(m_swatches, {});
        for (const auto& [color, swatch] : oldSwatches) {
            delete swatch;
        }
    }
    const std::vector<Color>& usual = usualSideColors();
    std::vector<Color> colors(usual.begin(), usual.begin() + FIRST_SWATCHES);
    for (const Standing& standing : m_overview->standings) {
        if (m_overview->hasSides && !m_swatches.contains(standing.side())) {
            colors.push_back(standing.side());
        }
    }
    std::ranges::stable_sort(colors, {}, [&](Color color) { return std::ranges::find(usual, color); });
    for (const Color color : colors) {
        if (!m_swatches.contains(color) && m_swatches.size() < MAX_SWATCHES) {
            addSwatch(color);
        }
    }
    showSwatches();
}

void ColorPicker::addSwatch(Color color) {
    const auto index = static_cast<int>(m_swatches.size());
    QToolButton* const swatch = iconButton({}, {});
    m_swatches[color] = swatch;
    swatch->setCheckable(true);
    swatch->setIconSize({17, 17});
    swatch->setFixedSize(22, 22);
    m_grid->addWidget(swatch, index / m_columns, index % m_columns);
    connect(swatch, &QToolButton::clicked, this, [this, color] {
        m_brush.setColor(color);
        showSwatches();
    });
}

/// The swatch of a living side has its initial on it.
void ColorPicker::showSwatches() {
    const SideNames& names = m_simulation.status().names;
    const std::vector<Color> living = m_overview->livingSides();
    for (const auto& [color, swatch] : m_swatches) {
        const bool isLiving = std::ranges::binary_search(living, color, std::greater());
        QString name = names.of(color);
        if (!isLiving) {
            name = tr("%1 (not on the map)").arg(name);
        }
        if (swatch->accessibleName() != name) {
            swatch->setAccessibleName(name);
            swatch->setToolTip(plainTooltip(name));
            swatch->setIcon(swatchIcon(color, isLiving ? name : QString()));
        }
        swatch->setChecked(m_brush.color() == color);
    }
    m_usual->setChecked(!m_brush.color());
    if (m_brush.color()) {
        m_chosen->setText(tr("Colour of %1").arg(names.of(*m_brush.color())));
    } else {
        m_chosen->setText(tr("Usual colour"));
    }
}

void ColorPicker::askForColor() {
    // If this picker is in a popup, the popup closes and may be deleted while the dialog is open. No member may be used
    // after that.
    Brush& brush = m_brush;
    QWidget* owner = this;
    if (window()->windowType() == Qt::Popup) {
        owner = window()->parentWidget();
    }
    if (const auto chosen = askColor(owner, brush.color().value_or(Color::RED))) {
        brush.setColor(chosen);
    }
}

}  // namespace gridworld::app
