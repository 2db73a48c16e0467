#include "course/marker.h"

#include "core/crash_notice.h"
#include "course/file_names.h"
#include "text/numbers.h"
#include "text/shown_text.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace gridworld::app {
namespace {

constexpr std::int64_t CASE_MEMORY_BYTES = std::int64_t{1024} * 1024 * 1024;
constexpr qsizetype MAX_TRACE_BYTES = 128 * 1024 * 1024;
/// A wrong trace may be longer than the right one, and a test may print.
constexpr qsizetype SPARE_OUTPUT_BYTES = 4 * 1024 * 1024;
constexpr qsizetype MAX_PROBLEM_LENGTH = 600;
/// A run's own time limit names the actor that hangs, so it is given this long to do that.
constexpr Seconds GRACE_FOR_RUN{5};
constexpr int BAD_USAGE_STATUS = 2;

ProgramRun::Limits limitsFor(Seconds time, qsizetype maxOutput) {
    return {{static_cast<int>(std::ceil(time.count())), CASE_MEMORY_BYTES}, time, maxOutput};
}

/// Says which limit @p run passed, or nothing.
QString describeLimit(const ProgramRun& run, Seconds timeLimit) {
    if (run.isLate || run.overrun == Overrun::CpuTime) {
        return QObject::tr("hung: it was still running after %1 s").arg(host::formatReal(timeLimit.count()));
    }
    if (run.overrun != Overrun::None) {
        return QObject::tr("crashed: it %1").arg(describeOverrun(run.overrun, {}));
    }
    return {};
}

QString describeEnd(const ProgramRun& run) {
    if (run.status > ChildProcess::SIGNAL_STATUS) {
        const int signal = run.status - ChildProcess::SIGNAL_STATUS;
        return QObject::tr("crashed: it ended with signal %1. %2").arg(signal).arg(host::usualCauseOfCrash(signal));
    }
    return QObject::tr("crashed: it ended early, with exit status %1").arg(run.status);
}

/// Says why `gridworld-cli run` failed, or nothing if it didn't.
QString describeFailedRun(const ProgramRun& run, Seconds timeLimit) {
    QString limit = describeLimit(run, timeLimit);
    if (!limit.isEmpty() || run.status == 0 || run.hasFlooded) {
        return limit;
    }
    // The message is last, but what the student printed may be on the same line.
    static const QRegularExpression message(R"(^(?:.*gridworld-cli: |.*?(?=step \d+ with seed \d+ failed))(.*)$)");
    const QString lastLine = run.errors.trimmed().section(u'\n', -1).right(4 * MAX_PROBLEM_LENGTH);
    const QString cause = message.match(lastLine).captured(1);
    if (cause.isEmpty()) {
        return describeEnd(run) + u' ' + lastLine;
    }
    if (cause.contains(u"still running")) {
        return QObject::tr("hung: %1").arg(cause);
    }
    if (run.status == BAD_USAGE_STATUS) {
        return QObject::tr("failed: %1").arg(cause);
    }
    return QObject::tr("crashed: %1").arg(cause);
}

/// Says why a program of tests failed, or nothing if it didn't.
QString describeFailedTests(const ProgramRun& run, Seconds timeLimit) {
    static const QRegularExpression failure(R"(FAIL!  : \w+::(.*(?:\n   .*)*))");
    static const QRegularExpression totals(R"(Totals: \d+ passed, 0 failed, 0 skipped)");
    const QString output = QString::fromUtf8(run.output);
    QString limit = describeLimit(run, timeLimit);
    if (!limit.isEmpty()) {
        return limit;
    }
    if (run.hasFlooded) {
        return QObject::tr("failed: it flooded its output");
    }
    if (const QRegularExpressionMatch match = failure.match(output); match.hasMatch()) {
        return QObject::tr("failed: %1").arg(match.captured(1).simplified());
    }
    if (run.status == 0 && output.contains(totals)) {
        return {};
    }
    return describeEnd(run) + u' ' + run.errors.trimmed().section(u'\n', 0, 0);
}

/// The work that would have passed may be in a file with another name.
QStringList describeUnusedSources(const Submission& submission, const QStringList& used, const Exercise& exercise) {
    const auto isUnused = [&](const SubmittedFile& file) {
        const QString name = QFileInfo(file.path).fileName();
        const bool isSource = fileTypeOf(name) == FileType::Header || fileTypeOf(name) == FileType::Cpp;
        const bool isTeachers =
            name == Exercise::PLUGIN || std::ranges::count(exercise.cases, name, &MarkingCase::testFile) > 0;
        return isSource && !isTeachers && !used.contains(file.path);
    };
    const Candidates unused = filesWhere(submission, isUnused);
    if (unused.empty()) {
        return {};
    }
    return {QObject::tr("not used: %1").arg(listPaths(unused, u"and"))};
}

}  // namespace

Marker::Marker(const Exercise& exercise, const Sandbox& sandbox, Seconds timeLimit, std::size_t students,
               const std::atomic<bool>& cancel)
    : m_exercise(exercise),
      m_timeLimit(timeLimit),
      m_cancel(cancel),
      m_kit(sandbox, exercise.hasTests(), cancel),
      m_traces(exercise.cases.size()) {
    if (students > 1) {
        m_kit.precompileHeaders();
    }
    if (exercise.hasSolution()) {
        trySolution();
        return;
    }
    for (std::size_t index = 0; index < m_traces.size(); ++index) {
        if (exercise.cases[index].isRun()) {
            m_traces[index] = readWholeFile(exercise.folder.filePath(Exercise::traceNameOf(index)));
        }
    }
}

void Marker::trySolution() {
    const Programs programs =
        build(m_exercise.findAnswer(readSubmission(m_exercise.folder.filePath(Exercise::SOLUTION))));
    for (std::size_t index = 0; index < m_traces.size(); ++index) {
        const MarkingCase& one = m_exercise.cases[index];
        const BuiltProgram& program = programs[one.testFile];
        if (!program.isBuilt()) {
            throw SolutionError("the solution didn't build:\n" + program.errors);
        }
        const ProgramRun result = run(one, program, MAX_TRACE_BYTES);
        QString problem;
        if (one.isRun()) {
            problem = describeFailedRun(result, m_timeLimit);
            m_traces[index] = result.output;
        } else {
            problem = describeFailedTests(result, m_timeLimit);
        }
        if (result.hasFlooded) {
            problem = QObject::tr("wrote a trace of over %1 MB").arg(MAX_TRACE_BYTES / (1024 * 1024));
        }
        if (!problem.isEmpty()) {
            throw SolutionError(QStringLiteral("in the case '%1', the solution %2").arg(one.name, problem.trimmed()));
        }
    }
}

StudentMark Marker::mark(const Submission& submission) const {
    StudentMark mark = StudentMark::unmarked(submission, {});
    std::vector<SourceFile> answer;
    try {
        answer = m_exercise.findAnswer(submission);
    } catch (const NoAnswer& reason) {
        return StudentMark::unmarked(submission, reason.getMessage());
    }
    mark.files = originsOf(answer);
    const Programs programs = build(answer);
    for (std::size_t index = 0; index < m_exercise.cases.size(); ++index) {
        CaseResult result = tryCase(index, programs[m_exercise.cases[index].testFile]);
        result.problem = host::truncated(result.problem.trimmed(), MAX_PROBLEM_LENGTH);
        mark.cases.push_back(result);
    }
    if (!std::ranges::all_of(mark.cases, &CaseResult::hasPassed)) {
        mark.notes += describeUnusedSources(submission, mark.files, m_exercise);
    }
    return mark;
}

BuiltProgram Marker::buildPlugin(const Submission& submission) const {
    return build(m_exercise.findAnswer(submission)).value({});
}

Marker::Programs Marker::build(const std::vector<SourceFile>& answer) const {
    const AnswerBuild compiled(m_kit, answer);
    Programs programs;
    for (const MarkingCase& one : m_exercise.cases) {
        if (programs.contains(one.testFile)) {
            continue;
        }
        if (one.isRun()) {
            programs.insert({}, compiled.linkPlugin(readWholeFile(m_exercise.folder.filePath(Exercise::PLUGIN))));
        } else {
            programs.insert(one.testFile, compiled.linkTests(one.testFile, one.files[one.testFile]));
        }
    }
    return programs;
}

/// Each case has a new folder, so that a visible case can't print what a hidden one has seen.
ProgramRun Marker::run(const MarkingCase& one, const BuiltProgram& program, qsizetype maxOutput) const {
    const WorkFolder folder;
    QStringList command;
    Seconds time = m_timeLimit;
    if (one.isRun()) {
        for (const auto& [name, bytes] : one.files.asKeyValueRange()) {
            folder.write(name, bytes);
        }
        folder.write("answer.so", program.bytes);
        command = QStringList{m_kit.commandLinePath(), "run"} + one.words;
        command += {"--plugin", "answer.so", "--trace", "-", "--time-limit", host::formatReal(m_timeLimit.count())};
        time += GRACE_FOR_RUN;
    } else {
        folder.write("tests", program.bytes);
        command = QStringList{"./tests", "-nocrashhandler"} + one.words;
    }
    ProgramRun result = ProgramRun::of(m_kit.prepare(command, folder), limitsFor(time, maxOutput), m_cancel);
    result.errors.remove(folder.path() + u'/');
    return result;
}

CaseResult Marker::tryCase(std::size_t index, const BuiltProgram& program) const {
    const MarkingCase& one = m_exercise.cases[index];
    if (!program.isBuilt()) {
        return {.problem = QObject::tr("didn't build"), .buildErrors = program.errors};
    }
    const ProgramRun result = run(one, program, m_traces[index].size() + SPARE_OUTPUT_BYTES);
    if (!one.isRun()) {
        return {describeFailedTests(result, m_timeLimit)};
    }
    const QString failure = describeFailedRun(result, m_timeLimit);
    if (!failure.isEmpty()) {
        // A run copies its plug-in to the temporary folder.
        WorkFolder::checkRoom();
        return {failure};
    }
    try {
        const std::optional<TraceDifference> difference = compareTraces(m_traces[index], result.output);
        if (!difference) {
            return {};
        }
        return {.problem = difference->describe(), .difference = difference};
    } catch (const Error& error) {
        return {QObject::tr("failed: it damaged its trace (%1)").arg(error.getMessage())};
    }
}

}  // namespace gridworld::app
