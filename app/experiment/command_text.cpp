#include "experiment/command_text.h"

#include "experiment/plan_options.h"
#include "recipe/world_options.h"

#include <QRegularExpression>

namespace gridworld::app {
namespace {

QString quoteForShell(QString word) {
    static const QRegularExpression plain(R"(\A[\w./-][\w@+=:,./-]*\z)");
    if (plain.match(word).hasMatch()) {
        return word;
    }
#ifdef Q_OS_WIN
    return u'"' + word.replace(u'"', "\"\"") + u'"';
#else
    return u'\'' + word.replace(u'\'', R"('\'')") + u'\'';
#endif
}

QStringList pluginArguments(const Plan& plan) {
    QStringList arguments;
    for (const PluginFile& plugin : plan.plugins) {
        arguments << "--plugin" << plugin.path;
    }
    return arguments;
}

}  // namespace

QString joinForShell(const QStringList& words) {
    QStringList quotedWords;
    for (const QString& word : words) {
        quotedWords << quoteForShell(word);
    }
    return quotedWords.join(u' ');
}

QString sweepCommandText(const Plan& plan, const Registry& registry, const QString& outPath) {
    return "gridworld-cli sweep " +
           joinForShell(toArguments(plan, registry) << pluginArguments(plan) << "--out" << outPath);
}

QString replayCommandText(const Plan& plan, const Registry& registry, std::int64_t run) {
    return "gridworld-cli run " +
           joinForShell(toArguments(plan.recipeOf(run), registry) << toArguments(plan.length) << pluginArguments(plan));
}

}  // namespace gridworld::app
