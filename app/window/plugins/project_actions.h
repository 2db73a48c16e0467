#pragma once

#include <QObject>

#include <cstdint>

class QMenu;
class QWidget;

namespace gridworld::app {

class Banner;
class Brush;
class Document;
class PluginHost;
class Simulation;
class ToolSet;

/// The File menu's commands for a project of the user's own. Each ends in a build, and goes on when that is loaded.
class ProjectActions : public QObject {
    Q_OBJECT

public:
    struct Parts {
        QWidget& window;
        Simulation& simulation;
        Document& document;
        PluginHost& plugins;
        Banner& banner;
        Brush& brush;
        ToolSet& tools;
    };

    /// What to do once a project's first build has been loaded.
    enum class Then : std::uint8_t { KeepWorld, ShowOwnWorld, RunOwnWorld };

    explicit ProjectActions(Parts parts);

    void addTo(QMenu& menu);

    /// Builds the project in @p folder, or says in the banner why it can't.
    void open(const QString& folder, Then then);

private:
    void askForNewProject();
    void askToOpen();
    void askForNewActor();
    void onBuilt(const QStringList& plugins);
    void finishPendingWork();
    void showOwnWorld();
    /// For a project that is an exercise's handout.
    void showFirstCase();
    void showFiles();
    QString project() const;

    Parts m_parts;
    Then m_then = Then::KeepWorld;
    QString m_newActor;  ///< The class that New Actor has written, until it is in the Palette.
    QString m_newSource;
};

}  // namespace gridworld::app
