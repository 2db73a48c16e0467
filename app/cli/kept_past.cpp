#include "cli/kept_past.h"

#include "history/saved_past.h"
#include "history/world_digest.h"
#include "options/usage.h"
#include "text/names.h"

#include <QFile>

namespace gridworld::cli {
namespace {

[[noreturn]] void refuseToLosePast(const QString& path, const QString& reason) {
    throw app::UsageError(QStringLiteral("--save would lose the past of %1, because %2; save to another file")
                              .arg(host::quoted(path), reason));
}

}  // namespace

std::vector<host::PastEdit> pastToKeep(const QString& path, const World& start, const Registry& registry) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !host::hasSavedPast(file, registry)) {
        return {};
    }
    const FileObserver observer{.warning = [&](const QString& warning) { refuseToLosePast(path, warning); }};
    const std::unique_ptr<host::History> history = host::loadWorldWithPast(path, registry, observer);
    const World& saved = history->world();
    std::vector<host::PastEdit> edits = history->timeline().visibleEdits();

    if (edits.back().world->step() > saved.getStep()) {
        refuseToLosePast(path, "it has edits at later steps");
    }
    if (!host::isSameShape(saved.getGrid().getShape(), start.getGrid().getShape())) {
        refuseToLosePast(path, "the grid has changed");
    }
    host::Digester digester(registry, host::Digester::Scope::SavedState);
    if (digester.digestOf(saved) != digester.digestOf(start)) {
        const auto changed = std::make_shared<const host::RunSnapshot>(start, host::RunTotals());
        edits.push_back({{QStringLiteral("Change on the Command Line")}, changed});
    }
    return edits;
}

}  // namespace gridworld::cli
