#include "window/experiment/plan_form.h"

#include "core/measures.h"
#include "text/numbers.h"
#include "window/common/controls.h"
#include "window/common/file_dialogs.h"
#include "window/common/folding_section.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr int MAX_RUNS_OR_STEPS = 100'000'000;
constexpr int MAX_TIME_LIMIT = 9999;

/// Suggests values to try: every choice of a Choice parameter, and otherwise half the present value, that value and
/// twice it.
QString suggestedValues(const AnyParameter& parameter, const Parameters& rules) {
    QStringList values = parameter.getChoices();
    for (const double factor : {0.5, 1.0, 2.0}) {
        if (parameter.getKind() != ParameterKind::Choice) {
            const double value = std::clamp(rules.getNumber(parameter) * factor, parameter.getRange().minimum,
                                            parameter.getRange().maximum);
            if (parameter.getKind() == ParameterKind::Integer) {
                values.append(QString::number(qRound64(value)));
            } else {
                values.append(plainValueOf(parameter, value));
            }
        }
    }
    values.removeDuplicates();
    return values.join(QLatin1String(", "));
}

}  // namespace

PlanForm::PlanForm(CatalogPointer catalog, std::vector<Start> starts, std::shared_ptr<const Overview> overview,
                   Parameters rules)
    : m_catalog(std::move(catalog)),
      m_starts(std::move(starts)),
      m_overview(std::move(overview)),
      m_rules(std::move(rules)),
      m_sides(m_overview->livingSides()),
      m_start(new QComboBox),
      m_measure(new QComboBox),
      m_variationRows(new QVBoxLayout),
      m_runs(countBox(tr("Runs for each combination"), MAX_RUNS_OR_STEPS, 30)),
      m_steps(countBox(tr("Steps"), MAX_RUNS_OR_STEPS, m_sides.empty() ? 500 : 2000)),
      m_untilWon(new QCheckBox(m_sides.empty() ? tr("or until fi&nished") : tr("or until &won"))),
      m_timeLimit(new QSpinBox),
      m_seed(new QLineEdit(QString::number(Plan::DEFAULT_SEED))),
      m_out(new QLineEdit),
      m_details(new QFormLayout(new QWidget)) {
    for (const Start& start : m_starts) {
        m_start->addItem(start.description);
    }
    m_untilWon->setChecked(true);
    listParameters();
    listMeasures();
    m_timeLimit->setAccessibleName(tr("Time limit"));
    m_timeLimit->setToolTip(tr("A run that takes longer fails, as one with an endless act does."));
    m_timeLimit->setRange(0, MAX_TIME_LIMIT);
    m_timeLimit->setSpecialValueText(tr("No time limit"));
    m_timeLimit->setSuffix(tr(" s at most"));
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setMinimumWidth(40);
    auto* more = new QPushButton(tr("Vary &Another"));
    more->setAutoDefault(false);
    auto* counts = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_runs, plainLabel(tr("for each value, of")), m_steps,
                                                           plainLabel(tr("steps")), m_untilWon, m_timeLimit}) {
        counts->addWidget(widget);
    }
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Start &from"), m_start);
    auto* variations = new QHBoxLayout;
    variations->addLayout(m_variationRows, 1);
    variations->addWidget(more, 0, Qt::AlignBottom);
    form->addRow(tr("Vary"), variations);
    addVariation();
    proposeVariation();
    form->addRow(tr("&Measure"), m_measure);
    form->addRow(tr("Runs"), counts);
    m_details->setContentsMargins(16, 0, 0, 0);
    m_details->addRow(tr("Seed"), m_seed);
    addDetail(tr("Save rows to"), makeOutRow());
    form->addRow(new FoldingSection(tr("Seed, file and command"), m_details->parentWidget()));

    connect(more, &QPushButton::clicked, this, [this] {
        addVariation();
        proposeVariation();
    });
    connect(m_start, &QComboBox::currentIndexChanged, this, &PlanForm::changed);
    connect(m_measure, &QComboBox::currentIndexChanged, this, &PlanForm::changed);
    connect(m_runs, &QSpinBox::valueChanged, this, &PlanForm::changed);
    connect(m_steps, &QSpinBox::valueChanged, this, &PlanForm::changed);
    connect(m_timeLimit, &QSpinBox::valueChanged, this, &PlanForm::changed);
    connect(m_untilWon, &QCheckBox::toggled, this, &PlanForm::changed);
    connect(m_seed, &QLineEdit::textChanged, this, &PlanForm::changed);
    connect(m_out, &QLineEdit::textChanged, this, &PlanForm::changed);
}

void PlanForm::addDetail(const QString& title, QLayout* row) {
    m_details->addRow(title, row);
}

void PlanForm::addVariation() {
    const VariationRow row = m_variations.emplace_back(VariationRow{new QComboBox, new QComboBox, new QLineEdit});
    row.parameter->setAccessibleName(tr("Parameter"));
    row.side->setAccessibleName(tr("Side"));
    row.values->setAccessibleName(tr("Values"));
    row.values->setPlaceholderText(tr("a,b,c or from:to:step; empty to leave it alone"));
    const std::vector<AnyParameter>& parameters = m_parameters;
    for (const AnyParameter& parameter : parameters) {
        row.parameter->addItem(labelOf(parameter, m_catalog->registry()), parameter.getName());
    }
    row.side->addItem(tr("for all sides"));
    row.side->setHidden(m_sides.empty());
    for (const Color side : m_sides) {
        row.side->addItem(swatchIcon(side), tr("for %1 alone").arg(m_overview->names.of(side)));
    }
    const auto suggest = [this, row, &parameters](int index) {
        row.values->setText(suggestedValues(parameters[index], m_rules));
        row.parameter->setToolTip(plainTooltip(parameters[index].getDescription()));
    };

    connect(row.parameter, &QComboBox::currentIndexChanged, this, suggest);
    connect(row.parameter, &QComboBox::currentIndexChanged, this, &PlanForm::changed);
    connect(row.side, &QComboBox::currentIndexChanged, this, &PlanForm::changed);
    connect(row.values, &QLineEdit::textChanged, this, &PlanForm::changed);

    auto* line = new QHBoxLayout;
    line->addWidget(row.parameter);
    line->addWidget(row.side);
    line->addWidget(row.values, 1);
    m_variationRows->addLayout(line);
    if (m_variations.size() > 1) {
        setTabOrder(m_variations.end()[-2].values, row.parameter);
        setTabOrder(row.parameter, row.side);
        setTabOrder(row.side, row.values);
    }
    emit changed();
}

/// The rules of this world's families come first, then its size and densities, and then all other rules.
void PlanForm::listParameters() {
    const Registry& registry = m_catalog->registry();
    const auto isOfThisWorld = [this](const ParameterEntry& entry) {
        return entry.isSameAs(actingOrder) || m_overview->families.contains(entry.getFamily());
    };
    std::ranges::copy_if(registry.getParameters(), std::back_inserter(m_parameters), isOfThisWorld);
    for (const AnyParameter& parameter : setUpParameters(registry)) {
        const ActorType* const type = registry.findType(parameter.getName().section(u'.', 1));
        if (type == nullptr || m_overview->families.contains(type->getFamily())) {
            m_parameters.push_back(parameter);
        }
    }
    std::ranges::remove_copy_if(registry.getParameters(), std::back_inserter(m_parameters), isOfThisWorld);
}

void PlanForm::listMeasures() {
    if (!m_sides.empty()) {
        m_measure->addItem(tr("Who wins"));
    }
    for (const auto& [series, value] : m_overview->measures) {
        m_measure->addItem(titleOfMeasure(*series.measure), *series.measure);
    }
    if (m_sides.empty()) {
        m_measure->addItem(tr("Number of actors"));
    }
    for (const ActorType& type : m_catalog->registry().getTypes()) {
        if (m_overview->families.contains(type.getFamily())) {
            m_measure->addItem(tr("Number of %1").arg(pluralOf(titleOf(type.getName())).toLower()),
                               QString(host::COUNT_PREFIX + type.getName()));
        }
    }
}

/// Fills the last row with the first rule of this world's main family that isn't varied yet, for the leading side
/// alone. With no such rule, the row varies nothing.
void PlanForm::proposeVariation() {
    const Registry& registry = m_catalog->registry();
    const std::deque<ParameterEntry>& parameters = registry.getParameters();
    const auto proposed = std::ranges::find_if(parameters, [&](const ParameterEntry& parameter) {
        const bool isOfMainFamily =
            !m_overview->families.isEmpty() && parameter.getFamily() == m_overview->families.first();
        const bool suitsSides = m_sides.empty() || parameter.getScope() == ParameterScope::Side;
        const bool hasEffect = m_starts.front().recipe.file.isEmpty() || !parameter.isForSetUpOnly;
        const bool isVaried = std::ranges::any_of(m_variations, [&](const VariationRow& row) {
            return row.parameter->currentData() == parameter.getName() && !row.values->text().isEmpty();
        });
        return isOfMainFamily && suitsSides && hasEffect && !isVaried;
    });
    if (proposed == parameters.end()) {
        return;
    }
    const VariationRow& row = m_variations.back();
    row.parameter->setCurrentIndex(row.parameter->findData(proposed->getName()));
    row.values->setText(suggestedValues(*proposed, m_rules));
    if (!m_sides.empty()) {
        const auto leader = std::ranges::find(m_sides, m_overview->standings.front().side());
        row.side->setCurrentIndex(1 + static_cast<int>(leader - m_sides.begin()));
    }
}

QLayout* PlanForm::makeOutRow() {
    m_out->setAccessibleName(tr("File for the rows"));
    m_out->setPlaceholderText(tr("A CSV file, if you want one. The same experiment carries on where it stopped."));
    auto* browse = new QPushButton(tr("C&hoose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString path =
            askSavePath(this, tr("Save the Rows"), FileKind::csv(), QStringLiteral("runs"), IfItExists::Accept);
        if (!path.isEmpty()) {
            m_out->setText(path);
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_out);
    row->addWidget(browse);
    return row;
}

Plan PlanForm::plan() const {
    Plan plan{.world = m_starts[m_start->currentIndex()].recipe,
              .runs = m_runs->value(),
              .length = {m_steps->value(), m_untilWon->isChecked()}};
    if (m_timeLimit->value() > 0) {
        plan.length.timeLimit = Seconds(m_timeLimit->value());
    }
    if (m_measure->currentData().isValid()) {
        plan.measures << m_measure->currentData().toString();
    }
    plan.world.seed = host::parseUnsigned(m_seed->text());
    if (!plan.world.seed) {
        throw Error(tr("the seed must be a whole number, 0 or more"));
    }
    for (const auto& [parameter, side, values] : m_variations) {
        std::optional<Color> chosenSide;
        if (side->currentIndex() > 0) {
            chosenSide = m_sides[side->currentIndex() - 1];
        }
        const ParameterKey key{parameter->currentData().toString(), chosenSide};
        if (!values->text().trimmed().isEmpty()) {
            plan.variations.push_back(
                Variation::parse(QString(key.toString() + u'=' + values->text()), m_catalog->registry()));
            // The varied values take the place of the world's own.
            std::erase_if(plan.world.settings, [&](const Setting& setting) { return setting.key == key; });
        }
    }
    const Registry& registry = m_catalog->registry();
    plan.validate(registry);
    const QStringList idle = idleSetUpParameters(plan.recipeOf(1, registry), registry);
    if (!idle.isEmpty() && !plan.world.file.isEmpty()) {
        throw Error(tr("“%1” is read only when a scenario is set up, so start from one that is set up afresh")
                        .arg(labelOf(registry.getParameter(idle.first()), registry)));
    }
    return plan;
}

QString PlanForm::outPath() const {
    const QString typed = m_out->text().trimmed();
    if (typed.isEmpty()) {
        return {};
    }
    return QFileInfo(typed).absoluteFilePath();
}

}  // namespace gridworld::app
