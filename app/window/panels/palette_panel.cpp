#include "window/panels/palette_panel.h"

#include "window/common/controls.h"
#include "window/common/folding_section.h"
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

constexpr int COLUMNS = 5;
constexpr QSize PALETTE_ICON_SIZE{24, 24};

QLayout* toolButtons(const ToolSet& tools) {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (QAction* action : tools.actions()) {
        QToolButton* const button = iconButton({}, action->iconText());
        button->setDefaultAction(action);
        button->setIconSize(PALETTE_ICON_SIZE);
        grid->addWidget(button, grid->count() / COLUMNS, grid->count() % COLUMNS);
    }
    return grid;
}

/// An empty grid in a new widget.
QGridLayout* makeButtonGrid() {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setColumnStretch(COLUMNS, 1);
    return grid;
}

QToolButton* addChoiceButton(QGridLayout& grid, const QString& title, const QString& description) {
    QToolButton* const button = iconButton({}, title);
    button->setToolTip(plainTooltip((title + u'\n' + description).trimmed()));
    button->setIconSize(PALETTE_ICON_SIZE);
    button->setCheckable(true);
    grid.addWidget(button, grid.count() / COLUMNS, grid.count() % COLUMNS);
    return button;
}

QWidget* widthBox(Brush& brush) {
    auto* box = new QSpinBox;
    box->setRange(1, Brush::MAX_WIDTH);
    box->setPrefix(QObject::tr("Brush: "));
    box->setAccessibleName(QObject::tr("Brush size"));
    box->setToolTip(QObject::tr("How many cells across Place, Line and Erase are"));
    QObject::connect(box, &QSpinBox::valueChanged, &brush, &Brush::setWidth);
    return box;
}

}  // namespace

PalettePanel::PalettePanel(Simulation& simulation, ToolSet& tools, Brush& brush)
    : m_simulation(simulation),
      m_tools(tools),
      m_brush(brush),
      m_familyColumn(new QVBoxLayout),
      m_typeName(plainLabel()) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 4, 2, 4);
    column->addLayout(toolButtons(tools));
    column->addWidget(widthBox(brush));
    column->addSpacing(8);
    m_typeName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBold(*m_typeName);
    column->addWidget(m_typeName);
    m_familyColumn->setSpacing(0);
    column->addLayout(m_familyColumn);
    column->addSpacing(8);
    column->addWidget(new ColorPicker(simulation, brush, 7));
    column->addStretch();

    connect(&brush, &Brush::changed, this, &PalettePanel::showBrush);
    connect(&simulation, &Simulation::catalogChanged, this, &PalettePanel::listTypes);
    connect(&simulation, &Simulation::reported, this, &PalettePanel::onReport);
    listTypes();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(content->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width());
}

void PalettePanel::onReport() {
    const std::uint64_t world = m_simulation.status().revision.world;
    if (m_world != world) {
        m_world = world;
        if (!m_simulation.status().carriedOver) {
            m_brush.setType({});
        }
        listTypes();
    }
}

void PalettePanel::listTypes() {
    m_typeButtons.clear();
    m_groundButtons.clear();
    while (m_familyColumn->count() > 0) {
        delete m_familyColumn->itemAt(0)->widget();
    }
    const Catalog& catalog = *m_simulation.catalog();
    const QStringList& present = m_simulation.report()->overview->families;
    const std::vector<Catalog::Family> families = catalog.families(present);
    for (const Catalog::Family& family : families) {
        auto* section = new FoldingSection(titleOfFamily(family.name), makeTypeButtons(family));
        section->setOpen(present.isEmpty() || present.contains(family.name));
        m_familyColumn->addWidget(section);
    }
    auto* ground = new FoldingSection(tr("Ground"), makeGroundButtons());
    ground->setOpen(true);
    m_familyColumn->insertWidget(1, ground);
    if (catalog.find(m_brush.type()) == nullptr) {
        const std::vector<const Catalog::Entry*>& entries = families.front().entries;
        const auto stronghold = std::ranges::find_if(entries, &ActorType::isStronghold, &Catalog::Entry::type);
        const Catalog::Entry* proposed = entries.front();
        if (stronghold != entries.end()) {
            proposed = *stronghold;
        }
        m_brush.setType(proposed->type->getName());
    }
    showBrush();
}

QWidget* PalettePanel::makeTypeButtons(const Catalog::Family& family) {
    QGridLayout* const grid = makeButtonGrid();
    for (const Catalog::Entry* entry : family.entries) {
        const QString name = entry->type->getName();
        QToolButton* const button = addChoiceButton(*grid, entry->title, entry->type->getDescription());
        m_typeButtons[name] = button;
        connect(button, &QToolButton::clicked, this, [this, name] {
            m_brush.setType(name);
            m_tools.prepareToPlace();
            showBrush();
        });
    }
    return grid->parentWidget();
}

QWidget* PalettePanel::makeGroundButtons() {
    QGridLayout* const grid = makeButtonGrid();
    for (const GroundKind& kind : m_simulation.catalog()->registry().getGroundKinds()) {
        const QString& name = kind.getName();
        QToolButton* const button = addChoiceButton(*grid, titleOf(name), kind.getDescription());
        m_groundButtons[name] = button;
        button->setIcon(groundKindIcon(kind));
        connect(button, &QToolButton::clicked, this, [this, name] {
            m_brush.setGroundPaint({name});
            m_tools.prepareToPlace();
            showBrush();
        });
    }
    return grid->parentWidget();
}

void PalettePanel::showBrush() {
    for (const auto& [name, button] : m_groundButtons) {
        button->setChecked(m_brush.groundPaint() == GroundPaint{name});
        if (button->isChecked()) {
            m_typeName->setText(tr("Paint: %1").arg(titleOf(name)));
        }
    }
    for (const auto& [name, button] : m_typeButtons) {
        const Catalog::Entry* const entry = m_simulation.catalog()->find(name);
        if (entry == nullptr) {
            continue;
        }
        button->setIcon(spriteIcon(entry->appearance, entry->colorFor(m_brush.color())));
        button->setChecked(name == m_brush.type() && m_brush.placesActors());
        if (button->isChecked()) {
            m_typeName->setText(tr("Place: %1").arg(entry->title));
        }
    }
    if (const std::optional<LayerPaint>& paint = m_brush.layerPaint()) {
        m_typeName->setText(tr("Paint: %1").arg(titleOf(paint->layer)));
    }
}

}  // namespace gridworld::app
