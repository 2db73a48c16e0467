#include "window/document/file_actions.h"

#include "arena/window/arena_window.h"
#include "core/cancellation.h"
#include "outputs/world_outputs.h"
#include "session/world_commands.h"
#include "text/names.h"
#include "window/common/actions.h"
#include "window/common/file_dialogs.h"
#include "window/common/plain_text.h"
#include "window/dialogs/generator_dialog.h"
#include "window/dialogs/map_import_dialog.h"
#include "window/dialogs/scenario_gallery.h"
#include "window/document/layer_menu.h"
#include "window/document/world_command.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace gridworld::app {
namespace {

constexpr QLatin1String RECENT_KEY("files/recent");
constexpr qsizetype MAX_RECENT = 8;
/// This many columns and rows leave room for sprites on a laptop's screen.
constexpr QSize NEW_WORLD_SIZE{46, 30};

}  // namespace

FileActions::FileActions(Simulation& simulation, Document& document, QWidget& window)
    : m_simulation(simulation),
      m_document(document),
      m_window(window),
      m_gallery(makeAction(this, {tr("Gallery…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, "gallery"},
                           [this] { chooseScenario(); })),
      m_generate(
          makeAction(this, {tr("&GridGenerator…"), {Qt::CTRL | Qt::Key_G}, "generate"}, [this] { generate(); })) {
    m_generate->setPriority(QAction::HighPriority);
    m_generate->setIconText(tr("GridGenerator"));
    m_gallery->setIconText(tr("Scenarios"));
    connect(&document, &Document::fileUsed, this, &FileActions::remember);
}

void FileActions::addTo(QMenu& menu) {
    menu.addAction(makeAction(this, {tr("&New"), {QKeySequence::New}}, [this] {
        m_document.replace({tr("Untitled")}, [](const Registry& /*registry*/, const FileObserver& /*observer*/) {
            return World(BoundedGrid(NEW_WORLD_SIZE.height(), NEW_WORLD_SIZE.width()), Random(freshSeed()));
        });
    }));
    menu.addAction(m_generate);
    menu.addAction(makeAction(this, {tr("&Open…"), {QKeySequence::Open}}, [this] { open(); }));
    QMenu* const recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("&Save"), {QKeySequence::Save}}, [this] { m_document.save(); }));
    menu.addAction(
        makeAction(this, {tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, [this] { m_document.saveAs(); }));
    menu.addSeparator();
    QMenu* const imports = menu.addMenu(tr("&Import"));
    imports->addAction(makeAction(this, {tr("&Map or Picture…")}, [this] {
        importMap(askOpenPath(
            &m_window, tr("Import a Map"),
            tr("Text maps and pictures (*.txt *.map *.png *.jpg *.jpeg *.gif *.bmp *.svg *.webp *.tif *.tiff)")));
    }));
    imports->addAction(makeAction(this, {tr("&Actors of a Table…")}, [this] { importTable(); }));
    addLayerMenu(*imports, tr("Values of a &Layer"), m_simulation,
                 [this](const AnyCellLayer& layer) { importLayer(layer); });
}

void FileActions::listScenariosIn(QMenu& menu) {
    const auto list = [this, &menu] {
        menu.clear();
        menu.addAction(m_gallery);
        menu.addSeparator();
        for (const Scenario* scenario : scenariosToShow(m_simulation.catalog()->registry())) {
            const QString title = u'&' + plainMenuText(host::capitalized(scenario->name));
            QAction* const action =
                menu.addAction(title, this, [this, name = scenario->name] { m_document.load({.scenario = name}); });
            action->setToolTip(plainTooltip(scenario->description));
        }
    };
    menu.setToolTipsVisible(true);
    connect(&m_simulation, &Simulation::catalogChanged, this, list);
    list();
}

template <class Command>
void FileActions::sendAndWait(Command command, const TaskText& text) {
    if (m_simulation.isStalled()) {
        PlainMessageBox(&m_window, QMessageBox::Critical, text.failure, tr("The world's code has not returned."))
            .exec();
        return;
    }
    waitAndShowOutcome(&m_window, text, *m_simulation.send(std::move(command)).state());
}

void FileActions::open() {
    const QString path =
        askOpenPath(&m_window, tr("Open"), tr("Saved worlds and actor tables (*.gridworld *.csv *.tsv *.txt)"));
    if (!path.isEmpty()) {
        openFile(path);
    }
}

void FileActions::openFile(const QString& path) {
    if (ArenaWindow::canOpen(path)) {
        emit arenaWanted(path);
    } else if (!isNamedAsSavedWorld(path) && ImportedMap::isMapFile(path, m_simulation.catalog()->registry())) {
        importMap(path);
    } else {
        m_document.load({.file = path});
    }
}

void FileActions::importMap(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    std::optional<ImportedMap> read = readMapFile(&m_window, path, m_simulation.catalog());
    if (!read) {
        return;
    }
    MapImportDialog dialog(m_simulation, std::move(*read), path, &m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const auto map = std::make_shared<const ImportedMap>(dialog.map());
    if (dialog.isForPresentWorld()) {
        sendAndWait(LayMap{map, dialog.rules()}, {tr("Importing…"), tr("Nothing was imported.")});
        return;
    }
    const GridShape shape = dialog.shape();
    const Parameters rules = dialog.rules();
    const auto makeEmptyWorld = [&](const Registry& /*registry*/, const FileObserver& /*observer*/) {
        World world(shape, Random(freshSeed()));
        world.getParameters() = rules;
        map->layOn(world.getGrid());
        return world;
    };
    if (dialog.scenario().isEmpty()) {
        m_document.replace({QFileInfo(path).completeBaseName()}, makeEmptyWorld);
        return;
    }
    // The commands that the window gives for this world must name a file that has the corrections.
    QString mapFile = path;
    if (dialog.isCorrected()) {
        mapFile = newCopyPath(u"txt");
        const auto saveCorrected = [&, catalog = m_simulation.catalog()](const FileObserver& observer) {
            const host::CancellationScope cancellation(observer);
            QDir().mkpath(QFileInfo(mapFile).path());
            GroundOutput(host::OutputFile(mapFile)).finish(makeEmptyWorld(catalog->registry(), observer), observer);
        };
        if (!runTask(&m_window, {tr("Importing…"), tr("Nothing was imported.")}, saveCorrected)) {
            return;
        }
    }
    m_document.load({.scenario = dialog.scenario(),
                     .rows = shape.getRows(),
                     .cols = shape.getCols(),
                     .mapFile = mapFile,
                     .map = map});
}

void FileActions::importTable() {
    const QString path = askOpenPath(&m_window, tr("Add the Actors of a Table to This World"), FileKind::csv().filter);
    if (!path.isEmpty()) {
        sendAndWait(ImportTable{path}, {tr("Importing…"), tr("Nothing was imported.")});
    }
}

void FileActions::importLayer(const AnyCellLayer& layer) {
    const QString path = askOpenPath(&m_window, tr("Import a Layer"),
                                     tr("Tables and grey pictures (*.csv *.tsv *.txt *.png *.jpg *.bmp *.tif *.tiff)"));
    if (!path.isEmpty()) {
        sendAndWait(ImportLayer{layer, path}, {tr("Importing…"), tr("Nothing was imported.")});
    }
}

bool FileActions::chooseScenario() {
    ScenarioGallery gallery(m_simulation.catalog(), &m_window);
    if (gallery.exec() != QDialog::Accepted) {
        return false;
    }
    return m_document.load({.scenario = gallery.chosen()});
}

void FileActions::startNewWar() {
    std::optional<WorldRecipe> recipe = m_document.origin().recipe;
    bool isReplaced = false;
    if (recipe) {
        recipe->seed.reset();
        recipe->rules.clear();
        recipe->settings = settingsOf(m_simulation.status().startParameters, m_simulation.catalog()->registry(),
                                      m_document.scenario());
        isReplaced = m_document.load(*recipe);
    } else {
        isReplaced = chooseScenario();
    }
    if (isReplaced) {
        m_simulation.run();
    }
}

void FileActions::generate() {
    GeneratorDialog dialog(m_simulation, m_document.scenario(), &m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const GeneratorChoice choice = dialog.choice();
    if (choice.fillsPresentWorld) {
        sendAndWait(FillWorld{choice}, {tr("Filling…"), tr("Nothing was placed.")});
    } else if (const std::optional<WorldRecipe> recipe = choice.recipe(m_simulation.catalog()->registry())) {
        m_document.load(*recipe);
    } else {
        m_document.replace({tr("Untitled")}, [&](const Registry& registry, const FileObserver& /*observer*/) {
            return choice.makeWorld(registry);
        });
    }
}

void FileActions::remember(const QString& path) {
    QSettings settings;
    QStringList paths = settings.value(RECENT_KEY).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings.setValue(RECENT_KEY, paths.mid(0, MAX_RECENT));
}

void FileActions::listRecentFiles(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(RECENT_KEY).toStringList()) {
        const qsizetype number = menu.actions().size() + 1;
        const QString text = QStringLiteral("&%1 %2").arg(number).arg(plainMenuText(QDir::toNativeSeparators(path)));
        menu.addAction(text, this, [this, path] { m_document.load({.file = path}); });
    }
    menu.setEnabled(!menu.isEmpty());
}

}  // namespace gridworld::app
