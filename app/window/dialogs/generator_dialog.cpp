#include "window/dialogs/generator_dialog.h"

#include "core/exceptions.h"
#include "files/formats.h"
#include "recipe/world_recipe.h"
#include "session/queries.h"
#include "text/names.h"
#include "text/numbers.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/dialogs/amount_table.h"
#include "window/dialogs/ground_chooser.h"
#include "window/dialogs/rules_chooser.h"
#include "window/dialogs/world_preview.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

#include <cmath>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr QLatin1String GENERATOR_KEY("generator/choice");
constexpr QSize PREVIEW_SIZE{400, 240};
/// A larger grid is previewed by a smaller sample, so that the dialog keeps up with typing.
constexpr std::int64_t MAX_PREVIEW_CELLS = 100'000;

std::int64_t cellsOf(const GridShape& shape) {
    return std::int64_t{shape.getRows()} * shape.getCols();
}

QLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget, row->isEmpty() ? 1 : 0);
    }
    return row;
}

bool hasLayers(const QString& scenario, const Registry& registry) {
    const QString& family = registry.getScenario(scenario).getFamily();
    return std::ranges::any_of(registry.getLayers(), [&](const auto& layer) { return layer.getFamily() == family; });
}

}  // namespace

GeneratorDialog::GeneratorDialog(Simulation& simulation, const Scenario* scenario, QWidget* parent)
    : QDialog(parent),
      m_catalog(simulation.catalog()),
      m_present(simulation.status()),
      m_preset(new QComboBox),
      m_target(new QComboBox),
      m_rows(countBox(tr("Rows"), limits::MAX_CELLS)),
      m_cols(countBox(tr("Columns"), limits::MAX_CELLS)),
      m_kind(new QComboBox),
      m_ground(new GroundChooser(m_catalog->registry())),
      m_rules(new RulesChooser(m_catalog->registry(), m_present.parameters)),
      m_seed(new QLineEdit(QString::number(freshSeed()))),
      m_coloring(new QComboBox),
      m_empires(countBox(tr("Number of empires"), 10'000)),
      m_colorButton(iconButton(swatchIcon(m_fixedColor), tr("Choose the colour"))),
      m_amounts(new AmountTable(*m_catalog, simulation.report()->overview->families)),
      m_preview(plainLabel()),
      m_summary(plainLabel()) {
    setWindowTitle(tr("GridGenerator"));

    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setWordWrap(true);
    m_summary->setAccessibleName(tr("Summary"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(tr("Preview"));
    m_summary->setWordWrap(true);
    m_summary->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_generate = buttons->addButton(tr("&Generate"), QDialogButtonBox::AcceptRole);

    auto* grid = new QGridLayout(this);
    grid->addLayout(makeForm(), 0, 0);
    grid->addWidget(m_preview, 1, 0);
    grid->setColumnMinimumWidth(0, PREVIEW_SIZE.width());
    grid->setRowMinimumHeight(1, PREVIEW_SIZE.height() / 3);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_amounts, 0, 1, 2, 1);
    grid->addWidget(m_summary, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    m_generate->setDefault(true);  // This takes effect only once the button is in the dialog.

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connectFields();
    resizeWithinScreen(*this, {910, 650});

    if (cellsOf(m_present.shape) <= MAX_PREVIEW_CELLS && m_present.actors <= MAX_PREVIEW_CELLS) {
        simulation.send(CopyWorld{}).then(this, [this](const WorldCopy& copy) {
            m_presentWorld = copy.checkpoint.snapshot;
            validate();
        });
    }
    const Scenario* first = scenario;
    if (first == nullptr) {
        first = scenarioOf({}, m_catalog->registry());
    }
    int firstIndex = 0;
    if (first != nullptr) {
        firstIndex = m_preset->findData(first->name);
    }
    m_preset->setCurrentIndex(firstIndex);
    applyPreset();
    if (const QVariantMap saved = QSettings().value(GENERATOR_KEY).toMap(); !saved.isEmpty()) {
        restoreSettings(saved);
    }
}

void GeneratorDialog::connectFields() {
    connect(m_preset, &QComboBox::activated, this, &GeneratorDialog::applyPreset);
    connect(m_amounts, &AmountTable::edited, this, &GeneratorDialog::proposeTerrain);
    connect(m_rules, &QComboBox::activated, this, &GeneratorDialog::leavePreset);
    // A scenario can be set up on any land, but always has its own terrain.
    connect(m_ground, &GroundChooser::activated, this, [this] {
        if (preset() != nullptr && !m_ground->land() && m_ground->terrain() != preset()->terrain) {
            leavePreset();
        }
    });
    connect(m_coloring, &QComboBox::activated, this, &GeneratorDialog::leavePreset);
    connect(m_empires, &QSpinBox::valueChanged, this, &GeneratorDialog::leavePreset);
    connect(m_seed, &QLineEdit::textChanged, this, &GeneratorDialog::validate);
    connect(m_ground, &GroundChooser::changed, this, &GeneratorDialog::validate);
    connect(m_target, &QComboBox::activated, this, &GeneratorDialog::showSetting);
    for (const QComboBox* box : {m_target, m_kind}) {
        connect(box, &QComboBox::currentIndexChanged, this, &GeneratorDialog::validate);
    }
    for (const QSpinBox* box : {m_rows, m_cols}) {
        connect(box, &QSpinBox::valueChanged, this, &GeneratorDialog::validate);
    }
    m_previewDelay.setSingleShot(true);
    m_previewDelay.callOnTimeout(this, &GeneratorDialog::showPreview);
}

void GeneratorDialog::done(int result) {
    QSettings().setValue(GENERATOR_KEY, QVariantMap{{"preset", m_preset->currentData()},
                                                    {"target", m_target->currentIndex()},
                                                    {"rows", m_rows->value()},
                                                    {"cols", m_cols->value()},
                                                    {"kind", m_kind->currentText()},
                                                    {"rules", m_rules->currentText()},
                                                    {"ground", m_ground->state()},
                                                    {"seed", m_seed->text()},
                                                    {"coloring", m_coloring->currentIndex()},
                                                    {"empires", m_empires->value()},
                                                    {"color", m_fixedColor.getRgb()},
                                                    {"layersOf", m_layersOf},
                                                    {"amounts", m_amounts->texts()}});
    QDialog::done(result);
}

void GeneratorDialog::restoreSettings(const QVariantMap& saved) {
    m_target->setCurrentIndex(saved["target"].toInt());
    m_rows->setValue(saved["rows"].toInt());
    m_cols->setValue(saved["cols"].toInt());
    m_kind->setCurrentText(saved["kind"].toString());
    m_rules->choosePresentRules();
    if (!fillsPresentWorld()) {
        m_rules->setCurrentText(saved["rules"].toString());
    }
    m_ground->restoreState(saved["ground"].toList());
    m_seed->setText(saved["seed"].toString());
    m_coloring->setCurrentIndex(saved["coloring"].toInt());
    m_empires->setValue(saved["empires"].toInt());
    m_fixedColor = Color::fromRgb(saved["color"].toUInt());
    m_colorButton->setIcon(swatchIcon(m_fixedColor));
    m_amounts->setTexts(saved["amounts"].toMap());
    if (const QString layersOf = saved["layersOf"].toString(); m_preset->findData(layersOf) >= 0) {
        m_layersOf = layersOf;
    }
    const QString name = saved["preset"].toString();
    int index = m_preset->findData(name);
    if (name.isEmpty() || index < 0) {
        index = m_preset->count() - 1;  // The last item is "Custom".
    }
    m_preset->setCurrentIndex(index);
    validate();
}

QFormLayout* GeneratorDialog::makeForm() {
    const Registry& registry = m_catalog->registry();
    for (const Scenario* scenario : scenariosToShow(registry)) {
        m_preset->addItem(host::capitalized(scenario->name), scenario->name);
    }
    m_preset->addItems({tr("Empty"), tr("Custom")});
    m_target->addItems({tr("A new world"), tr("The empty cells of this world")});
    for (const GridKind& kind : registry.getGridKinds()) {
        m_kind->addItem(kind.name);
    }
    QToolButton* const reroll = iconButton(themedIcon(QStringLiteral("generate")), tr("Another seed"));
    connect(reroll, &QToolButton::clicked, this, [this] { m_seed->setText(QString::number(freshSeed())); });
    m_seed->setAccessibleName(tr("Seed"));

    auto* form = new QFormLayout;
    form->addRow(tr("&Preset"), m_preset);
    form->addRow(tr("&Fill"), m_target);
    form->addRow(tr("&Rows"), m_rows);
    form->addRow(tr("C&olumns"), m_cols);
    form->addRow(tr("&Kind of grid"), m_kind);
    form->addRow(tr("Groun&d"), m_ground);
    form->addRow(tr("R&ules"), m_rules);
    form->addRow(tr("Seed"), rowOf({m_seed, reroll}));
    form->addRow(tr("Colours"), makeColorRow());
    return form;
}

QLayout* GeneratorDialog::makeColorRow() {
    // The items must be in the same order as the values of the enum Coloring.
    m_coloring->addItems({tr("Units join their nearest fortress"), tr("Each actor has its own"), tr("One for all"),
                          tr("At random, from this many:")});
    m_coloring->setAccessibleName(tr("Colours"));
    connect(m_colorButton, &QToolButton::clicked, this, &GeneratorDialog::chooseFixedColor);
    return rowOf({m_coloring, m_empires, m_colorButton});
}

const Scenario* GeneratorDialog::preset() const {
    const QString name = m_preset->currentData().toString();
    if (name.isEmpty()) {
        return nullptr;
    }
    return &m_catalog->registry().getScenario(name);
}

void GeneratorDialog::showSetting() {
    const Scenario scenario = preset() != nullptr ? *preset() : Scenario();
    const bool isCustom = m_preset->currentIndex() == m_preset->count() - 1;
    if (fillsPresentWorld()) {
        m_ground->choose(std::nullopt, scenario.terrain);
        m_rules->choosePresentRules();
    } else if (!isCustom) {
        m_ground->choose(scenario.land, scenario.terrain);
        m_rules->chooseRulesOf(scenario);
    }
}

void GeneratorDialog::applyPreset() {
    if (m_preset->currentIndex() < m_preset->count() - 1) {
        Scenario scenario;
        if (preset() != nullptr) {
            scenario = *preset();
        }
        m_layersOf.clear();
        const QSignalBlocker blocker(m_empires);
        m_kind->setCurrentText(scenario.gridKind);
        m_rows->setValue(scenario.rows);
        m_cols->setValue(scenario.cols);
        showSetting();
        m_coloring->setCurrentIndex(static_cast<int>(scenario.generator.coloring));
        m_empires->setValue(scenario.generator.sides);
        m_amounts->setAmounts(scenario.generator);
    }
    validate();
}

void GeneratorDialog::leavePreset() {
    if (preset() != nullptr && hasLayers(preset()->name, m_catalog->registry())) {
        m_layersOf = preset()->name;
    }
    m_preset->setCurrentIndex(m_preset->count() - 1);
    validate();
}

void GeneratorDialog::proposeTerrain(const ActorType& type, bool isAboveZero) {
    if (isAboveZero && !m_ground->land() && m_ground->terrain().isEmpty()) {
        m_ground->choose(std::nullopt, type.getTerrain());
    }
    leavePreset();
}

void GeneratorDialog::chooseFixedColor() {
    if (const auto chosen = askColor(this, m_fixedColor)) {
        m_fixedColor = *chosen;
        m_colorButton->setIcon(swatchIcon(m_fixedColor));
        leavePreset();
    }
}

bool GeneratorDialog::fillsPresentWorld() const {
    return m_target->currentIndex() == 1;
}

GridShape GeneratorDialog::chosenShape() const {
    if (fillsPresentWorld()) {
        return m_present.shape;
    }
    return {m_catalog->registry().getGridKind(m_kind->currentText()), m_rows->value(), m_cols->value()};
}

GeneratorChoice GeneratorDialog::choice() const {
    const auto seed = host::parseUnsigned(m_seed->text());
    if (!seed) {
        throw Error(tr("The seed must be a whole number from 0 to %1.").arg(std::numeric_limits<std::uint64_t>::max()));
    }
    const bool fills = fillsPresentWorld();
    QString terrain = m_ground->terrain();
    if (fills && terrain.isEmpty()) {
        terrain = m_present.terrain;
    }
    GridGenerator generator = m_amounts->amounts();
    generator.coloring = static_cast<Coloring>(m_coloring->currentIndex());
    generator.color = m_fixedColor;
    generator.sides = m_empires->value();
    GeneratorChoice choice{
        fills, chosenShape(), *seed, terrain, generator, m_preset->currentData().toString(), m_ground->land()};
    choice.rules = m_rules->rules();
    choice.layersOf = m_layersOf;
    return choice;
}

std::int64_t GeneratorDialog::countEmptyCells() const {
    if (m_countedCells) {
        return *m_countedCells;
    }
    std::int64_t cells = std::int64_t{m_rows->value()} * m_cols->value();
    std::int64_t valid = cells;
    int occupied = 0;
    if (fillsPresentWorld()) {
        cells = cellsOf(m_present.shape);
        valid = m_present.validCells;
        occupied = m_present.actors;
    }
    if (const std::optional<LandGenerator> land = m_ground->land()) {
        valid = std::llround(static_cast<double>(cells) * (1 - land->water) * (1 - land->mountains));
    }
    return std::max<std::int64_t>(0, valid - occupied);
}

QString GeneratorDialog::describeResult() const {
    if (preset() != nullptr && preset()->setUp) {
        return tr("This gives the %1 scenario, which places its actors in its own way. Change an amount to fill at "
                  "random instead.")
            .arg(preset()->name);
    }
    const bool isExact = m_countedCells || m_amounts->amounts().chances.empty();
    const QString sentence = isExact ? tr("%1 actors in %2 cells.") : tr("About %1 actors in %2 cells.");
    return sentence.arg(host::formatCount(std::llround(m_amounts->expected())), host::formatCount(countEmptyCells()));
}

void GeneratorDialog::validate() {
    m_countedCells.reset();
    const bool fills = fillsPresentWorld();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_rows, m_cols, m_kind}) {
        widget->setEnabled(!fills);
    }
    m_empires->setVisible(static_cast<Coloring>(m_coloring->currentIndex()) == Coloring::Sides);
    m_colorButton->setVisible(static_cast<Coloring>(m_coloring->currentIndex()) == Coloring::Fixed);
    QString problem = m_amounts->check(countEmptyCells());
    markInvalid(*m_seed, !host::parseUnsigned(m_seed->text()));
    for (QWidget* size : {m_rows, m_cols}) {
        markInvalid(*size, !fills && std::int64_t{m_rows->value()} * m_cols->value() > limits::MAX_CELLS);
    }
    try {
        choice();
    } catch (const Error& error) {
        problem = error.getMessage();
    }
    QString summary = describeResult();
    const int present = fills ? m_present.actors : 0;
    if (present + m_amounts->expected() > limits::MAX_ACTORS) {
        const QString limit = host::formatCount(limits::MAX_ACTORS);
        if (present > 0) {
            problem = tr("%1 With those already here, that is past the limit of %2 actors.").arg(summary, limit);
        } else {
            problem = tr("%1 That is past the limit of %2 actors.").arg(summary, limit);
        }
    } else if (countEmptyCells() > MAX_PREVIEW_CELLS) {
        summary += tr(" The preview is of a smaller sample.");
    }
    if (!problem.isEmpty()) {
        summary = host::capitalized(problem);
    }
    m_summary->setText(summary);
    setBold(*m_summary, !problem.isEmpty());
    m_generate->setEnabled(problem.isEmpty());
    m_preview->setEnabled(problem.isEmpty());
    // The timer is not restarted, so that the preview keeps up while a slider is dragged.
    if (!m_previewDelay.isActive()) {
        m_previewDelay.start(120ms);
    }
}

void GeneratorDialog::countActorsIn(const World& preview) {
    const double scale =
        static_cast<double>(cellsOf(chosenShape())) / static_cast<double>(cellsOf(preview.getGrid().getShape()));
    const bool isWhole = scale == 1 && (!fillsPresentWorld() || m_presentWorld);
    if (!isWhole && preset() == nullptr) {
        return;  // The table's own estimate is better than a sample's.
    }
    World before;
    if (fillsPresentWorld() && m_presentWorld) {
        before = m_presentWorld->restore();
    }
    m_amounts->showExpected([&](const ActorType& type) {
        return scale * std::max(preview.countOfType(type.getClass()) - before.countOfType(type.getClass()), 0);
    });
    if (isWhole) {
        m_countedCells = std::max(preview.getGrid().countValidCells() - before.getActorCount(), 0);
        m_summary->setText(describeResult());
    }
}

void GeneratorDialog::showPreview() {
    if (!m_generate->isEnabled()) {
        return;
    }
    const Registry& registry = m_catalog->registry();
    try {
        GeneratorChoice sample = choice();
        if (const std::int64_t cells = cellsOf(sample.shape); cells > MAX_PREVIEW_CELLS) {
            sample.shape = {sample.shape.getKind(), std::min(sample.shape.getRows(), PREVIEW_SIZE.height()),
                            std::min(sample.shape.getCols(), PREVIEW_SIZE.width())};
            for (GridGenerator::Count& count : sample.generator.counts) {
                count.actors = static_cast<int>(count.actors * cellsOf(sample.shape) / cells);
            }
        }
        QByteArray savedWorld;
        if (sample.fillsPresentWorld && m_presentWorld) {
            savedWorld = host::bytesOfWorld(m_presentWorld->restore(), registry);
        }
        const World world = makePreviewWorld(sample, savedWorld, *m_catalog);
        m_preview->setPixmap(previewOf(world, registry, m_preview->size(), devicePixelRatio()));
        countActorsIn(world);
    } catch (...) {
        m_preview->setText(host::describeCurrentException());
    }
}

}  // namespace gridworld::app
