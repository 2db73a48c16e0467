#include "arena/cli/arena_options.h"

#include "arena/arena_units.h"
#include "cli/console.h"
#include "options/usage.h"
#include "recipe/setting.h"
#include "recipe/world_options.h"
#include "text/names.h"
#include "text/numbers.h"

namespace gridworld::cli {

void addArenaOptions(app::OptionParser& parser, const QString& seedHelp) {
    parser.add({"seed", seedHelp, "N"});
    parser.add({"set", "Change a rule, as in arena.shot=0.5. Repeatable.", "NAME=VALUE"});
    parser.add({"time-limit",
                QStringLiteral("Each entry's CPU time for a whole game. The default is %1.")
                    .arg(app::Player::DEFAULT_CPU_SECONDS),
                "SECONDS"});
}

app::MatchRules readMatchRules(const QCommandLineParser& parser) {
    app::MatchRules rules;
    for (const QString& text : parser.values("set")) {
        const app::Setting setting =
            app::withUsageErrors([&] { return app::Setting::parse(text, app::arenaRegistry()); });
        if (setting.key.name == actingOrder.getName()) {
            throw app::UsageError("in the arena, the order of turns is always shuffled");
        }
        rules.parameters.setNumber(app::arenaRegistry().getParameter(setting.key.name), setting.number);
    }
    rules.cpuSeconds = static_cast<int>(app::readWholeNumber(parser, "time-limit", 1, 3600).value_or(rules.cpuSeconds));
    return rules;
}

std::optional<std::uint64_t> readArenaSeed(const QCommandLineParser& parser) {
    if (!parser.isSet("seed")) {
        return std::nullopt;
    }
    return app::parseSeedOption(parser.value("seed"));
}

app::Sandbox findSandboxOrWarn(const std::vector<app::Entry>& entries) {
    app::Sandbox sandbox = app::findSandboxFor(entries);
    if (!sandbox.problem().isEmpty()) {
        warn(app::unconfinedWarning(sandbox));
    }
    return sandbox;
}

QStringList listPrinted(const app::Replay& replay) {
    QStringList lines;
    for (std::size_t index = 0; index < replay.steps.size(); ++index) {
        for (int seat = 0; seat < 2; ++seat) {
            for (const QString& line : replay.steps[index].printed.at(seat).split(u'\n', Qt::SkipEmptyParts)) {
                lines << QStringLiteral("step %1, %2: %3\n")
                             .arg(QString::number(index), replay.summary.names.at(seat), line);
            }
        }
    }
    return lines;
}

}  // namespace gridworld::cli
