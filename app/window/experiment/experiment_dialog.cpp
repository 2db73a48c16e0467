#include "window/experiment/experiment_dialog.h"

#include "experiment/helper_sweep.h"
#include "experiment/plan_options.h"
#include "experiment/results_file.h"
#include "text/numbers.h"
#include "window/common/actions.h"
#include "window/common/controls.h"
#include "window/common/plain_text.h"
#include "window/common/task_waiting.h"
#include "window/document/world_command.h"
#include "window/experiment/findings.h"
#include "window/experiment/results_view.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

namespace gridworld::app {
namespace {

constexpr int PROGRESS_STEPS = 1000;

/// With more sides than this, a side of this world may well be missing from a world that is set up afresh.
constexpr int MAX_SIDES_AFRESH = 8;

/// Whether the world has been played out. An experiment then starts from its beginning, since nothing is left to
/// decide.
bool isOver(const Simulation& simulation) {
    return simulation.status().hasEnded() && simulation.status().step > simulation.status().originStep &&
           !simulation.isStalled();
}

Reply<WorldCopy> copyWorldForExperiment(Simulation& simulation, Document& document) {
    if (isOver(simulation)) {
        return simulation.send(CopyStart{});
    }
    return document.copyWorld();
}

}  // namespace

ExperimentDialog::ExperimentDialog(Simulation& simulation, Document& document, QWidget* parent,
                                   std::vector<PluginFile> plugins)
    : QDialog(parent),
      m_document(document),
      m_catalog(simulation.catalog()),
      m_plugins(std::move(plugins)),
      m_worldName(document.origin().name),
      m_recipe(document.origin().recipe),
      m_overview(simulation.report()->overview),
      m_world(copyWorldForExperiment(simulation, document)),
      m_copyPath(newCopyPath()),
      m_form(new PlanForm(m_catalog, startsFor(simulation), m_overview, simulation.status().parameters)),
      m_command(new QLineEdit),
      m_copy(new QPushButton(tr("C&opy Command"))),
      m_start(new QPushButton(tr("&Start"))),
      m_cancel(new QPushButton(tr("&Cancel"))),
      m_progress(new QProgressBar),
      m_question(plainLabel()),
      m_answer(plainLabel()),
      m_message(plainLabel()),
      m_plots(new ResultsView),
      m_rows(new QTableView) {
    setWindowTitle(tr("Experiment"));
    layOut();
    connect(&simulation, &Simulation::catalogChanged, this, [this] {
        m_isOutdated = true;
        updateControls();
    });
    connect(m_form, &PlanForm::changed, this, &ExperimentDialog::updateControls);
    connect(m_copy, &QPushButton::clicked, this, &ExperimentDialog::copyCommand);
    connect(m_start, &QPushButton::clicked, this, &ExperimentDialog::start);
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_run->cancel(); });
    connect(m_plots, &ResultsView::viewChanged, this, &ExperimentDialog::showProgress);
    connect(m_rows, &QTableView::doubleClicked, this, &ExperimentDialog::watch);
    QAction* const watchByKey =
        makeAction(m_rows, {tr("Watch"), {Qt::Key_Return}}, [this] { watch(m_rows->currentIndex()); });
    watchByKey->setShortcutContext(Qt::WidgetShortcut);
    m_rows->addAction(watchByKey);
    updateControls();
}

std::vector<PlanForm::Start> ExperimentDialog::startsFor(const Simulation& simulation) const {
    const Status& status = simulation.status();
    const Document::Origin& origin = m_document.origin();
    QString description = tr("This world as it is at step %1, with other luck in each run").arg(status.step);
    if (isOver(simulation)) {
        description = tr("This world as it was at its start, with other luck in each run");
    }
    std::vector<PlanForm::Start> starts{{description, {.file = m_copyPath}}};
    if (origin.recipe) {
        WorldRecipe recipe = *origin.recipe;
        recipe.rules.clear();
        const Scenario* const scenario = scenarioOf(recipe, m_catalog->registry());
        // The scenario is named, so that varying a density doesn't replace it.
        recipe.scenario = scenario != nullptr ? scenario->name : QString();
        recipe.settings = settingsOf(status.parameters, m_catalog->registry(), scenario);
        // A model is about its rules, but a war that is under way is about the position that it has reached.
        const bool isUnderWay = status.step > status.originStep && m_overview->hasSides;
        const bool prefersAfresh = !status.undoLabel && !isUnderWay && m_overview->sidesLeft <= MAX_SIDES_AFRESH;
        const PlanForm::Start afresh{tr("“%1”, set up afresh for each run, with the present rules").arg(origin.name),
                                     recipe};
        if (prefersAfresh) {
            starts.insert(starts.begin(), afresh);
        } else {
            starts.push_back(afresh);
        }
    }
    return starts;
}

Plan ExperimentDialog::currentPlan() const {
    Plan plan = m_form->plan();
    plan.plugins = m_plugins;
    return plan;
}

void ExperimentDialog::layOut() {
    m_command->setReadOnly(true);
    m_command->setAccessibleName(tr("The same experiment as a command"));
    m_copy->setAutoDefault(false);
    m_start->setDefault(true);
    m_progress->setRange(0, PROGRESS_STEPS);
    m_progress->setAccessibleName(tr("Progress"));
    m_message->setWordWrap(true);
    m_question->setAccessibleName(tr("Question"));
    m_answer->setAccessibleName(tr("Answer"));
    for (QLabel* sentence : {m_question, m_answer}) {
        sentence->setWordWrap(true);
        setBold(*sentence);
    }
    m_rows->setAccessibleName(tr("Runs"));
    m_rows->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_rows->setSelectionMode(QAbstractItemView::SingleSelection);
    m_rows->setTabKeyNavigation(false);
    m_rows->verticalHeader()->hide();
    m_rows->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_rows->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_rows->horizontalHeader()->setStretchLastSection(true);

    auto* command = new QHBoxLayout;
    command->addWidget(m_command);
    command->addWidget(m_copy);
    m_form->addDetail(tr("Command"), command);
    auto* controls = new QHBoxLayout;
    controls->addWidget(m_start);
    controls->addWidget(m_cancel);
    controls->addWidget(m_progress);
    auto* results = new QHBoxLayout;
    results->addWidget(m_plots, 1);
    results->addWidget(m_rows, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_question);
    column->addWidget(m_form);
    column->addLayout(controls);
    column->addWidget(m_message);
    column->addWidget(m_answer);
    column->addLayout(results, 1);
    resizeWithinScreen(*this, {980, 680});
}

void ExperimentDialog::updateControls() {
    const bool isRunning = m_run && m_run->isRunning();
    m_form->setEnabled(!isRunning && !m_isOutdated);
    m_cancel->setEnabled(isRunning);
    try {
        const Plan plan = currentPlan();
        m_command->setText(sweepCommandText(plan, m_catalog->registry(), m_form->outPath()));
        m_command->setCursorPosition(0);
        m_question->setText(questionOf(plan, m_catalog->registry(), m_overview->names));
        m_message->setText(tr("%1 runs in all.").arg(host::formatCount(plan.runCount())));
        m_command->setToolTip(needsCopy(plan) ? tr("Its world file is written on Copy Command or Start.") : QString());
    } catch (const Error& error) {
        m_command->clear();
        m_message->setText(tr("Not ready: %1.").arg(error.getMessage()));
    }
    if (m_isOutdated) {
        m_command->clear();
        m_message->setText(
            tr("A plug-in has been loaded since this was opened, and these runs are of the code before. "
               "To start or watch runs, open Experiment again."));
    }
    m_copy->setEnabled(!m_command->text().isEmpty());
    m_start->setEnabled(!m_command->text().isEmpty() && !isRunning);
}

bool ExperimentDialog::needsCopy(const Plan& plan) const {
    return plan.world.file == m_copyPath && !QFile::exists(m_copyPath);
}

bool ExperimentDialog::provideWorld(const Plan& plan) {
    if (!needsCopy(plan)) {
        return true;
    }
    return saveWorldCopy(this, m_world, m_recipe, m_copyPath, m_catalog);
}

void ExperimentDialog::copyCommand() {
    if (provideWorld(currentPlan())) {
        QGuiApplication::clipboard()->setText(m_command->text());
    }
}

void ExperimentDialog::start() {
    std::optional<Sweep> sweep;
    const Plan plan = currentPlan();
    const QString outPath = m_form->outPath();
    const auto prepare = [&](const FileObserver& observer) {
        sweep = prepareSweep(plan, m_catalog->registry(), *m_catalog->helpers(), observer);
        if (!outPath.isEmpty()) {
            // A file that holds another experiment is refused here, before the last results are discarded.
            const ResultsFile file(outPath, *sweep, std::nullopt, [](const Row& /*row*/) {});
        }
    };
    if (!provideWorld(plan)) {
        return;
    }
    if (!runTask(this, {tr("Preparing…"), tr("The experiment can't start.")}, prepare)) {
        return;
    }
    m_run = std::make_unique<ExperimentRun>(m_catalog, std::move(*sweep), m_overview->names, outPath);
    connect(m_run.get(), &ExperimentRun::progressed, this, &ExperimentDialog::showProgress);
    m_rows->setModel(&m_run->table());
    m_rows->resizeColumnsToContents();
    const int outcomeColumn = m_run->table().columnCount() - 3;
    for (int column = 1; column <= outcomeColumn; ++column) {
        const int letters = column == outcomeColumn ? 28 : 10;
        const int forCells = fontMetrics().averageCharWidth() * letters;
        m_rows->setColumnWidth(column, std::max(forCells, m_rows->columnWidth(column)));
    }
    m_plots->showRun(*m_run);
    showProgress();
}

void ExperimentDialog::showProgress() {
    updateControls();
    const std::int64_t done = m_run->summary().rowCount();
    const std::int64_t all = m_run->plan().runCount();
    m_progress->setValue(static_cast<int>(done * PROGRESS_STEPS / all));
    m_plots->refresh();
    m_answer->setText(m_plots->answer());
    if (m_command->text().isEmpty()) {
        return;  // The message says why nothing can be started.
    }
    if (!m_run->error().isEmpty()) {
        m_message->setText(tr("The experiment stopped: %1").arg(m_run->error()));
        return;
    }
    QString failures;
    if (m_run->summary().failureCount() > 0) {
        failures = tr(", and %1 failed").arg(m_run->summary().failureCount());
    }
    m_message->setText(tr("%1 of %2 runs are done%3. Double-click one to watch it.")
                           .arg(host::formatCount(done), host::formatCount(all), failures));
}

void ExperimentDialog::watch(const QModelIndex& row) {
    if (!row.isValid() || m_isOutdated) {
        return;
    }
    const std::int64_t run = m_run->table().runAt(row.row());
    const WorldRecipe recipe = m_run->plan().recipeOf(run, m_catalog->registry());
    const auto make = [&](const Registry& registry, const FileObserver& observer) {
        // The run has another seed, which would give its sides other names than those in the results.
        World world = makeWorld(recipe, registry, observer);
        host::ChosenSideNames names;
        for (const host::SeriesValue& strength : host::strongestSides(world, Overview::MAX_STANDINGS)) {
            names[strength.side()] = m_run->names().of(strength.side());
        }
        host::setChosenSideNames(world, names);
        return world;
    };
    const QString name = tr("Run %1 of the experiment on %2").arg(run).arg(m_worldName);
    const bool isOpened = m_document.replace({.name = name, .recipe = recipe}, make);
    if (isOpened) {
        emit runOpened();
    }
}

}  // namespace gridworld::app
