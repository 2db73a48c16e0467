#include "window/panels/palette_panel.h"

#include "window/common/controls.h"
#include "window/common/folding_section.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/map/color_picker.h"
#include "window/map/place_menu.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr int COLUMNS = 6;
constexpr QSize PALETTE_ICON_SIZE{22, 22};
constexpr QSize PALETTE_BUTTON_SIZE{26, 28};
constexpr int PALETTE_WIDTH = (COLUMNS * PALETTE_BUTTON_SIZE.width()) + 4;

QLayout* toolButtons(const ToolSet& tools) {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->setColumnStretch(COLUMNS, 1);
    for (QAction* action : tools.actions()) {
        if (action == tools.foundAction()) {
            continue;
        }
        QToolButton* const button = iconButton({}, action->iconText());
        button->setDefaultAction(action);
        button->setIconSize({18, 18});
        button->setFixedSize(PALETTE_BUTTON_SIZE);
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
    button->setFixedSize(PALETTE_BUTTON_SIZE);
    button->setCheckable(true);
    grid.addWidget(button, grid.count() / COLUMNS, grid.count() % COLUMNS);
    return button;
}

void addHeading(QLayout& column, const QString& title) {
    QLabel* const heading = noteLabel(title);
    heading->setContentsMargins(2, 6, 0, 0);
    column.addWidget(heading);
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
      m_typeName(plainLabel()),
      m_colorName(plainLabel()),
      m_automatic(textButton(tr("Automatic"),
                             tr("A unit joins the side whose land it is on. Others have their usual colour."))),
      m_found(iconButton({}, tools.foundAction()->iconText())),
      m_colorChoice(makeColorChoice()) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(3, 4, 0, 4);
    column->addLayout(toolButtons(tools));
    column->addWidget(widthBox(brush));
    m_found->setDefaultAction(tools.foundAction());
    m_found->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_found->setAutoRaise(false);
    m_found->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    column->addWidget(m_found);
    m_typeName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBold(*m_typeName);
    column->addWidget(m_typeName);
    m_familyColumn->setSpacing(0);
    column->addLayout(m_familyColumn);
    column->addWidget(m_colorChoice);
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
    setMinimumWidth(PALETTE_WIDTH);
    // The scroll bar must not cover the last column of buttons.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*least*/, int greatest) {
        const int barWidth = greatest > 0 ? verticalScrollBar()->sizeHint().width() : 0;
        setMinimumWidth(PALETTE_WIDTH + barWidth);
    });
}

QWidget* PalettePanel::makeColorChoice() {
    QToolButton* const other = textButton(tr("Other…"), tr("Choose another colour"));
    m_automatic->setCheckable(true);
    m_colorName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBold(*m_colorName);
    connect(m_automatic, &QToolButton::clicked, this, [this] {
        m_brush.setColor(std::nullopt);
        showColor();
    });
    connect(other, &QToolButton::clicked, this, [this] {
        if (const auto chosen = askColor(this, m_brush.color().value_or(Color::RED))) {
            m_brush.setColor(chosen);
        }
    });

    auto* choice = new QWidget;
    auto* grid = new QGridLayout(choice);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_colorName, 0, 0, 1, 2);
    grid->addWidget(m_automatic, 1, 0);
    grid->addWidget(other, 1, 1);
    grid->addWidget(new ColorPicker(m_simulation, m_brush, 7), 2, 0, 1, 2);
    return choice;
}

void PalettePanel::onReport() {
    const Status& status = m_simulation.status();
    const bool isNewWorld = m_world != status.revision.world;
    m_world = status.revision.world;
    if (isNewWorld && !status.carriedOver) {
        m_families.clear();
        m_brush.setType({});
        m_brush.setColor(std::nullopt);
    }
    const auto isNew = [this](const QString& family) { return !m_families.contains(family); };
    const bool hasNewFamily = std::ranges::any_of(m_simulation.report()->overview->families, isNew);
    if (isNewWorld || (hasNewFamily && !underMouse())) {
        listTypes();
    }
    showColor();
}

void PalettePanel::listTypes() {
    m_typeButtons.clear();
    m_groundButtons.clear();
    while (m_familyColumn->count() > 0) {
        delete m_familyColumn->itemAt(0)->widget();
    }

    m_families << m_simulation.report()->overview->families;
    m_families.removeDuplicates();
    const Catalog::FamilyLists families = m_simulation.catalog()->familiesToOffer(m_families);
    for (const Catalog::Family& family : families.shown) {
        addHeading(*m_familyColumn, titleOfFamily(family.name));
        m_familyColumn->addWidget(makeTypeButtons(family));
    }
    addHeading(*m_familyColumn, tr("Ground"));
    m_familyColumn->addWidget(makeGroundButtons());

    auto* more = new QVBoxLayout(new QWidget);
    more->setContentsMargins({});
    more->setSpacing(0);
    for (const Catalog::Family& family : families.more) {
        addHeading(*more, titleOfFamily(family.name));
        more->addWidget(makeTypeButtons(family));
    }
    m_familyColumn->addWidget(new FoldingSection(tr("More"), more->parentWidget()));

    const bool hasStronghold = strongholdToOffer(m_simulation) != nullptr;
    if (!hasStronghold && m_tools.foundAction()->isChecked()) {
        m_tools.actions().first()->trigger();
    }
    m_tools.foundAction()->setEnabled(hasStronghold);
    m_found->setVisible(hasStronghold);
    proposeType(families);
    showBrush();
}

void PalettePanel::proposeType(const Catalog::FamilyLists& families) {
    if (m_simulation.catalog()->find(m_brush.type()) != nullptr) {
        return;
    }
    const Catalog::Family& first = families.shown.empty() ? families.more.front() : families.shown.front();
    m_brush.setType(first.entries.front()->type->getName());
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
    showColor();
}

void PalettePanel::showColor() {
    const Catalog::Entry* const entry = m_simulation.catalog()->find(m_brush.type());
    m_colorChoice->setVisible(m_brush.placesActors() && entry != nullptr && !entry->hasFixedColor);
    m_automatic->setChecked(!m_brush.color());
    if (entry == nullptr || !entry->holdsSide) {
        m_colorName->setText(tr("Colour"));
    } else if (m_brush.color()) {
        m_colorName->setText(tr("Side: %1").arg(m_simulation.status().names.of(*m_brush.color())));
    } else {
        m_colorName->setText(tr("Side"));
    }
}

}  // namespace gridworld::app
