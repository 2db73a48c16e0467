#include "cli/output_checks.h"

#include "cli/console.h"
#include "cli/destination.h"
#include "cli/film_options.h"
#include "cli/output_options.h"
#include "files/formats.h"
#include "options/usage.h"
#include "paint/gif_writer.h"
#include "recipe/file_kind.h"
#include "text/names.h"

#include <QFile>

#include <algorithm>

namespace gridworld::cli {
namespace {

/// The output option that writes the same format as the file @p input has.
QString optionThatRewrites(const QString& input) {
    return app::isActorTable(input) ? "actors" : "save";
}

/// Throws app::UsageError if the output @p option would overwrite a file that the run reads.
void checkInputsAreKept(const QCommandLineParser& parser, const QString& option, const QString& path) {
    // It is allowed to write a table over the input table, or to save a world over the input world.
    const QString input = parser.positionalArguments().value(0);
    if (!input.isEmpty() && isSameFile(path, input) && option != optionThatRewrites(input)) {
        throw app::UsageError(
            QStringLiteral("--%1 would overwrite %2, which the world comes from; give it another file")
                .arg(option, host::quoted(input)));
    }
    if (parser.isSet("map") && isSameFile(path, parser.value("map"))) {
        throw app::UsageError(QStringLiteral("--%1 would overwrite the map %2; give it another file")
                                  .arg(option, host::quoted(parser.value("map"))));
    }
    for (const QString& layer : parser.values("layer")) {
        if (isSameFile(path, layer.section(u'=', 1))) {
            throw app::UsageError(QStringLiteral("--%1 would overwrite the layer %2; give it another file")
                                      .arg(option, host::quoted(layer)));
        }
    }
    for (const QString& plugin : parser.values("plugin")) {
        if (isSameFile(path, plugin)) {
            throw app::UsageError(QStringLiteral("--%1 would overwrite the plug-in %2; give it another file")
                                      .arg(option, host::quoted(plugin)));
        }
    }
}

/// Throws app::UsageError if two outputs go to the same file, or an output would overwrite an input.
void checkPaths(const QCommandLineParser& parser, const Registry& registry) {
    std::vector<OutputPath> earlierOutputs;
    for (const OutputPath& output : readOutputPaths(parser, registry)) {
        for (const OutputPath& earlier : earlierOutputs) {
            if (isSameFile(output.path, earlier.path)) {
                throw app::UsageError(
                    QStringLiteral("--%1 and --%2 can't both write to %3; give each a file of its own")
                        .arg(earlier.option, output.option, host::quoted(output.path)));
            }
        }
        earlierOutputs.push_back(output);
        checkInputsAreKept(parser, output.option, output.path);
    }
}

/// Throws app::UsageError if `--actors` would replace the input table with one that lacks some of its columns.
void checkColumnsAreKept(const QCommandLineParser& parser) {
    QFile table(parser.positionalArguments().value(0));
    const bool replacesTable = parser.isSet("actors") && table.exists() && !isStreamDestination(table.fileName()) &&
                               isSamePath(parser.value("actors"), table.fileName());
    if (!replacesTable || !table.open(QIODevice::ReadOnly)) {
        return;
    }
    const QStringList kept = readProperties(parser);
    QStringList dropped;
    for (const QString& column : host::readFurtherColumns(table, table.fileName())) {
        if (std::ranges::none_of(kept, [&](const QString& name) { return host::sameName(name, column); })) {
            dropped << host::quoted(column);
        }
    }
    if (!dropped.isEmpty()) {
        throw app::UsageError(QStringLiteral("--actors would lose the %1 %2 of %3; name properties in --properties, or "
                                             "write to another file")
                                  .arg(dropped.size() == 1 ? "column" : "columns", host::listOf(dropped, u"and"),
                                       host::quoted(table.fileName())));
    }
}

/// Refuses to save a world under a table's suffix, or the reverse, because programs choose a format by the suffix.
void checkSuffixes(const QCommandLineParser& parser) {
    if (const QString path = parser.value("save"); app::isNamedAsTable(path)) {
        throw app::UsageError("--save writes a world, but " + host::quoted(path) +
                              " is the name of a table; end it in .gridworld, or use --actors");
    }
    if (const QString path = parser.value("actors"); app::isNamedAsSavedWorld(path)) {
        throw app::UsageError("--actors writes a table, but " + host::quoted(path) +
                              " is the name of a world; end it in .csv, or use --save");
    }
}

}  // namespace

void checkOutputOptions(const QCommandLineParser& parser, const Registry& registry) {
    checkPaths(parser, registry);
    checkSuffixes(parser);
    if (parser.isSet("gif") && !app::GifWriter::isAvailable()) {
        throw app::UsageError("this GridWorld was built without giflib, so it has no --gif");
    }
    if (parser.isSet("gif-size") && !parser.isSet("gif")) {
        throw app::UsageError("--gif-size is the size of an animation, so it needs --gif FILE");
    }
    readGifSize(parser);
    readFilmPlan(parser);
    if (parser.isSet("properties") && !parser.isSet("actors") && !parser.isSet("trace")) {
        throw app::UsageError(
            "--properties adds columns to the actor table, so it needs --actors FILE or --actors -, "
            "or else --trace");
    }
    if (parser.isSet("ids") && !parser.isSet("trace")) {
        throw app::UsageError("--ids adds a column to the trace, so it needs --trace FILE");
    }
    if (parser.isSet("ids") && readProperties(parser).contains(u"id", Qt::CaseInsensitive)) {
        throw app::UsageError("--ids and the property id would both be the column id; leave one of them out");
    }
    app::withUsageErrors([&] { host::checkTableProperties(readProperties(parser), registry); });
    checkColumnsAreKept(parser);
}

void warnOfOutputs(const QCommandLineParser& parser) {
    for (const auto& [option, suffix] : {std::pair("save", "gridworld"),
                                         {"actors", "csv"},
                                         {"stats", "csv"},
                                         {"measures", "csv"},
                                         {"chronicle", "csv"},
                                         {"trace", "csv"},
                                         {"speech", "csv"},
                                         {"ground", "txt"},
                                         {"png", "png"},
                                         {"gif", "gif"}}) {
        warnOfMisleadingName(parser.value(option), suffix);
    }
}

}  // namespace gridworld::cli
