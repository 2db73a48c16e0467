#include "window/dialogs/generator_dialog.h"

#include "paint/camera.h"
#include "recipe/world_recipe.h"
#include "session/queries.h"
#include "support/exceptions.h"
#include "support/names.h"
#include "support/numbers.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/dialogs/chance_table.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <cmath>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr QSize PREVIEW_SIZE{400, 240};
/// A larger grid is previewed by a smaller sample, so that the dialog keeps up with typing.
constexpr std::int64_t MAX_PREVIEW_CELLS = 250'000;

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

}  // namespace

GeneratorDialog::GeneratorDialog(Simulation& simulation, QWidget* parent)
    : QDialog(parent),
      m_catalog(simulation.catalog()),
      m_present(simulation.status()),
      m_preset(new QComboBox),
      m_target(new QComboBox),
      m_rows(countBox(tr("Rows"), limits::MAX_CELLS)),
      m_cols(countBox(tr("Columns"), limits::MAX_CELLS)),
      m_kind(new QComboBox),
      m_terrain(new QComboBox),
      m_seed(new QLineEdit(QString::number(freshSeed()))),
      m_coloring(new QComboBox),
      m_empires(countBox(tr("Number of empires"), 10'000)),
      m_colorButton(iconButton(swatchIcon(m_fixedColor), tr("Choose the colour"))),
      m_chances(new ChanceTable(*m_catalog)),
      m_preview(plainLabel()),
      m_summary(plainLabel()) {
    setWindowTitle(tr("GridGenerator"));
    m_preview->setFixedSize(PREVIEW_SIZE);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(tr("Preview"));
    m_summary->setWordWrap(true);
    m_summary->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_generate = buttons->addButton(tr("&Generate"), QDialogButtonBox::AcceptRole);

    auto* grid = new QGridLayout(this);
    grid->addLayout(makeForm(), 0, 0);
    grid->addWidget(m_preview, 1, 0, Qt::AlignCenter);
    grid->addWidget(m_chances, 0, 1, 2, 1);
    grid->addWidget(m_summary, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    m_generate->setDefault(true);  // This takes effect only once the button is in the dialog.

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_preset, &QComboBox::activated, this, &GeneratorDialog::applyPreset);
    connect(m_chances, &ChanceTable::edited, this, &GeneratorDialog::proposeTerrain);
    connect(m_seed, &QLineEdit::textChanged, this, &GeneratorDialog::validate);
    for (const QComboBox* box : {m_target, m_kind, m_terrain, m_coloring}) {
        connect(box, &QComboBox::currentIndexChanged, this, &GeneratorDialog::validate);
    }
    for (const QSpinBox* box : {m_rows, m_cols, m_empires}) {
        connect(box, &QSpinBox::valueChanged, this, &GeneratorDialog::validate);
    }
    m_previewDelay.setSingleShot(true);
    m_previewDelay.callOnTimeout(this, &GeneratorDialog::showPreview);

    if (cellsOf(m_present.shape) <= MAX_PREVIEW_CELLS && m_present.actors <= MAX_PREVIEW_CELLS) {
        simulation.send(CopyWorld{}).then(this, [this](const WorldCopy& copy) {
            m_presentWorld = copy.checkpoint.snapshot;
        });
    }
    applyPreset();
}

QFormLayout* GeneratorDialog::makeForm() {
    const Registry& registry = m_catalog->registry();
    for (const Scenario& scenario : registry.getScenarios()) {
        m_preset->addItem(scenario.name);
    }
    m_preset->addItem(tr("(no actors)"));
    m_target->addItems({tr("A new world"), tr("The empty cells of this world")});
    for (const GridKind& kind : registry.getGridKinds()) {
        m_kind->addItem(kind.name);
    }
    m_terrain->addItem(tr("Plain"), QString());
    for (const Terrain& terrain : registry.getTerrains()) {
        m_terrain->addItem(terrain.name, terrain.name);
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
    form->addRow(tr("&Terrain"), m_terrain);
    form->addRow(tr("Seed"), rowOf({m_seed, reroll}));
    form->addRow(tr("Colours"), makeColorRow());
    return form;
}

QLayout* GeneratorDialog::makeColorRow() {
    // The items must be in the same order as the values of the enum Coloring.
    m_coloring->addItems({tr("Usual: each stronghold its own"), tr("Random: each actor its own"),
                          tr("Fixed: one for all"), tr("Drawn from N empires")});
    m_coloring->setAccessibleName(tr("Colours"));
    connect(m_colorButton, &QToolButton::clicked, this, &GeneratorDialog::chooseFixedColor);
    return rowOf({m_coloring, m_empires, m_colorButton});
}

void GeneratorDialog::applyPreset() {
    const std::vector<Scenario>& scenarios = m_catalog->registry().getScenarios();
    const auto index = static_cast<std::size_t>(m_preset->currentIndex());
    const Scenario preset = index < scenarios.size() ? scenarios[index] : Scenario();
    m_rows->setValue(preset.rows);
    m_cols->setValue(preset.cols);
    m_terrain->setCurrentIndex(std::max(0, m_terrain->findData(preset.terrain)));
    m_coloring->setCurrentIndex(static_cast<int>(preset.generator.coloring));
    m_empires->setValue(preset.generator.sides);
    m_chances->setChances(preset.generator.chances);
    validate();
}

void GeneratorDialog::proposeTerrain(const ActorType& type, bool isAboveZero) {
    if (isAboveZero && m_terrain->currentIndex() == 0) {
        m_terrain->setCurrentIndex(std::max(0, m_terrain->findData(type.getTerrain())));
    }
    validate();
}

void GeneratorDialog::chooseFixedColor() {
    if (const auto chosen = askColor(this, m_fixedColor)) {
        m_fixedColor = *chosen;
        m_colorButton->setIcon(swatchIcon(m_fixedColor));
        validate();
    }
}

GeneratorChoice GeneratorDialog::choice() const {
    const auto seed = detail::parseUnsigned(m_seed->text());
    if (!seed) {
        throw Error(tr("The seed must be a whole number from 0 to %1.").arg(std::numeric_limits<std::uint64_t>::max()));
    }
    const bool fills = m_target->currentIndex() == 1;
    const QString terrain = m_terrain->currentData().toString();
    return {
        fills,
        fills ? m_present.shape
              : GridShape(m_catalog->registry().getGridKind(m_kind->currentText()), m_rows->value(), m_cols->value()),
        *seed,
        fills && terrain.isEmpty() ? m_present.terrain : terrain,
        {m_chances->chances(), static_cast<Coloring>(m_coloring->currentIndex()), m_fixedColor, m_empires->value()}};
}

void GeneratorDialog::validate() {
    const bool fills = m_target->currentIndex() == 1;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_rows, m_cols, m_kind}) {
        widget->setEnabled(!fills);
    }
    m_empires->setVisible(static_cast<Coloring>(m_coloring->currentIndex()) == Coloring::Sides);
    m_colorButton->setVisible(static_cast<Coloring>(m_coloring->currentIndex()) == Coloring::Fixed);
    const double emptyCells = fills ? std::max(0.0, static_cast<double>(cellsOf(m_present.shape) - m_present.actors))
                                    : 1.0 * m_rows->value() * m_cols->value();
    m_chances->showExpected(emptyCells);

    QString problem;
    double expected = 0;
    try {
        for (const GridGenerator::Chance& chance : choice().generator.chances) {
            expected += chance.perCell * emptyCells;
            // The preview makes actors on this thread, where a constructor that crashes would end the window.
            if (const QString& cause = m_catalog->find(chance.type)->problem; !cause.isEmpty()) {
                throw Error(cause);
            }
        }
    } catch (const Error& error) {
        problem = error.getMessage();
    }
    QString summary =
        tr("About %1 actors in %2 cells.")
            .arg(detail::formatCount(std::llround(expected)), detail::formatCount(std::llround(emptyCells)));
    const int present = fills ? m_present.actors : 0;
    if (present + expected > limits::MAX_ACTORS) {
        problem = (present > 0 ? tr("%1 With those already here, that is past the limit of %2 actors.")
                               : tr("%1 That is past the limit of %2 actors."))
                      .arg(summary, detail::formatCount(limits::MAX_ACTORS));
    } else if (emptyCells > MAX_PREVIEW_CELLS) {
        summary += tr(" The preview is of a smaller sample.");
    }
    m_summary->setText(problem.isEmpty() ? summary : detail::capitalized(problem));
    QFont font = m_summary->font();
    font.setBold(!problem.isEmpty());
    m_summary->setFont(font);
    m_generate->setEnabled(problem.isEmpty());
    m_preview->setEnabled(problem.isEmpty());
    m_previewDelay.start(120ms);
}

void GeneratorDialog::showPreview() {
    if (!m_generate->isEnabled()) {
        return;
    }
    const Registry& registry = m_catalog->registry();
    try {
        GeneratorChoice sample = choice();
        if (cellsOf(sample.shape) > MAX_PREVIEW_CELLS) {
            sample.shape = {sample.shape.getKind(), std::min(sample.shape.getRows(), PREVIEW_SIZE.height()),
                            std::min(sample.shape.getCols(), PREVIEW_SIZE.width())};
        }
        World world = sample.fillsPresentWorld && m_presentWorld ? m_presentWorld->restore() : World(sample.shape);
        sample.fill(world, registry);
        Camera camera(CellRect::areaOf(sample.shape), PREVIEW_SIZE * devicePixelRatio(), {});
        QImage picture = camera.paint(camera.shoot(world, registry));
        picture.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(QPixmap::fromImage(picture));
    } catch (...) {
        m_preview->setText(detail::describeCurrentException());
    }
}

}  // namespace gridworld::app
