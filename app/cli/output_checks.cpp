#include "cli/output_checks.h"

#include "cli/destination.h"
#include "cli/run_outputs.h"
#include "files/table_writer.h"
#include "paint/gif_writer.h"
#include "recipe/file_kind.h"
#include "recipe/usage.h"
#include "text/names.h"

#include <QHash>

namespace gridworld::cli {
namespace {

void checkPaths(const QCommandLineParser& parser) {
    QHash<QString, QString> optionByFile;
    for (const QString& option : outputOptionNames()) {
        if (!parser.isSet(option)) {
            continue;
        }
        const QString path = readOutputPath(parser, option);
        const QString file = identityOf(path);
        if (optionByFile.contains(file)) {
            throw app::UsageError(QStringLiteral("--%1 and --%2 can't both write to %3; give each a file of its own")
                                      .arg(optionByFile[file], option, detail::quoted(path)));
        }
        optionByFile.insert(file, option);
    }
    // A table or a saved world may replace the one that it came from.
    const QString input = parser.positionalArguments().value(0);
    const QString rival = input.isEmpty() ? QString() : optionByFile.value(identityOf(input));
    if (!rival.isEmpty() && rival != (app::isActorTable(input) ? "actors" : "save")) {
        throw app::UsageError(
            QStringLiteral("--%1 would overwrite %2, which the world comes from; give it another file")
                .arg(rival, detail::quoted(input)));
    }
}

/// Programs go by a file's name, so it must not promise the other format.
void checkSuffixes(const QCommandLineParser& parser) {
    if (const QString path = parser.value("save"); app::isNamedAsTable(path)) {
        throw app::UsageError("--save writes a world, but " + detail::quoted(path) +
                              " is the name of a table; end it in .gridworld, or use --actors");
    }
    if (const QString path = parser.value("actors"); app::isNamedAsSavedWorld(path)) {
        throw app::UsageError("--actors writes a table, but " + detail::quoted(path) +
                              " is the name of a world; end it in .csv, or use --save");
    }
}

}  // namespace

void checkOutputOptions(const QCommandLineParser& parser, const Registry& registry) {
    checkPaths(parser);
    checkSuffixes(parser);
    if (parser.isSet("gif") && !app::GifWriter::isAvailable()) {
        throw app::UsageError("this GridWorld was built without giflib, so it has no --gif");
    }
    if (parser.isSet("properties") && !parser.isSet("actors")) {
        throw app::UsageError("--properties adds columns to the actor table, so it needs --actors FILE or --actors -");
    }
    app::blamingUsage([&] { detail::checkTableProperties(readProperties(parser), registry); });
}

}  // namespace gridworld::cli
