#include "cli/kept_past.h"

#include "host/saved_past.h"
#include "host/world_digest.h"
#include "recipe/usage.h"
#include "support/names.h"

#include <QFile>

namespace gridworld::cli {
namespace {

[[noreturn]] void refuseToLosePast(const QString& path, const QString& reason) {
    throw app::UsageError(QStringLiteral("--save would lose the past of %1, because %2; save to another file")
                              .arg(detail::quoted(path), reason));
}

}  // namespace

std::vector<detail::PastEdit> pastToKeep(const QString& path, const World& start, const Registry& registry) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !detail::hasSavedPast(file, registry)) {
        return {};
    }
    const FileObserver observer{.warning = [&](const QString& warning) { refuseToLosePast(path, warning); }};
    const std::unique_ptr<detail::History> history = detail::loadWorldWithPast(path, registry, observer);
    const World& saved = history->world();
    std::vector<detail::PastEdit> edits = history->timeline().visibleEdits();

    if (edits.back().world->step() > saved.getStep()) {
        refuseToLosePast(path, "it has edits at later steps");
    }
    if (!detail::isSameShape(saved.getGrid().getShape(), start.getGrid().getShape())) {
        refuseToLosePast(path, "the grid has changed");
    }
    detail::Digester digester(registry, detail::Digester::Scope::SavedState);
    if (digester.digestOf(saved) != digester.digestOf(start)) {
        const auto changed = std::make_shared<const detail::RunSnapshot>(start, detail::RunTotals());
        edits.push_back({{QStringLiteral("Change on the Command Line")}, changed});
    }
    return edits;
}

}  // namespace gridworld::cli
