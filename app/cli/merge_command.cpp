#include "cli/command.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/sweep_outputs.h"
#include "cli/sweep_summary.h"
#include "experiment/measures_format.h"
#include "experiment/merge.h"
#include "options/usage.h"
#include "text/csv_reader.h"
#include "text/line_reader.h"

#include <QFile>

// `gridworld-cli merge` joins the files that the shards of a sweep wrote, and summarises results.
namespace gridworld::cli {
namespace {

void addMergeOptions(app::OptionParser& parser) {
    parser.addPositionalArgument(
        "PARTS", "The files that sweep --shard wrote for --out, or those for --measures, in any order.");
    parser.add({"out", "The file to write, or - for standard output.", "FILE"});
}

/// Reads a results file, even one that a spreadsheet has saved again.
void readResults(QIODevice& file, ResultsSummary& summary) {
    host::LineReader lines(file, [](double /*done*/) {});
    if (!lines.next()) {
        return;
    }
    QChar separator = u',';
    for (const QChar other : {u';', u'\t'}) {
        if (lines.text().count(other) > lines.text().count(separator)) {
            separator = other;
        }
    }
    host::CsvReader reader(lines, separator);
    for (bool hasLine = true; hasLine; hasLine = lines.next()) {
        reader.readRow();
        QStringList cells;
        for (qsizetype column = 0; column < reader.size(); ++column) {
            cells << reader.cell(column).toString();
        }
        if (separator != u',') {
            cells.replaceInStrings(QStringLiteral(","), QStringLiteral("."));  // Such a file has decimal commas.
        }
        summary.addLine(cells);
    }
}

QString summarizeFile(const QString& path, const Registry& registry) {
    try {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            throw Error(file.errorString());
        }
        ResultsSummary summary(registry);
        readResults(file, summary);
        if (!summary.shard().isEmpty()) {
            warn(QStringLiteral("%1 is only part %2 of its sweep").arg(path, summary.shard()));
        }
        return summary.text();
    } catch (const Error& error) {
        throw Error(QStringLiteral("can't summarise %1: %2").arg(path, error.getMessage()));
    }
}

void mergeMeasures(app::Merge& merge, const QString& path) {
    MeasuresDestination whole(path, app::MeasuresFormat::HEADER);
    merge.forEachRun([&](const QByteArray& lines) { whole.write(lines); });
    whole.finish();
}

ExitStatus executeMerge(const QCommandLineParser& parser, const Registry& registry) {
    if (parser.positionalArguments().size() == 1 && !parser.isSet("out")) {
        print(summarizeFile(parser.positionalArguments().first(), registry));
        return ExitStatus::Success;
    }
    if (parser.positionalArguments().isEmpty() || !parser.isSet("out")) {
        throw app::UsageError("merge needs the parts and a file for the whole: merge PARTS... --out FILE");
    }
    const QString path = readOutputPath(parser, "out");
    app::Merge merge(parser.positionalArguments());
    if (merge.isOfMeasures()) {
        mergeMeasures(merge, path);
        return ExitStatus::Success;
    }
    if (!isStreamDestination(path) && !merge.mayReplace(path)) {
        throw Error(path + " holds something other than this sweep, so it is left as it is; use another file");
    }
    host::OutputFile whole = openDestination(path);
    ResultsSummary summary(registry);
    const auto write = [&](const QByteArray& line) {
        host::writeAll(whole.device(), line);
        summary.addLine(app::cellsOfLine(line));
    };
    write(merge.header());
    merge.forEachRun(write);
    whole.commit();
    warnOfMisleadingName(path, "csv");
    if (!isStreamDestination(path)) {
        print(summary.text());
    }
    return ExitStatus::Success;
}

}  // namespace

Command mergeCommand() {
    return {"merge",
            "PARTS... --out FILE",
            "Join the parts of a sharded sweep, or summarise one file of results.",
            "  gridworld-cli merge part-*.csv --out runs.csv\n"
            "  gridworld-cli merge runs.csv\n",
            addMergeOptions,
            executeMerge,
            false};
}

}  // namespace gridworld::cli
