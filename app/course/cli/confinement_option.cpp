#include "course/cli/confinement_option.h"

#include "cli/console.h"

#include <gridworld/error.h>

namespace gridworld::cli {

void addUnconfinedOption(app::OptionParser& parser) {
    parser.add({"unconfined", "Let the students' code do whatever you can. It is for systems that can't confine it."});
}

app::Sandbox requireSandbox(const QCommandLineParser& parser, const QStringList& secrets) {
    if (parser.isSet("unconfined")) {
        warn("the students' code is not confined, so it can do whatever you can");
        return {};
    }
    app::Sandbox sandbox = app::Sandbox::find(secrets);
    if (!sandbox.confines()) {
        throw Error(QStringLiteral("the students' code can't be confined, because %1. Or give --unconfined, which lets "
                                   "their code do whatever you can")
                        .arg(sandbox.problem()));
    }
    return sandbox;
}

}  // namespace gridworld::cli
