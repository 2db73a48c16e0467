#include "course/build_folder.h"

#include "plugins/project.h"
#include "process/program_run.h"

#include <gridworld/error.h>

#include <QObject>
#include <QRegularExpression>

namespace gridworld::app {
namespace {

constexpr ProgramRun::Limits COMPILER_LIMITS{{.cpuSeconds = 60, .memoryBytes = std::int64_t{2} * 1024 * 1024 * 1024},
                                             std::chrono::minutes(5)};
/// What `env` gives if it may not start a program, and if it can't find it.
constexpr int NOT_PERMITTED_STATUS = 126;
constexpr int NOT_FOUND_STATUS = 127;

}  // namespace

BuildFolder::Outcome BuildFolder::run(const QStringList& command, const Sandbox& sandbox,
                                      const std::atomic<bool>& cancel, const QString& shared) const {
    const ProgramRun tool =
        ProgramRun::of(sandbox.prepare(command, *this, Sandbox::Access::Writable, shared), COMPILER_LIMITS, cancel);
    const bool hasFailed = tool.status != 0;
    if (hasFailed) {
        checkRoom();
    }
    if (tool.status == NOT_PERMITTED_STATUS || tool.status == NOT_FOUND_STATUS) {
        throw Error(QObject::tr("%1 can't be started; is it installed for all users? (%2)")
                        .arg(command.first(), tool.errors.simplified()));
    }
    if (tool.isLate) {
        return {false, QObject::tr("the compiler took too long")};
    }
    if (tool.overrun != Overrun::None) {
        return {false, QObject::tr("the compiler %1").arg(describeOverrun(tool.overrun, COMPILER_LIMITS.process))};
    }
    // A leading "./" keeps a file's name from being taken for an option, and is of no interest afterwards.
    static const QRegularExpression here(R"((?<![\w./])\./)");
    QString errors = QString(tool.errors).remove(path() + u'/').remove(here);
    if (!shared.isEmpty()) {
        errors.remove(shared + "/include/");
    }
    return {!hasFailed, summarizeDiagnostics(errors, path(), hasFailed)};
}

}  // namespace gridworld::app
