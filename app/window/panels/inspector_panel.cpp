#include "window/panels/inspector_panel.h"

#include "session/edit_commands.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/live_fields.h"
#include "window/common/plain_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gridworld::app {
namespace {

constexpr QSize PORTRAIT_SIZE{36, 36};

QStringList layoutOf(const std::optional<Inspection>& actor) {
    if (!actor) {
        return {};
    }
    QStringList names{actor->type};
    std::ranges::transform(actor->fields, std::back_inserter(names), &Inspection::Field::name);
    return names;
}

}  // namespace

InspectorPanel::InspectorPanel(Simulation& simulation, CellMenu& menu) : m_simulation(simulation), m_menu(menu) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(&simulation, &Simulation::reported, this, &InspectorPanel::onReport);
    connect(&simulation, &Simulation::catalogChanged, this, [this] { m_layout.reset(); });
    onReport();
}

void InspectorPanel::onReport() {
    const std::optional<Inspection>& actor = m_simulation.report()->inspection;
    if (m_layout != layoutOf(actor)) {
        m_layout = layoutOf(actor);
        rebuild(actor);
    }
    if (actor) {
        m_portrait->setPixmap(spriteIcon(actor->appearance, actor->color).pixmap(PORTRAIT_SIZE, devicePixelRatio()));
        for (std::size_t index = 0; index < actor->fields.size(); ++index) {
            m_showField[index](actor->fields[index].text);
        }
    }
}

void InspectorPanel::rebuild(const std::optional<Inspection>& actor) {
    m_showField.clear();
    if (QWidget* old = widget()) {
        // Half-typed text was meant for the previous actor. It is discarded here, or losing the focus would commit it.
        for (QLineEdit* field : old->findChildren<QLineEdit*>()) {
            field->setModified(false);
        }
        takeWidget()->deleteLater();
    }
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setVerticalSpacing(3);
    if (actor) {
        addHeading(*form, *actor);
        for (const Inspection::Field& field : actor->fields) {
            addField(*form, field);
        }
    } else {
        form->addRow(
            noteLabel(tr("Click an actor to see and change its properties. Right-click it to call its methods.")));
    }
    setWidget(content);
}

void InspectorPanel::addHeading(QFormLayout& form, const Inspection& actor) {
    m_portrait = new QLabel;
    QLabel* const type = plainLabel(actor.type);
    QFont bold = type->font();
    bold.setBold(true);
    type->setFont(bold);
    auto* methods = new QPushButton(tr("Methods…"));
    connect(methods, &QPushButton::clicked, this,
            [this, methods] { m_menu.openForSelected(methods->mapToGlobal(methods->rect().bottomLeft())); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_portrait);
    row->addWidget(type, 1);
    row->addWidget(methods);
    form.addRow(row);
}

void InspectorPanel::addField(QFormLayout& form, const Inspection::Field& field) {
    const auto commitText = [this, name = field.name](const QString& text) { commit(name, text); };
    if (field.editable && !field.choices.isEmpty()) {
        auto* box = new QComboBox;
        box->addItems(field.choices);
        box->setAccessibleName(field.name);
        connect(box, &QComboBox::textActivated, this, commitText);
        m_showField.emplace_back([box](const QString& text) { box->setCurrentText(text); });
        form.addRow(field.name, box);
        return;
    }
    auto* line = new QLineEdit;
    line->setAccessibleName(field.name);
    line->setReadOnly(!field.editable);
    line->setFrame(field.editable);
    onEdited(*line, commitText);
    form.addRow(field.name, line);
    if (field.kind != detail::ValueKind::Color || !field.editable) {
        m_showField.emplace_back([line](const QString& text) { showLiveText(*line, text); });
        return;
    }
    QAction* const swatch = line->addAction(QIcon(), QLineEdit::TrailingPosition);
    swatch->setText(tr("Choose a colour"));
    connect(swatch, &QAction::triggered, this, [this, line, commitText] {
        if (const auto chosen = askColor(this, Color::parse(line->text()).value_or(Color()))) {
            commitText(chosen->toString());
        }
    });
    m_showField.emplace_back([line, swatch](const QString& text) {
        showLiveText(*line, text);
        swatch->setIcon(swatchIcon(Color::parse(text).value_or(Color())));
    });
}

void InspectorPanel::commit(const QString& name, const QString& text) {
    m_simulation.send(SetField{name, text});
}

}  // namespace gridworld::app
