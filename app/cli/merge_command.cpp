#include "cli/command.h"
#include "cli/destination.h"
#include "experiment/merge.h"
#include "recipe/usage.h"

// `gridworld-cli merge` joins the files that the shards of a sweep wrote.
namespace gridworld::cli {
namespace {

void addMergeOptions(app::OptionParser& parser) {
    parser.addPositionalArgument("PARTS", "The files that sweep --shard wrote, in any order.");
    parser.add({"out", "The file to write, or - for standard output.", "FILE"});
}

ExitStatus executeMerge(const QCommandLineParser& parser, const Registry& /*registry*/) {
    if (parser.positionalArguments().isEmpty() || !parser.isSet("out")) {
        throw app::UsageError("merge needs the parts and a file for the whole: merge PARTS... --out FILE");
    }
    const QString path = readOutputPath(parser, "out");
    app::Merge merge(parser.positionalArguments());
    if (!isStreamDestination(path) && !merge.mayReplace(path)) {
        throw Error(path + " holds something other than this sweep, so it is left as it is; use another file");
    }
    detail::OutputFile whole = openDestination(path);
    merge.writeTo(whole.device());
    whole.commit();
    warnOfMisleadingName(path, "csv");
    return ExitStatus::Success;
}

}  // namespace

Command mergeCommand() {
    return {"merge",
            "PARTS... --out FILE",
            "Join the parts of a sharded sweep into the file that one sweep would write.",
            "  gridworld-cli merge part-*.csv --out runs.csv\n",
            addMergeOptions,
            executeMerge,
            false};
}

}  // namespace gridworld::cli
