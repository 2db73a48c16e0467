#include "window/dialogs/map_import_dialog.h"

#include "core/cancellation.h"
#include "core/reporting.h"
#include "paint/camera.h"
#include "story/titles.h"
#include "text/numbers.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/common/task_waiting.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QTimer>

#include <algorithm>
#include <numeric>

namespace gridworld::app {
namespace {

constexpr QSize MAP_PREVIEW_SIZE{660, 420};
/// A colour that covers less of a picture than this is at the soft edges of others, and is not listed.
constexpr double MIN_LISTED_SHARE = 0.001;

}  // namespace

std::optional<ImportedMap> readMapFile(QWidget* parent, const QString& path, const CatalogPointer& catalog,
                                       const PictureOptions& options) {
    ImportedMap map;
    const auto read = [&, catalog](const FileObserver& observer) {
        const host::CancellationScope cancellation(observer);
        map = ImportedMap::read(path, catalog->registry(), options);
        host::reportProgress(observer, 1);
    };
    if (!runTask(parent, {QObject::tr("Reading the map…"), QObject::tr("Nothing was imported.")}, read)) {
        return std::nullopt;
    }
    return map;
}

MapImportDialog::MapImportDialog(const Simulation& simulation, ImportedMap map, QString path, QWidget* parent)
    : QDialog(parent),
      m_catalog(simulation.catalog()),
      m_presentShape(simulation.status().shape),
      m_map(std::move(map)),
      m_path(std::move(path)),
      m_use(new QComboBox),
      m_rules(new RulesChooser(m_catalog->registry(), simulation.status().parameters)),
      m_rows(countBox(tr("Rows"), limits::MAX_CELLS)),
      m_cols(countBox(tr("Columns"), limits::MAX_CELLS)),
      m_corrections(new QScrollArea),
      m_preview(plainLabel()),
      m_summary(noteLabel()) {
    setWindowTitle(tr("Import a Map"));
    const std::vector<const Scenario*> scenarios = scenariosToShow(m_catalog->registry());
    for (const Scenario* scenario : scenarios) {
        m_use->addItem(tr("A new world of %1").arg(scenario->name), scenario->name);
    }
    m_use->insertItem(1, tr("A new world with no actors"));
    m_use->insertItem(1, tr("This world"), true);
    Scenario usual;
    if (!scenarios.empty()) {
        usual = *scenarios.front();
    }
    const QSize size = m_map.gridSize({}, {}, usual.rows * usual.cols);
    m_rows->setValue(size.height());
    m_cols->setValue(size.width());
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setMinimumSize(MAP_PREVIEW_SIZE);
    m_summary->setAccessibleName(tr("Summary"));

    auto* form = new QFormLayout;
    form->addRow(tr("&Use it for"), m_use);
    form->addRow(tr("Ru&les"), m_rules);
    form->addRow(tr("&Rows"), m_rows);
    form->addRow(tr("C&olumns"), m_cols);
    if (m_map.isPicture()) {
        form->addRow(tr("Read it &as"), makeStyleChoice());
    }
    m_corrections->setWidgetResizable(true);
    m_corrections->setFocusPolicy(Qt::NoFocus);
    form->addRow(m_corrections);
    showCorrections();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* const importButton = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    auto* grid = new QGridLayout(this);
    grid->addLayout(form, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_summary, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
    importButton->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto refresh = [this, importButton] {
        importButton->setEnabled(isForPresentWorld() ||
                                 std::int64_t{m_rows->value()} * m_cols->value() <= limits::MAX_CELLS);
        m_rows->setEnabled(!isForPresentWorld());
        m_cols->setEnabled(!isForPresentWorld());
        showPreview();
    };
    const auto propose = [this, isEmpty = simulation.status().actors == 0] { proposeRules(isEmpty); };
    propose();
    connect(m_use, &QComboBox::currentIndexChanged, this, propose);
    connect(m_use, &QComboBox::currentIndexChanged, this, refresh);
    connect(m_cols, &QSpinBox::valueChanged, this, refresh);
    // Changing the rows keeps the proportions, and changing the columns then stretches the map.
    connect(m_rows, &QSpinBox::valueChanged, this, [this, refresh](int rows) {
        const QSignalBlocker blocker(m_cols);
        m_cols->setValue(m_map.gridSize(rows, {}, 0).width());
        refresh();
    });
    refresh();
}

/// A war among coasts seldom ends under the usual rules, so a world with no actors gets those of a scenario with land.
void MapImportDialog::proposeRules(bool isWorldEmpty) {
    const Registry& registry = m_catalog->registry();
    const std::vector<const Scenario*> scenarios = scenariosToShow(registry);
    const bool startsEmpty = isWorldEmpty || !isForPresentWorld();
    m_rules->setEnabled(scenario().isEmpty());
    if (!scenario().isEmpty()) {
        m_rules->chooseRulesOf(registry.getScenario(scenario()));
    } else if (startsEmpty && m_rules->arePresentRulesUsual() && !scenarios.empty()) {
        m_rules->chooseRulesOf(*scenarios.front());
    } else {
        m_rules->choosePresentRules();
    }
}

bool MapImportDialog::isForPresentWorld() const {
    return m_use->currentData().typeId() == QMetaType::Bool;
}

QString MapImportDialog::scenario() const {
    if (isForPresentWorld()) {
        return {};
    }
    return m_use->currentData().toString();
}

BoundedGrid MapImportDialog::shape() const {
    return {m_rows->value(), m_cols->value()};
}

QComboBox* MapImportDialog::makeStyleChoice() {
    auto* choice = new QComboBox;
    choice->setAccessibleName(tr("Style"));
    // The items must be in the same order as the values of the enum PictureStyle.
    choice->addItems({tr("Colours"), tr("Heights: dark is sea"), tr("Inverted: light is sea"), tr("Outlines")});
    choice->setCurrentIndex(static_cast<int>(*m_map.style));
    connect(choice, &QComboBox::activated, this, [this, choice](int chosen) {
        std::optional<ImportedMap> map =
            readMapFile(this, m_path, m_catalog, {.style = static_cast<PictureStyle>(chosen)});
        if (!map) {
            choice->setCurrentIndex(static_cast<int>(*m_map.style));
            return;
        }
        m_map = std::move(*map);
        m_isCorrected = true;
        showCorrections();
        showPreview();
    });
    return choice;
}

void MapImportDialog::showCorrections() {
    if (m_map.hasHeights()) {
        m_corrections->setWidget(makeLevelSliders());
    } else {
        m_corrections->setWidget(makeColorList());
    }
}

QWidget* MapImportDialog::makeLevelSliders() {
    auto* sliders = new QWidget;
    auto* column = new QVBoxLayout(sliders);
    // A large picture takes a moment to scale, so the moves that come meanwhile are shown together.
    auto* refresh = new QTimer(sliders);
    refresh->setSingleShot(true);
    refresh->callOnTimeout(this, &MapImportDialog::showPreview);
    const auto addSlider = [&](const QString& title, int HeightLevels::*level) {
        QLabel* const caption = plainLabel(tr("%1: %2%").arg(title).arg(m_map.levels.*level));
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(title);
        slider->setRange(0, 100);
        slider->setValue(m_map.levels.*level);
        connect(slider, &QSlider::valueChanged, this, [this, caption, refresh, title, level](int percent) {
            caption->setText(tr("%1: %2%").arg(title).arg(percent));
            HeightLevels levels = m_map.levels;
            levels.*level = percent;
            m_map.setLevels(levels);
            m_isCorrected = true;
            refresh->start();
        });
        column->addWidget(caption);
        column->addWidget(slider);
    };
    addSlider(tr("Sea level"), &HeightLevels::sea);
    addSlider(tr("Mountain level"), &HeightLevels::mountains);
    column->addStretch();
    return sliders;
}

QWidget* MapImportDialog::makeColorList() {
    std::vector<std::size_t> order(m_map.groups.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [this](std::size_t index) { return m_map.groups[index].points; });
    const EntryList<GroundKind>& kinds = m_catalog->registry().getGroundKinds();
    auto* list = new QWidget;
    auto* form = new QFormLayout(list);
    if (m_map.isPicture()) {
        form->addRow(noteLabel(tr("What each colour of the picture stands for:")));
    } else {
        form->addRow(noteLabel(tr("What each symbol stands for:")));
    }
    for (const std::size_t index : order) {
        const ImportedMap::Group& group = m_map.groups[index];
        const double share = m_map.shareOf(group);
        if (share == 0 || (m_map.isPicture() && share < MIN_LISTED_SHARE)) {
            break;
        }
        auto* choice = new QComboBox;
        choice->setAccessibleName(group.kind.getName());
        for (const GroundKind& kind : kinds) {
            choice->addItem(groundKindIcon(kind), titleOf(kind.getName()));
        }
        if (m_map.isPicture()) {
            choice->setAccessibleName(group.color.toString());
            choice->addItem(tr("Lines and lettering"));
        }
        auto position = std::ranges::find(kinds, group.kind) - kinds.begin();
        if (group.isInk) {
            position = std::ssize(kinds);  // "Lines and lettering" comes after the kinds.
        }
        choice->setCurrentIndex(static_cast<int>(position));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, index, &kinds](int chosen) {
            ImportedMap::Group& corrected = m_map.groups[index];
            corrected.isInk = chosen == std::ssize(kinds);
            if (!corrected.isInk) {
                corrected.kind = kinds[static_cast<std::size_t>(chosen)];
            }
            m_isCorrected = true;
            showPreview();
        });
        QLabel* const sample = plainLabel(QString(QLatin1Char(group.kind.getSymbol())));
        if (m_map.isPicture()) {
            sample->setPixmap(swatchIcon(group.color).pixmap(22));
        }
        auto* row = new QHBoxLayout;
        row->addWidget(choice, 1);
        row->addWidget(noteLabel(QString::number(100 * share, 'f', 1) + u'%'));
        form->addRow(sample, row);
    }
    return list;
}

void MapImportDialog::showPreview() {
    QSize size(m_cols->value(), m_rows->value());
    if (isForPresentWorld()) {
        size = QSize(m_presentShape.getCols(), m_presentShape.getRows());
    }
    // A grid with more cells than the preview has pixels is shown by a coarser one.
    const QSize shown = size.scaled(size.boundedTo(MAP_PREVIEW_SIZE), Qt::KeepAspectRatio).expandedTo({1, 1});
    World world(shown.height(), shown.width());
    m_map.layOn(world.getGrid());
    Camera camera(CellRect::areaOf(world.getGrid().getShape()), MAP_PREVIEW_SIZE * devicePixelRatio(), {});
    QImage picture = camera.paint(camera.shoot(world, m_catalog->registry()));
    picture.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(QPixmap::fromImage(picture));
    if (std::int64_t{size.width()} * size.height() > limits::MAX_CELLS) {
        m_summary->setText(tr("That is past the limit of %1 cells.").arg(host::formatCount(limits::MAX_CELLS)));
    } else {
        QString advice = tr("Afterwards you can mend details with the brushes under Ground in the Palette.");
        if (isForPresentWorld()) {
            advice = tr("Whoever stands where water or a mountain comes is removed. Undo brings them back.");
        }
        m_summary->setText(tr("The ground is %1. %2").arg(describeGroundShares(world.getGrid()), advice));
    }
}

}  // namespace gridworld::app
