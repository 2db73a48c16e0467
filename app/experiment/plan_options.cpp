#include "experiment/plan_options.h"

#include "core/measures.h"
#include "options/arguments.h"
#include "options/usage.h"
#include "recipe/world_options.h"

namespace gridworld::app {

void addPlanOptions(OptionParser& parser) {
    addWorldOptions(parser);
    addRunLengthOptions(parser);
    parser.add({"vary", "Try the VALUES a,b,c or from:to:step of a parameter, rows, cols or populate.TYPE. Repeatable.",
                "NAME=VALUES"});
    parser.add(
        {"measure", "Add a column for the final value of a measure, a variable or count.TYPE. Repeatable.", "NAME"});
    parser.add(
        {"runs", QStringLiteral("The runs for each combination. The default is %1.").arg(Plan::DEFAULT_RUNS), "N"});
}

Plan readPlan(const QCommandLineParser& parser, const Registry& registry) {
    Plan plan{.world = readWorldOptions(parser, registry),
              .runs = readWholeNumber(parser, "runs", 1, Plan::MAX_RUNS).value_or(Plan::DEFAULT_RUNS),
              .length = readRunLength(parser)};
    for (const QString& text : parser.values("vary")) {
        plan.variations.push_back(Variation::parse(text, registry));
    }
    for (const QString& name : parser.values("measure")) {
        plan.measures << withUsageErrors([&] { return host::findMeasure(name.trimmed(), registry).name; });
    }
    plan.validate(registry);
    return plan;
}

QStringList toArguments(const Plan& plan, const Registry& registry) {
    QStringList arguments = toArguments(plan.world, registry);
    for (const Variation& variation : plan.variations) {
        arguments << "--vary" << variation.toString(registry);
    }
    for (const QString& measure : plan.measures) {
        arguments << "--measure" << measure;
    }
    return arguments << "--runs" << QString::number(plan.runs) << toArguments(plan.length);
}

namespace {

QStringList pluginArguments(const std::vector<PluginFile>& plugins) {
    QStringList arguments;
    for (const PluginFile& plugin : plugins) {
        arguments << "--plugin" << plugin.path;
    }
    return arguments;
}

}  // namespace

QString sweepCommandText(const Plan& plan, const Registry& registry, const QString& outPath) {
    QStringList words = toArguments(plan, registry) << pluginArguments(plan.plugins);
    if (!outPath.isEmpty()) {
        words << "--out" << outPath;
    }
    return "gridworld-cli sweep " + joinForShell(words);
}

QString runCommandText(const WorldRecipe& world, const RunLength& length, const std::vector<PluginFile>& plugins,
                       const Registry& registry) {
    return "gridworld-cli run " +
           joinForShell(toArguments(world, registry) << toArguments(length) << pluginArguments(plugins));
}

QString replayCommandText(const Plan& plan, const Registry& registry, std::int64_t run) {
    return runCommandText(plan.recipeOf(run, registry), plan.length, plan.plugins, registry);
}

}  // namespace gridworld::app
