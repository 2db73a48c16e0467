#include "window/panels/rules_panel.h"

#include "session/edit_commands.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/live_fields.h"
#include "window/common/plain_text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <QWheelEvent>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr int EDITOR_WIDTH = 92;

/// A combo box that ignores the mouse wheel, so that scrolling the panel past a rule doesn't change the rule.
class NoWheelComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString explanationOf(const AnyParameter& parameter) {
    if (parameter.getKind() == ParameterKind::Choice) {
        return parameter.getDescription();
    }
    const Range range = parameter.getRange();
    return QObject::tr("%1 From %2 to %3.")
        .arg(parameter.getDescription(), parameter.format(range.minimum), parameter.format(range.maximum));
}

/// Whether Reset would change anything.
bool isSet(const Parameters& values, const AnyParameter& parameter, std::optional<Color> side) {
    if (!side) {
        return values.getNumber(parameter) != parameter.getDefaultNumber();
    }
    return std::ranges::count(values.getOverrides(parameter), *side, &Parameters::Override::side) > 0;
}

QString overridesOf(const Parameters& values, const AnyParameter& parameter, const Catalog& catalog) {
    QStringList overrides;
    for (const auto& [side, number] : values.getOverrides(parameter)) {
        overrides.append(QObject::tr("%1 has %2").arg(catalog.sideName(side), parameter.format(number)));
    }
    return overrides.join(QLatin1String("; "));
}

}  // namespace

RulesPanel::RulesPanel(Simulation& simulation)
    : m_simulation(simulation), m_sides(new QComboBox), m_scroller(new QScrollArea) {
    m_sides->setAccessibleName(tr("Whose rules"));
    m_sides->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sides->addItem(tr("For all sides"));
    m_scroller->setWidgetResizable(true);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* top = new QHBoxLayout;
    top->addWidget(m_sides, 1);
    top->addWidget(makeRuleSetButton());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 4, 0);
    column->addLayout(top);
    column->addWidget(m_scroller);

    connect(m_sides, &QComboBox::activated, this, &RulesPanel::refresh);
    connect(&simulation, &Simulation::reported, this, &RulesPanel::refresh);
    connect(&simulation, &Simulation::catalogChanged, this, &RulesPanel::listParameters);
    listParameters();
}

void RulesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

std::optional<Color> RulesPanel::side() const {
    return m_sides->currentIndex() > 0 ? std::optional(m_listedSides[m_sides->currentIndex() - 1]) : std::nullopt;
}

QWidget* RulesPanel::makeRuleSetButton() {
    auto* button = new QPushButton(tr("Reset"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        menu->addAction(tr("Everything, overrides too"), this, [this] { m_simulation.send(UseRuleSet{}); });
        for (const QString& name : m_simulation.catalog()->registry().getRuleSetNames()) {
            menu->addAction(tr("To the %1 rules").arg(name), this,
                            [this, name] { m_simulation.send(UseRuleSet{name}); });
        }
    });
    return button;
}

void RulesPanel::listParameters() {
    m_refreshers.clear();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(1);
    for (const AnyParameter& parameter : m_simulation.catalog()->registry().getParameters()) {
        addParameter(*column, parameter);
    }
    column->addStretch();
    m_scroller->setWidget(content);
    refresh();
}

void RulesPanel::addParameter(QVBoxLayout& column, const AnyParameter& parameter) {
    QLabel* const name = plainLabel(parameter.getName());
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* const explanation = noteLabel(explanationOf(parameter));
    QLabel* const overrides = noteLabel();
    QWidget* const editor = makeEditor(parameter, [explanation, parameter](const QString& problem) {
        explanation->setText(problem.isEmpty() ? explanationOf(parameter) : tr("Not changed: %1.").arg(problem));
    });
    editor->setFixedWidth(EDITOR_WIDTH);
    editor->setAccessibleName(parameter.getName());
    editor->setAccessibleDescription(explanation->text());
    QToolButton* const reset = iconButton(themedIcon(QStringLiteral("undo")), tr("Reset %1").arg(parameter.getName()));
    connect(reset, &QToolButton::clicked, this, [this, parameter] {
        m_simulation.send(SetRule{parameter, side(), std::nullopt});
    });

    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(editor);
    row->addWidget(reset);
    column.addLayout(row);
    column.addWidget(explanation);
    column.addWidget(overrides);
    column.addSpacing(8);

    m_refreshers.emplace_back([=, this](const Parameters& values) {
        const bool changed = isSet(values, parameter, side());
        QFont font = name->font();
        font.setBold(changed);
        name->setFont(font);
        reset->setEnabled(changed);
        editor->setEnabled(!side() || parameter.getScope() == ParameterScope::Side);
        overrides->setText(overridesOf(values, parameter, *m_simulation.catalog()));
        overrides->setVisible(!overrides->text().isEmpty());
    });
}

QWidget* RulesPanel::makeEditor(const AnyParameter& parameter, const std::function<void(const QString&)>& showProblem) {
    const auto commit = [this, parameter, showProblem](const QString& text) {
        try {
            m_simulation.send(SetRule{parameter, side(), parameter.parse(text)});
            showProblem({});
        } catch (const Error& error) {
            showProblem(error.getMessage());
            refresh();
        }
    };
    const auto textOf = [this, parameter](const Parameters& values) {
        return parameter.format(values.getNumber(parameter, side()));
    };
    if (parameter.getKind() == ParameterKind::Choice) {
        auto* box = new NoWheelComboBox;
        box->addItems(parameter.getChoices());
        connect(box, &QComboBox::textActivated, this, commit);
        m_refreshers.emplace_back([box, textOf](const Parameters& values) { box->setCurrentText(textOf(values)); });
        return box;
    }
    auto* line = new QLineEdit;
    onEdited(*line, commit);
    m_refreshers.emplace_back([line, textOf](const Parameters& values) { showLiveText(*line, textOf(values)); });
    return line;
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
    if (sides == m_listedSides || m_sides->view()->isVisible()) {
        return;
    }
    m_sides->model()->removeRows(1, m_sides->count() - 1);
    m_listedSides = std::move(sides);
    for (const Color listed : m_listedSides) {
        m_sides->addItem(swatchIcon(listed), tr("%1 alone").arg(catalog.sideName(listed)));
        if (listed == chosen) {
            m_sides->setCurrentIndex(m_sides->count() - 1);
        }
    }
}

void RulesPanel::refresh() {
    if (isVisible()) {
        listSides();
        for (const auto& refresher : m_refreshers) {
            refresher(m_simulation.status().parameters);
        }
    }
}

}  // namespace gridworld::app
