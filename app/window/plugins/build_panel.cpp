#include "window/plugins/build_panel.h"

#include "plugins/project.h"
#include "window/common/actions.h"

#include <QAction>
#include <QFontDatabase>

#include <utility>

namespace gridworld::app {

BuildPanel::BuildPanel()
    : m_action(makeAction(this, {tr("&Build"), {Qt::CTRL | Qt::Key_B}, "build"}, [this] { build(); })) {
    setAccessibleName(tr("Build messages"));
    setReadOnly(true);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setPlaceholderText(tr("Use File > New Project to build actors of your own."));
    m_action->setVisible(false);

    m_process.setProcessEnvironment(environmentForBuild());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    connect(&m_process, &QProcess::finished, this,
            [this](int code, QProcess::ExitStatus status) { onFinished(code == 0 && status == QProcess::NormalExit); });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            finish({}, tr("CMake can't be started. Is it installed?"), m_process.errorString());
        }
    });
}

BuildPanel::~BuildPanel() {
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

void BuildPanel::setProject(const QString& folder) {
    requireProject(folder);
    m_isWantedAgain = false;
    // A build of the last project must not be taken for one of this project.
    m_process.kill();
    m_process.waitForFinished();
    m_folder = QDir(folder).absolutePath();
    m_action->setVisible(true);
}

void BuildPanel::build() {
    if (m_process.state() != QProcess::NotRunning) {
        m_isWantedAgain = true;
        return;
    }
    m_action->setEnabled(false);
    m_action->setText(tr("Building…"));
    setPlainText(tr("Building %1…").arg(QDir::toNativeSeparators(m_folder)));
    startCMake(!isConfigured(m_folder));
}

void BuildPanel::startCMake(bool configures) {
    m_isConfiguring = configures;
    m_process.start(QStringLiteral("cmake"), configures ? prepareToConfigure(m_folder) : argumentsToBuild(m_folder));
}

void BuildPanel::onFinished(bool hasSucceeded) {
    const QString messages = summarizeDiagnostics(QString::fromLocal8Bit(m_process.readAll()), m_folder, !hasSucceeded);
    const QStringList plugins = pluginPathsOf(m_folder);
    if (std::exchange(m_isWantedAgain, false)) {
        build();
    } else if (!hasSucceeded) {
        finish({}, tr("The build failed. Mend the first error, since it often causes the others."), messages);
    } else if (plugins.isEmpty()) {
        finish({}, tr("The project has no plug-in."), tr("Its CMakeLists.txt must call gridworld_add_plugin()."));
    } else if (m_isConfiguring) {
        startCMake(false);
    } else if (messages.isEmpty()) {
        finish(plugins, tr("The build succeeded."), messages);
    } else {
        finish(plugins, tr("The build succeeded, with warnings."), messages);
    }
}

void BuildPanel::finish(const QStringList& plugins, const QString& headline, const QString& messages) {
    m_action->setEnabled(true);
    m_action->setText(tr("&Build"));
    setPlainText(headline + QLatin1String("\n\n") + messages);
    emit finished(plugins, !messages.isEmpty());
}

}  // namespace gridworld::app
