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
    /// Whether @p plan starts from our copy of the world, and that has yet to be written.
    bool needsCopy(const Plan& plan) const;
    /// Writes the copy, if @p plan needs it. @return Whether the plan now has its world.
    bool provideWorld(const Plan& plan);
    void copyCommand();
    void start();
    void listSlices();
    void showProgress();
    void watch(const QModelIndex& row);

    Document& m_document;
    CatalogPointer m_catalog;
    std::vector<PluginFile> m_plugins;
    Reply<WorldCopy> m_world;
    /// Where the world is put, since a command has to name a file. Its own file won't do, as Save may change that.
    QString m_copyPath;
    bool m_isOutdated = false;  ///< The window has taken up other code than m_catalog's.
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
