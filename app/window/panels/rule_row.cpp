#include "window/panels/rule_row.h"

#include "session/edit_commands.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/live_fields.h"
#include "window/common/plain_text.h"
#include "window/common/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QToolButton>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace gridworld::app {
namespace {

constexpr int EDITOR_WIDTH = 135;

/// A control that ignores the mouse wheel, so that scrolling the panel past a rule doesn't change the rule.
template <class Control>
class WithoutWheel : public Control {
public:
    using Control::Control;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

std::vector<double> roundChances() {
    std::vector<double> chances;
    for (const int odds : {1000, 500, 300, 200, 150, 100, 75, 50, 40, 30, 25, 20, 15, 12}) {
        chances.push_back(1.0 / odds);
    }
    for (int percent = 10; percent < 100; percent += 5) {
        chances.push_back(percent / 100.0);
    }
    return chances;
}

std::vector<double> roundNumbers() {
    std::vector<double> numbers{0};
    for (int power = 0; power < 8; ++power) {
        for (const int digits : {10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90}) {
            const double number = digits * std::pow(10, power) / 100;
            numbers.insert(numbers.end(), {number, -number});
        }
    }
    return numbers;
}

QString explanationOf(const AnyParameter& parameter) {
    QString text = parameter.getDescription();
    if (parameter.getKind() != ParameterKind::Choice) {
        const Range range = parameter.getRange();
        text += QObject::tr(" From %1 to %2.").arg(parameter.format(range.minimum), parameter.format(range.maximum));
    }
    return text + QObject::tr("\nCommands and files call it %1.").arg(parameter.getName());
}

/// Whether the row's reset button would change anything.
bool isSet(const Parameters& values, const AnyParameter& parameter, std::optional<Color> side) {
    if (!side) {
        return values.getNumber(parameter) != parameter.getDefaultNumber();
    }
    return std::ranges::count(values.getOverrides(parameter), *side, &Parameters::Override::side) > 0;
}

}  // namespace

std::vector<double> sliderValuesOf(const AnyParameter& parameter) {
    const Range range = parameter.getRange();
    std::vector<double> values = isChance(parameter) ? roundChances() : roundNumbers();
    std::erase_if(values, [&](double value) {
        const bool isOutOfRange = value < range.minimum || value > range.maximum;
        const bool isFraction = value != std::round(value);
        return isOutOfRange || (parameter.getKind() == ParameterKind::Integer && isFraction);
    });
    values.insert(values.end(), {range.minimum, range.maximum, parameter.getDefaultNumber()});
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

RuleRow::RuleRow(Simulation& simulation, const AnyParameter& parameter)
    : m_simulation(simulation),
      m_parameter(parameter),
      m_label(plainLabel(labelOf(parameter, simulation.catalog()->registry()))),
      m_reset(iconButton(themedIcon(QStringLiteral("undo")), tr("Reset %1").arg(m_label->text()))) {
    setToolTip(plainTooltip(explanationOf(parameter)));
    m_label->setWordWrap(true);
    QWidget* editor = nullptr;
    if (parameter.getKind() == ParameterKind::Choice) {
        editor = makeChoiceBox();
    } else {
        editor = makeNumberEditor();
    }
    editor->setFixedWidth(EDITOR_WIDTH);
    QSizePolicy keepsItsPlace = m_reset->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsItsPlace);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 2, 0, 2);
    grid->setSpacing(2);
    grid->addWidget(m_label, 0, 0);
    grid->addWidget(editor, 0, 1);
    grid->addWidget(m_reset, 0, 2);
    grid->setColumnStretch(0, 1);
    connect(m_reset, &QToolButton::clicked, this, [this] {
        m_problem.clear();
        m_simulation.send(SetRule{m_parameter, m_side, std::nullopt});
    });
}

QWidget* RuleRow::makeChoiceBox() {
    auto* box = new WithoutWheel<QComboBox>;
    box->setAccessibleName(m_label->text());
    box->addItems(m_parameter.getChoices());
    connect(box, &QComboBox::textActivated, this, &RuleRow::commit);
    m_showValue = [this, box](double number) { box->setCurrentText(m_parameter.format(number)); };
    return box;
}

QWidget* RuleRow::makeNumberEditor() {
    const std::vector<double> values = sliderValuesOf(m_parameter);
    auto* field = new QLineEdit;
    field->setAccessibleName(m_label->text());
    field->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("1 in 0000")));
    onEdited(*field, [this](const QString& text) { commit(text); });

    auto* slider = new WithoutWheel<QSlider>(Qt::Horizontal);
    slider->setAccessibleName(tr("Slider for %1").arg(m_label->text()));
    slider->setRange(0, static_cast<int>(values.size()) - 1);
    slider->setPageStep(1);
    slider->setTracking(false);  // A whole drag is one edit.
    connect(slider, &QSlider::sliderMoved, this,
            [=, this](int notch) { field->setText(plainValueOf(m_parameter, values[notch])); });
    connect(slider, &QSlider::valueChanged, this, [=, this](int notch) { commit(m_parameter.format(values[notch])); });

    m_showValue = [=, this](double number) {
        markInvalid(*field, !m_problem.isEmpty());
        if (!slider->isSliderDown()) {
            const QSignalBlocker blocker(slider);
            slider->setValue(static_cast<int>(std::ranges::lower_bound(values, number) - values.begin()));
            showLiveText(*field, plainValueOf(m_parameter, number));
        }
    };
    auto* editor = new QWidget;
    auto* row = new QHBoxLayout(editor);
    row->setContentsMargins({});
    row->addWidget(slider);
    row->addWidget(field);
    return editor;
}

void RuleRow::commit(const QString& text) {
    try {
        m_simulation.send(SetRule{m_parameter, m_side, m_parameter.parse(text)});
        m_problem.clear();

    } catch (const Error& error) {
        m_problem = tr("Not changed: %1.").arg(error.getMessage().replace(m_parameter.getName(), tr("it")));
        emit refused();
    }
    refresh(m_side);
}

void RuleRow::refresh(std::optional<Color> side) {
    const Status& status = m_simulation.status();
    if (m_world != status.revision.world || m_side != side) {
        m_problem.clear();
    }
    m_world = status.revision.world;
    m_side = side;
    const bool isChanged = isSet(status.parameters, m_parameter, side);
    // Bold text could wrap differently, and move the rows below.
    // The colour of links is too dim in some dark themes.
    m_label->setForegroundRole(isChanged && !isDark(m_label->palette()) ? QPalette::Link : QPalette::WindowText);
    m_reset->setVisible(isChanged);
    setEnabled(!side || m_parameter.getScope() == ParameterScope::Side);
    m_showValue(status.parameters.getNumber(m_parameter, side));
}

QString RuleRow::note() const {
    if (!m_problem.isEmpty()) {
        return tr("%1. %2").arg(m_label->text(), m_problem);
    }
    const Status& status = m_simulation.status();
    QStringList overrides;
    for (const auto& [side, number] : status.parameters.getOverrides(m_parameter)) {
        overrides.append(tr("%1 has %2").arg(status.names.of(side), plainValueOf(m_parameter, number)));
    }
    if (overrides.isEmpty()) {
        return {};
    }
    return tr("%1: %2").arg(m_label->text(), overrides.join(QLatin1String("; ")));
}

bool RuleRow::matches(const QString& text) const {
    return std::ranges::any_of(QStringList{m_label->text(), m_parameter.getName(), m_parameter.getDescription()},
                               [&](const QString& own) { return own.contains(text, Qt::CaseInsensitive); });
}

}  // namespace gridworld::app
