#pragma once

#include <QPlainTextEdit>
#include <QProcess>

class QAction;

namespace gridworld::app {

/// Builds the plug-ins of a user's project with CMake, and shows the compiler's first errors.
class BuildPanel : public QPlainTextEdit {
    Q_OBJECT

public:
    BuildPanel();
    ~BuildPanel() override;

    /// The Build button. It is hidden until there is a project.
    QAction* action() const { return m_action; }

    /// The project's folder, or empty.
    const QString& project() const { return m_folder; }

    /// @throws Error if @p folder holds no CMake project.
    void setProject(const QString& folder);

    /// Starts a build, after any that is running.
    void build();

signals:
    /// Emitted when a build ends. @p plugins is empty if it failed.
    void finished(const QStringList& plugins, bool hasMessages);

private:
    void startCMake(bool configures);
    void onFinished(bool hasSucceeded);
    void finish(const QStringList& plugins, const QString& headline, const QString& messages);

    QAction* m_action;
    QString m_folder;
    QProcess m_process;
    bool m_isConfiguring = false;
    bool m_isWantedAgain = false;
};

}  // namespace gridworld::app
