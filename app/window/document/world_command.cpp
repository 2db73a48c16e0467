#include "window/document/world_command.h"

#include "experiment/plan_options.h"
#include "trials/helper_trials.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace gridworld::app {

QString newCopyPath(QStringView suffix) {
    return QStringLiteral("%1/experiments/%2.%3")
        .arg(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
             QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz"), suffix);
}

bool saveWorldCopy(QWidget* parent, const Reply<WorldCopy>& copy, const std::optional<WorldRecipe>& recipe,
                   const QString& path, const CatalogPointer& catalog) {
    const auto save = [&](const WorldCopy& world, const FileObserver& observer) {
        const World restored = world.restore();
        const HiddenState hidden = findHiddenState(restored, {recipe, world.stepsTaken}, *catalog, observer);
        if (!hidden.isEmpty()) {
            throw Error(QObject::tr("A copy would run differently from this world. %1").arg(hidden.describe()));
        }
        QDir().mkpath(QFileInfo(path).path());
        saveWorld(restored, path, catalog->registry(), observer);
    };
    const TaskText text{QObject::tr("Saving a copy of the world…"), QObject::tr("The world can't be copied.")};
    return runTaskWith(parent, text, copy, save);
}

QString commandForWorld(QWidget* parent, Simulation& simulation, Document& document,
                        const std::vector<PluginFile>& plugins) {
    const Status& status = simulation.status();
    const Document::Origin origin = document.origin();
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a plug-in may reload while the copy is saved.
    const CatalogPointer catalog = simulation.catalog();
    if (origin.recipe && status.edits.latestBranch == 0 && !status.carriedOver) {
        return runCommandText(*origin.recipe, {status.step}, plugins, catalog->registry());
    }
    const bool isInItsFile = !origin.path.isEmpty() && document.isAsSaved() && stampOf(origin.path) == origin.stamp;
    QString path = origin.path;
    if (!isInItsFile) {
        path = newCopyPath();
        if (!saveWorldCopy(parent, document.copyWorld(), origin.recipe, path, catalog)) {
            return {};
        }
    }
    return runCommandText({.file = path}, {0}, plugins, catalog->registry());
}

}  // namespace gridworld::app
