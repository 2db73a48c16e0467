#include "window/panels/rules_panel.h"

#include "recipe/setting.h"
#include "recipe/world_recipe.h"
#include "session/edit_commands.h"
#include "session/world_commands.h"
#include "window/common/folding_section.h"
#include "window/common/icons.h"
#include "window/common/live_fields.h"
#include "window/common/plain_text.h"
#include "window/common/task_waiting.h"
#include "window/document/document.h"
#include "window/panels/rule_row.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace gridworld::app {

RulesPanel::RulesPanel(Simulation& simulation, const Document& document)
    : m_simulation(simulation),
      m_document(document),
      m_sides(new QComboBox),
      m_filter(new QLineEdit),
      m_midRunNotice(makeMidRunNotice()),
      m_notes(noteLabel()),
      m_scroller(new QScrollArea) {
    m_sides->setAccessibleName(tr("Whose rules"));
    m_sides->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sides->addItem(tr("For all sides"));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    onEdited(*m_filter, [](const QString& /*text*/) {});
    m_scroller->setWidgetResizable(true);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* top = new QHBoxLayout;
    top->addWidget(m_sides, 1);
    top->addWidget(m_filter, 1);
    top->addWidget(makeRuleSetButton());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 4, 0);
    column->addLayout(top);
    column->addWidget(m_scroller, 1);
    // Whatever comes and goes is under the rows, so that none of them moves.
    column->addWidget(m_notes);
    column->addWidget(m_midRunNotice);
    m_notes->setAccessibleName(tr("Notes on the rules"));
    m_notes->setAlignment(Qt::AlignTop);
    m_notes->setMaximumHeight(4 * m_notes->fontMetrics().lineSpacing());

    connect(m_filter, &QLineEdit::textChanged, this, &RulesPanel::applyFilter);
    connect(m_sides, &QComboBox::activated, this, &RulesPanel::refresh);
    connect(&simulation, &Simulation::reported, this, &RulesPanel::refresh);
    connect(&simulation, &Simulation::catalogChanged, this, &RulesPanel::listParameters);
    listParameters();
}

void RulesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

std::optional<Color> RulesPanel::side() const {
    if (m_sides->currentIndex() <= 0) {
        return std::nullopt;
    }
    return m_listedSides[m_sides->currentIndex() - 1];
}

QWidget* RulesPanel::makeRuleSetButton() {
    auto* button = new QPushButton(tr("Reset"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        menu->addAction(tr("Everything, overrides too"), this, [this] { m_simulation.send(UseRuleSet{}); });
        for (const QString& name : ruleSetNames(m_simulation.catalog()->registry())) {
            menu->addAction(tr("To the %1 rules").arg(name), this,
                            [this, name] { m_simulation.send(UseRuleSet{name}); });
        }
    });
    return button;
}

QWidget* RulesPanel::makeMidRunNotice() {
    auto* apply = new QPushButton(tr("Apply from the start"));
    apply->setToolTip(tr("Go back to the start, and keep the rules as they are now"));
    connect(apply, &QPushButton::clicked, this, [this] {
        m_simulation.stop();
        m_simulation.send(ApplyRulesFromStart{});
    });
    auto* notice = new QWidget;
    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(noteLabel(tr("The run began with other rules.")), 1);
    row->addWidget(apply);
    return notice;
}

QWidget* RulesPanel::makeSetUpButton() {
    auto* button = new QPushButton(tr("Set up again"));
    button->setToolTip(tr("Some of these rules are read only when the scenario is set up. Undo brings this run back."));
    connect(button, &QPushButton::clicked, this, [this] {
        if (const std::optional<WorldRecipe>& recipe = m_document.origin().recipe) {
            m_simulation.stop();
            const auto reply = m_simulation.send(SetUpAgain{*recipe});
            waitAndShowOutcome(window(), {tr("Setting up…"), tr("The world was not set up again.")}, *reply.state());
        }
    });
    connect(&m_document, &Document::replaced, button,
            [this, button] { button->setEnabled(m_document.scenario() != nullptr); });
    button->setEnabled(m_document.scenario() != nullptr);
    return button;
}

void RulesPanel::listParameters() {
    m_sections.clear();
    m_families = m_simulation.report()->overview->families;
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(2, 2, 2, 2);
    QStringList families;
    for (const Catalog::Family& family : m_simulation.catalog()->families(m_families)) {
        families << family.name;
    }
    // A family may have parameters and no types.
    const Registry& registry = m_simulation.catalog()->registry();
    for (const ParameterEntry& parameter : registry.getParameters()) {
        families << parameter.getFamily();
    }
    families.removeDuplicates();
    for (const QString& family : families) {
        addSection(*column, family);
    }
    // The room at the end lets the list stay where it is when a note under it goes.
    column->addSpacing(4 * fontMetrics().lineSpacing());
    column->addStretch();
    m_scroller->setWidget(content);
    applyFilter();
    refresh();
}

void RulesPanel::addSection(QLayout& column, const QString& family) {
    const Registry& registry = m_simulation.catalog()->registry();
    std::vector<RuleRow*> rows;
    bool hasSetUpRule = false;
    for (const ParameterEntry& parameter : registry.getParameters()) {
        if (parameter.getFamily() == family) {
            rows.push_back(new RuleRow(m_simulation, parameter));
            connect(rows.back(), &RuleRow::refused, this, &RulesPanel::refresh, Qt::QueuedConnection);
            hasSetUpRule = hasSetUpRule || parameter.isForSetUpOnly;
        }
    }
    if (rows.empty()) {
        return;
    }
    auto* content = new QWidget;
    auto* list = new QVBoxLayout(content);
    list->setContentsMargins({});
    list->setSpacing(0);
    for (RuleRow* row : rows) {
        list->addWidget(row);
    }
    if (hasSetUpRule) {
        list->addWidget(makeSetUpButton(), 0, Qt::AlignRight);
    }
    m_sections.push_back({family, new FoldingSection(titleOfFamily(family), content), rows});
    column.addWidget(m_sections.back().widget);
}

void RulesPanel::applyFilter() {
    const QString text = m_filter->text().trimmed();
    for (const auto& [family, widget, rows] : m_sections) {
        bool hasMatch = false;
        for (RuleRow* row : rows) {
            row->setVisible(row->matches(text));
            hasMatch = hasMatch || row->matches(text);
        }
        widget->setVisible(hasMatch);
        widget->setOpen(!text.isEmpty() || m_families.contains(family));
    }
}

/// Fills the list of sides with the living ones, those that have overrides, and the one that is chosen now.
void RulesPanel::listSides() {
    const Catalog& catalog = *m_simulation.catalog();
    const std::optional<Color> chosen = side();
    std::vector<Color> sides = m_simulation.report()->overview->livingSides();
    if (chosen) {
        sides.push_back(*chosen);
    }
    for (const AnyParameter& parameter : catalog.registry().getParameters()) {
        std::ranges::transform(m_simulation.status().parameters.getOverrides(parameter), std::back_inserter(sides),
                               &Parameters::Override::side);
    }
    std::ranges::sort(sides, std::greater());
    sides.erase(std::unique(sides.begin(), sides.end()), sides.end());
    const SideNames& names = m_simulation.status().names;
    if ((sides == m_listedSides && names == m_listedNames) || m_sides->view()->isVisible()) {
        return;
    }
    m_sides->model()->removeRows(1, m_sides->count() - 1);
    m_listedSides = std::move(sides);
    m_listedNames = names;
    for (const Color listed : m_listedSides) {
        m_sides->addItem(swatchIcon(listed), tr("%1 alone").arg(names.of(listed)));
        if (listed == chosen) {
            m_sides->setCurrentIndex(m_sides->count() - 1);
        }
    }
}

void RulesPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Status& status = m_simulation.status();
    const QStringList& families = m_simulation.report()->overview->families;
    const bool isNewWorld = m_world != status.revision.world;
    m_world = status.revision.world;
    if (isNewWorld && !status.carriedOver) {
        m_sides->setCurrentIndex(0);
    }
    const bool hasNewFamily =
        std::ranges::any_of(families, [this](const QString& name) { return !m_families.contains(name); });
    if (isNewWorld || hasNewFamily) {
        listParameters();
        return;
    }
    listSides();
    const Registry& registry = m_simulation.catalog()->registry();
    m_midRunNotice->setVisible(settingsOf(status.parameters, registry) != settingsOf(status.startParameters, registry));
    QStringList notes;
    for (const Section& section : m_sections) {
        for (RuleRow* row : section.rows) {
            row->refresh(side());
            notes << row->note();
        }
    }
    notes.removeAll(QString());
    m_notes->setText(notes.join(u'\n'));
    m_notes->setToolTip(plainTooltip(m_notes->text()));
    m_notes->setVisible(!notes.isEmpty());
}

}  // namespace gridworld::app
