#include "experiment/command_text.h"

#include "experiment/plan_options.h"
#include "recipe/shell_words.h"
#include "recipe/world_options.h"

namespace gridworld::app {
namespace {

QStringList pluginArguments(const Plan& plan) {
    QStringList arguments;
    for (const PluginFile& plugin : plan.plugins) {
        arguments << "--plugin" << plugin.path;
    }
    return arguments;
}

}  // namespace

QString sweepCommandText(const Plan& plan, const Registry& registry, const QString& outPath) {
    QStringList words = toArguments(plan, registry) << pluginArguments(plan);
    if (!outPath.isEmpty()) {
        words << "--out" << outPath;
    }
    return "gridworld-cli sweep " + joinForShell(words);
}

QString replayCommandText(const Plan& plan, const Registry& registry, std::int64_t run) {
    return "gridworld-cli run " +
           joinForShell(toArguments(plan.recipeOf(run), registry) << toArguments(plan.length) << pluginArguments(plan));
}

}  // namespace gridworld::app
