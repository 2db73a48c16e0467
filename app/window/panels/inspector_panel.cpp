#include "window/panels/inspector_panel.h"

#include "session/edit_commands.h"
#include "window/common/controls.h"
#include "window/common/folding_section.h"
#include "window/common/icons.h"
#include "window/common/live_fields.h"
#include "window/common/plain_text.h"
#include "window/panels/actor_summary.h"
#include "window/panels/life_view.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gridworld::app {
namespace {

constexpr int METHOD_COLUMNS = 2;
constexpr std::size_t MAX_SIDE_CHOICES = 72;

QStringList layoutOf(const Inspection* actor) {
    if (actor == nullptr) {
        return {};
    }
    QStringList names{actor->type};
    std::ranges::transform(actor->fields, std::back_inserter(names), &Inspection::Field::name);
    return names;
}

/// The place of @p field among those of an actor: health and age, then its own properties, then those of every actor.
int rankOfField(const Inspection::Field& field, const Inspection& actor) {
    if (field.name.startsWith(u"health") || field.name == u"age") {
        return 0;
    }
    const bool isCommon =
        field.name == actor.fields.front().name || field.name == u"direction" || field.name == u"color";
    return isCommon ? 2 : 1;
}

}  // namespace

InspectorPanel::InspectorPanel(Simulation& simulation, MapView& view, CellMenu& menu)
    : m_simulation(simulation),
      m_view(view),
      m_menu(menu),
      m_life(new FoldingSection(tr("Recent life, and when to stop"), new LifeView(simulation, view))) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(&simulation, &Simulation::reported, this, &InspectorPanel::onReport);
    connect(&simulation, &Simulation::catalogChanged, this, [this] { m_layout.reset(); });
    onReport();
}

void InspectorPanel::onReport() {
    const Report& report = *m_simulation.report();
    const Inspection* actor = nullptr;
    QString absence;
    if (report.debugger.inspection) {
        actor = &*report.debugger.inspection;
    } else if (report.debugger.absence) {
        actor = &report.debugger.absence->lastSeen;
        absence = report.debugger.absence->reason;
    }
    if (m_layout != layoutOf(actor)) {
        m_layout = layoutOf(actor);
        rebuild(actor);
        if (actor == nullptr) {
            emit emptied();
        }
    }
    m_cellValues->setText(report.debugger.cellValues);
    m_cellValues->setVisible(!report.debugger.cellValues.isEmpty());
    if (actor != nullptr) {
        m_summary->showActor(*actor, absence);
        m_controls->setVisible(report.debugger.inspection.has_value());
        for (const Inspection::Field& field : actor->fields) {
            if (m_showField.contains(field.name)) {
                m_showField.at(field.name)(field.text);
            }
        }
        if (m_showSide) {
            m_showSide(actor->color);
        }
    }
}

int InspectorPanel::neededHeight() const {
    return std::max(widget()->heightForWidth(viewport()->width()), widget()->minimumSizeHint().height());
}

void InspectorPanel::rebuild(const Inspection* actor) {
    m_showField.clear();
    m_showSide = {};
    if (QWidget* old = widget()) {
        // Half-typed text was meant for the previous actor. It is discarded here, or losing the focus would commit it.
        for (QLineEdit* field : old->findChildren<QLineEdit*>()) {
            field->setModified(false);
        }
        takeWidget()->deleteLater();
    }
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(6, 2, 6, 2);
    column->setSpacing(3);
    m_cellValues = noteLabel();
    m_cellValues->setAccessibleName(tr("Layers of the cell"));
    if (actor != nullptr) {
        m_summary = new ActorSummary(m_simulation, m_view);
        m_controls = makeControls(*actor);
        column->addWidget(m_summary);
        column->addWidget(m_controls);
        column->addWidget(m_life);
        column->addWidget(m_cellValues);
    } else {
        column->addWidget(m_cellValues);
        column->addWidget(
            noteLabel(tr("Click an actor to see who it is, change its properties and call its methods.")));
        m_life->setParent(content);
    }
    m_life->setVisible(actor != nullptr);
    column->addStretch();
    setWidget(content);
}

QWidget* InspectorPanel::makeControls(const Inspection& actor) {
    const Catalog::Entry* const entry = m_simulation.catalog()->find(actor.type);
    const bool hasFixedColor = entry != nullptr && entry->hasFixedColor;
    const bool choosesSide = actor.holdsSide && !hasFixedColor;
    std::vector<Inspection::Field> main;
    std::vector<Inspection::Field> internals;
    for (const Inspection::Field& field : actor.fields) {
        const bool isColor = field.name == u"color";
        if (field.isInternal || (isColor && choosesSide)) {
            internals.push_back(field);
        } else if (!isColor || !hasFixedColor) {
            main.push_back(field);
        }
    }
    std::ranges::stable_sort(main, {}, [&](const Inspection::Field& field) { return rankOfField(field, actor); });

    auto* controls = new QWidget;
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins({});
    column->setSpacing(3);
    QWidget* const form = makeForm(main);
    if (choosesSide) {
        addSideChoice(*static_cast<QFormLayout*>(form->layout()));
    }
    column->addWidget(form);
    column->addLayout(makeMethodButtons(actor));
    if (!internals.empty()) {
        column->addWidget(new FoldingSection(tr("Internals"), makeForm(internals)));
    }
    return controls;
}

QWidget* InspectorPanel::makeForm(const std::vector<Inspection::Field>& fields) {
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    form->setVerticalSpacing(0);
    for (const Inspection::Field& field : fields) {
        addField(*form, field);
    }
    return form->parentWidget();
}

void InspectorPanel::addSideChoice(QFormLayout& form) {
    auto* box = new QComboBox;
    box->setAccessibleName(tr("side"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form.addRow(box->accessibleName(), box);
    connect(box, &QComboBox::activated, this,
            [this, box] { commit(QStringLiteral("color"), box->currentData().toString()); });

    m_showSide = [this, box, listed = std::shared_ptr<const Overview>()](Color own) mutable {
        const bool isUpToDate = listed == m_simulation.report()->overview && box->currentData() == own.toString();
        if (isUpToDate || box->view()->isVisible()) {
            return;
        }
        listed = m_simulation.report()->overview;
        std::vector<Color> sides = listed->livingSides(MAX_SIDE_CHOICES);
        if (std::ranges::count(sides, own) == 0) {
            sides.push_back(own);
        }
        box->clear();
        for (const Color side : sides) {
            box->addItem(swatchIcon(side), listed->names.of(side), side.toString());
        }
        box->setCurrentIndex(box->findData(own.toString()));
    };
}

QLayout* InspectorPanel::makeMethodButtons(const Inspection& actor) {
    auto* grid = new QGridLayout;
    grid->setSpacing(1);
    for (const QMetaMethod& method : actor.methods) {
        const char* const brackets = method.parameterCount() > 0 ? "(…)" : "()";
        auto* button = new QPushButton(QString::fromUtf8(method.name() + brackets));
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        button->setFont(small);
        button->setFixedHeight(button->fontMetrics().height() + 7);
        button->setAccessibleName(callText(method));
        button->setToolTip(plainTooltip(callText(method)));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / METHOD_COLUMNS, grid->count() % METHOD_COLUMNS);
        connect(button, &QPushButton::clicked, this, [this, method] {
            if (const std::optional<Inspection>& selected = m_simulation.report()->debugger.inspection) {
                m_view.setFocus();
                m_menu.call(method, selected->cell);
            }
        });
    }
    return grid;
}

void InspectorPanel::addField(QFormLayout& form, const Inspection::Field& field) {
    const auto commitText = [this, name = field.name](const QString& text) { commit(name, text); };
    if (field.editable && !field.choices.isEmpty()) {
        auto* box = new QComboBox;
        box->addItems(field.choices);
        box->setAccessibleName(field.name);
        connect(box, &QComboBox::textActivated, this, commitText);
        m_showField.emplace(field.name, [box](const QString& text) { box->setCurrentText(text); });
        form.addRow(field.name, box);
        return;
    }
    auto* line = new QLineEdit;
    line->setAccessibleName(field.name);
    line->setReadOnly(!field.editable);
    line->setFrame(field.editable);
    if (!field.editable) {
        QPalette flat;
        flat.setColor(QPalette::Base, Qt::transparent);
        line->setPalette(flat);
        line->setToolTip(tr("This property can't be changed."));
    }
    onEdited(*line, commitText);
    form.addRow(field.name, line);
    if (field.kind != host::ValueKind::Color || !field.editable) {
        m_showField.emplace(field.name, [line](const QString& text) { showLiveText(*line, text); });
        return;
    }
    QAction* const swatch = line->addAction(QIcon(), QLineEdit::TrailingPosition);
    swatch->setText(tr("Choose a colour"));
    connect(swatch, &QAction::triggered, this, [this, line, commitText] {
        if (const auto chosen = askColor(this, Color::parse(line->text()).value_or(Color()))) {
            commitText(chosen->toString());
        }
    });
    m_showField.emplace(field.name, [line, swatch](const QString& text) {
        showLiveText(*line, text);
        swatch->setIcon(swatchIcon(Color::parse(text).value_or(Color())));
    });
}

void InspectorPanel::commit(const QString& name, const QString& text) {
    m_simulation.send(SetField{name, text});
}

}  // namespace gridworld::app
