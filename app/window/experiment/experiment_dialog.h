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

class WinRatePlot;

/// Sets up a sweep from the world as it is when the dialog opens, runs it in the background and plots it.
/// The main window stays usable meanwhile.
class ExperimentDialog : public QDialog {
    Q_OBJECT

public:
    /// @p plugins are those in the present catalog.
    ExperimentDialog(Simulation& simulation, Document& document, QWidget* parent, std::vector<PluginFile> plugins);

private:
    std::vector<PlanForm::Start> startsFor(const Status& status) const;
    Plan currentPlan() const;
    void layOut();
    void check();
    /// Writes the world that @p plan starts from to its file, if it is our copy and isn't there yet.
    void provideWorld(const Plan& plan, const FileObserver& observer);
    void copyCommand();
    void start();
    void listSlices();
    void showProgress();
    void watch(const QModelIndex& row);

    Document& m_document;
    CatalogPointer m_catalog;
    std::vector<PluginFile> m_plugins;
    WorldSource m_world;
    QString m_copyPath;  ///< Where an unsaved world is put, since a command has to name a file.
    std::unique_ptr<ExperimentRun> m_run;

    PlanForm* m_form;
    QLineEdit* m_command;
    QPushButton* m_copy;
    QPushButton* m_start;
    QPushButton* m_cancel;
    QProgressBar* m_progress;
    QLabel* m_message;
    QComboBox* m_slice;
    WinRatePlot* m_plot;
    QTableView* m_rows;
};

}  // namespace gridworld::app
