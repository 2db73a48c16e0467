#pragma once

#include "window/document/document.h"
#include "window/experiment/experiment_run.h"
#include "window/experiment/plan_form.h"

#include <QDialog>

#include <memory>

class QLabel;
class QProgressBar;
class QPushButton;
class QTableView;

namespace gridworld::app {

class ResultsView;

/// Sets up a sweep from the world as it is when the dialog opens, runs it in the background and plots it.
/// The main window stays usable meanwhile.
class ExperimentDialog : public QDialog {
    Q_OBJECT

public:
    /// @p plugins are the plug-ins that the simulation's present catalog was built from.
    ExperimentDialog(Simulation& simulation, Document& document, QWidget* parent, std::vector<PluginFile> plugins);

signals:
    /// Emitted when a run has been opened in the main window, to be watched.
    void runOpened();

private:
    std::vector<PlanForm::Start> startsFor(const Simulation& simulation) const;
    Plan currentPlan() const;
    void layOut();
    void updateControls();
    /// Whether @p plan starts from the file at m_copyPath, and that file has not been written yet.
    bool needsCopy(const Plan& plan) const;
    /// Writes the file at m_copyPath if @p plan needs it.
    /// @return Whether the plan's world is now available.
    bool provideWorld(const Plan& plan);
    void copyCommand();
    void start();
    void showProgress();
    void watch(const QModelIndex& row);

    Document& m_document;
    CatalogPointer m_catalog;
    std::vector<PluginFile> m_plugins;
    QString m_worldName;
    std::optional<WorldRecipe> m_recipe;  ///< What made the world, if that is known.
    std::shared_ptr<const Overview> m_overview;
    Reply<WorldCopy> m_world;
    /// Where a copy of the world is saved, because the command line has to name a file.
    QString m_copyPath;
    bool m_isOutdated = false;  ///< Whether a plug-in has been loaded since this dialog opened.
    std::unique_ptr<ExperimentRun> m_run;

    PlanForm* m_form;
    QLineEdit* m_command;
    QPushButton* m_copy;
    QPushButton* m_start;
    QPushButton* m_cancel;
    QProgressBar* m_progress;
    QLabel* m_question;
    QLabel* m_answer;
    QLabel* m_message;
    ResultsView* m_plots;
    QTableView* m_rows;
};

}  // namespace gridworld::app
