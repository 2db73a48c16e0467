#include "window/panels/palette_panel.h"

#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/map/color_picker.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr int COLUMNS = 4;
constexpr QSize ICON_SIZE{24, 24};

QLayout* toolButtons(const ToolSet& tools) {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (QAction* action : tools.actions()) {
        QToolButton* const button = iconButton({}, action->iconText());
        button->setDefaultAction(action);
        button->setIconSize(ICON_SIZE);
        grid->addWidget(button, grid->count() / COLUMNS, grid->count() % COLUMNS);
    }
    return grid;
}

QWidget* widthBox(Brush& brush) {
    auto* box = new QSpinBox;
    box->setRange(1, Brush::MAX_WIDTH);
    box->setPrefix(QObject::tr("Brush: "));
    box->setAccessibleName(QObject::tr("Brush size"));
    box->setToolTip(QObject::tr("How many cells across Paint and Erase are"));
    QObject::connect(box, &QSpinBox::valueChanged, &brush, &Brush::setWidth);
    return box;
}

}  // namespace

PalettePanel::PalettePanel(Simulation& simulation, ToolSet& tools, Brush& brush)
    : m_simulation(simulation), m_tools(tools), m_brush(brush), m_typeGrid(new QGridLayout), m_typeName(plainLabel()) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 4, 2, 4);
    column->addLayout(toolButtons(tools));
    column->addWidget(widthBox(brush));
    column->addSpacing(8);
    m_typeName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column->addWidget(m_typeName);
    m_typeGrid->setSpacing(0);
    column->addLayout(m_typeGrid);
    column->addSpacing(8);
    column->addWidget(plainLabel(tr("Colour")));
    column->addWidget(new ColorPicker(simulation, brush, {.columns = 6, .minRows = 3, .maxRows = 12}));
    column->addStretch();

    connect(&brush, &Brush::changed, this, &PalettePanel::showBrush);
    connect(&simulation, &Simulation::catalogChanged, this, &PalettePanel::listTypes);
    listTypes();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(content->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width());
}

void PalettePanel::listTypes() {
    qDeleteAll(std::exchange(m_typeButtons, {}));
    const Catalog& catalog = *m_simulation.catalog();
    for (const Catalog::Entry& entry : catalog.entries()) {
        const QString name = entry.type->getName();
        const int index = static_cast<int>(m_typeButtons.size());
        QToolButton* const button = m_typeButtons.emplace_back(iconButton({}, name));
        button->setToolTip(plainTooltip((name + u'\n' + entry.type->getDescription()).trimmed()));
        button->setIconSize(ICON_SIZE);
        button->setCheckable(true);
        m_typeGrid->addWidget(button, index / COLUMNS, index % COLUMNS);
        connect(button, &QToolButton::clicked, this, [this, name] {
            m_brush.setType(name);
            m_tools.prepareToPlace();
            showBrush();
        });
    }
    if (catalog.find(m_brush.type()) == nullptr) {
        const auto stronghold = std::ranges::find_if(catalog.registry().getTypes(), &ActorType::isStronghold);
        m_brush.setType(
            (stronghold != catalog.registry().getTypes().end() ? *stronghold : catalog.registry().getTypes().back())
                .getName());
    }
    showBrush();
}

void PalettePanel::showBrush() {
    const std::vector<Catalog::Entry>& entries = m_simulation.catalog()->entries();
    for (std::size_t index = 0; index < m_typeButtons.size(); ++index) {
        const Catalog::Entry& entry = entries[index];
        m_typeButtons[index]->setIcon(spriteIcon(entry.appearance, entry.colorFor(m_brush.color())));
        m_typeButtons[index]->setChecked(entry.type->getName() == m_brush.type());
    }
    m_typeName->setText(m_brush.type());
}

}  // namespace gridworld::app
