// `gridworld-cli mark` marks a class or one student, and writes the handout with which students check their own work.

#include "cli/command.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/progress_line.h"
#include "cli/signals.h"
#include "core/exceptions.h"
#include "course/cli/confinement_option.h"
#include "course/file_names.h"
#include "course/handout.h"
#include "course/mark_reports.h"
#include "course/marker.h"
#include "options/usage.h"
#include "process/ordered_jobs.h"
#include "text/names.h"

#include <QCoreApplication>
#include <QThread>

namespace gridworld::cli {
namespace {

constexpr std::int64_t DEFAULT_SECONDS_FOR_CASE = 5;

void addMarkOptions(app::OptionParser& parser) {
    parser.addPositionalArgument("EXERCISE", "A folder with cases.txt: the teacher's, or a handout.");
    parser.addPositionalArgument("SUBMISSIONS", "A folder or a zip. Without it, your own answer is checked.");
    parser.add({"csv", "Write a spreadsheet, with a row for each student.", "FILE"});
    parser.add({"feedback", "Write a page for each student.", "FOLDER"});
    parser.add({"gradescope", "Write Gradescope's results.json.", "FILE"});
    parser.add({"single", "Take SUBMISSIONS as one student's."});
    parser.add({"time-limit", "The time for each case. The default is 5.", "SECONDS"});
    addUnconfinedOption(parser);
    parser.add({"handout", "Write a project for students, with traces in place of the solution.", "FOLDER"});
    parser.add({"open", "After a check of your own answer, show the first difference in the window."});
}

app::Seconds readTimeForCase(const QCommandLineParser& parser) {
    return app::Seconds(app::readWholeNumber(parser, "time-limit", 1, 3600).value_or(DEFAULT_SECONDS_FOR_CASE));
}

/// Finds the mistakes in a case that can be found before anything is built.
void checkCase(const app::MarkingCase& one) {
    app::OptionParser parser;
    if (one.isRun()) {
        runCommand().addOptions(parser);
    }
    // These have been taken out of the case already, but can be suggested for a typing mistake.
    parser.add({"points", {}, "N"});
    parser.add({"hidden", {}});
    parser.read(QStringList{"run"} + one.words);
    for (const QString& word : parser.positionalArguments()) {
        if (word.endsWith(u':')) {
            throw Error("the name of a case can't have a colon");
        }
        if (one.isRun() && !one.files.contains(word)) {
            throw Error("there is no file " + host::quoted(word));
        }
    }
    if (one.isRun() && !parser.isSet("steps") && !parser.isSet("until-won")) {
        throw Error("a run needs --steps, or nobody would act; to check only the start, give --steps 0");
    }
}

bool isFileIn(const QString& path, const QString& folder) {
    const QFileInfo file(path);
    return file.isFile() && file.canonicalFilePath().startsWith(QFileInfo(folder).canonicalFilePath() + u'/');
}

/// Where the marks go. A path is empty if its option isn't given.
struct MarkOutputs {
    QString csv;
    QString feedback;
    QString gradescope;

    /// @throws UsageError if one would replace an input or another output, or Error if it can't be written.
    static MarkOutputs read(const QCommandLineParser& parser) {
        const auto pathOf = [&](const char* option) {
            return parser.isSet(option) ? readOutputPath(parser, option) : QString();
        };
        MarkOutputs outputs{pathOf("csv"), pathOf("feedback"), pathOf("gradescope")};
        QStringList taken = parser.positionalArguments();
        for (const QString& path : outputs.paths()) {
            if (std::ranges::any_of(taken, [&](const QString& other) { return isSameFile(path, other); })) {
                throw app::UsageError(host::quoted(path) + " is named twice; give each output a path of its own");
            }
            taken << path;
        }
        const QString exercise = parser.positionalArguments().first();
        for (const QString& path : {outputs.csv, outputs.gradescope}) {
            const bool isCode = QFileInfo::exists(path) && app::fileTypeOf(path) != app::FileType::Other;
            if (isCode || (QFileInfo(exercise).isDir() && isFileIn(path, exercise))) {
                throw app::UsageError("the marks would overwrite " + host::quoted(path) +
                                      "; give them a file of their own, outside the exercise");
            }
        }
        if (QFileInfo(outputs.feedback).isFile()) {
            throw app::UsageError("--feedback needs a folder, but " + host::quoted(outputs.feedback) + " is a file");
        }
        // A mistyped folder is found now, and not after the whole class has been marked.
        for (const QString& path : {outputs.csv, outputs.gradescope}) {
            if (!path.isEmpty() && !isStreamDestination(path)) {
                openDestination(path);
            }
        }
        return outputs;
    }

    QStringList paths() const {
        QStringList all{csv, feedback, gradescope};
        all.removeAll(QString());
        return all;
    }

    void write(const std::vector<app::StudentMark>& marks, const app::Exercise& exercise,
               const QString& failure) const {
        if (!gradescope.isEmpty()) {
            writeWhole(gradescope, app::formatForGradescope(marks, exercise, failure));
        }
        if (!csv.isEmpty() && !marks.empty()) {
            writeWhole(csv, app::formatMarksTable(marks, exercise));
        }
        if (feedback.isEmpty() || marks.empty()) {
            return;
        }
        if (!QDir().mkpath(feedback)) {
            throw Error("can't make the folder " + feedback);
        }
        const QStringList names = app::feedbackFileNames(marks);
        for (qsizetype index = 0; index < names.size(); ++index) {
            writeWhole(QDir(feedback).filePath(names[index]), app::formatFeedback(marks[index], exercise));
        }
    }
};

std::vector<app::Submission> readSubmissions(const QCommandLineParser& parser, const MarkOutputs& outputs) {
    const QString path = parser.positionalArguments().at(1);
    if (parser.isSet("single")) {
        return {app::readSubmission(path)};
    }
    if (QDir(path).exists(app::Exercise::CASES)) {
        throw Error(path + " has a cases.txt, so it is one student's copy of the handout; add --single");
    }
    std::vector<app::Submission> submissions = app::readClass(path, warn);
    std::erase_if(submissions, [&](const app::Submission& submission) {
        return !outputs.feedback.isEmpty() && isSameFile(submission.location, outputs.feedback);
    });
    if (submissions.empty()) {
        throw Error(path + " has no submissions");
    }
    return submissions;
}

/// Adds to @p marks as it goes, so that they outlive a failure.
void markAll(const app::Marker& marker, const app::Exercise& exercise, const std::vector<app::Submission>& submissions,
             std::vector<app::StudentMark>& marks, bool isPrinting) {
    const auto markOne = [&](std::int64_t index, const auto& /*shouldStop*/) {
        return marker.mark(submissions[index]);
    };
    ProgressLine progress;
    app::runInOrder<app::StudentMark>(
        {0, std::ssize(submissions), QThread::idealThreadCount()}, interruptFlag(), [&] { return markOne; },
        [&](const app::StudentMark& mark) {
            marks.push_back(mark);
            progress.clear();
            app::StudentMark shown = mark;
            const bool hasNamesake = std::ranges::count(submissions, mark.name, &app::Submission::name) > 1;
            if (hasNamesake && !mark.id.isEmpty()) {
                shown.name += u' ' + mark.id;
            }
            const QString text = app::describeMark(shown, exercise, app::Audience::Teacher);
            if (isPrinting) {
                print(text);
            } else {
                printToStandardError(text);
            }
            progress.showCount(std::ssize(marks), std::ssize(submissions), u"students");
        });
    if (marks.size() < submissions.size()) {
        throw Cancelled();
    }
}

void reportUnmarked(const std::vector<app::StudentMark>& marks) {
    QStringList names;
    for (const app::StudentMark& mark : marks) {
        if (!mark.isMarked()) {
            names << mark.name;
        }
    }
    QString text = QStringLiteral("marked %1 of %2")
                       .arg(std::ssize(marks) - names.size())
                       .arg(countOf(std::ssize(marks), "student"));
    if (!names.isEmpty()) {
        text += "; there is no mark for " + host::listOf(names, u"and");
    }
    report(text);
}

ExitStatus markClass(const QCommandLineParser& parser) {
    const app::Seconds timeLimit = readTimeForCase(parser);
    const MarkOutputs outputs = MarkOutputs::read(parser);
    app::Exercise exercise;
    std::vector<app::Submission> submissions;
    std::vector<app::StudentMark> marks;
    try {
        exercise = app::Exercise::read(parser.positionalArguments().first(), checkCase);
        submissions = readSubmissions(parser, outputs);
        const app::Sandbox sandbox = requireSandbox(parser, parser.positionalArguments() + outputs.paths());
        report(QStringLiteral("marking %1, once the solution has been tried")
                   .arg(countOf(std::ssize(submissions), "student")));
        const app::Marker marker(exercise, sandbox, timeLimit, submissions.size(), interruptFlag());
        markAll(marker, exercise, submissions, marks, !outputs.paths().contains(STANDARD_OUTPUT));
    } catch (...) {
        // Students read the reason, and the error itself may quote the solution.
        const QString reason = interruptFlag() ? "the marking was interrupted" : "the marker itself failed";
        const QString failure = interruptFlag() ? reason : host::describeCurrentException();
        reportWithDetails(failure);
        while (marks.size() < submissions.size()) {
            marks.push_back(app::StudentMark::unmarked(submissions[marks.size()], reason));
        }
        outputs.write(marks, exercise, failure);
        return interruptFlag() ? ExitStatus::Interrupted : ExitStatus::Failure;
    }
    outputs.write(marks, exercise, {});
    reportUnmarked(marks);
    return ExitStatus::Success;
}

/// Starts the window on the world of @p one, at the step and the cell of @p difference, and waits until it is closed.
void showDifference(const app::MarkingCase& one, const app::TraceDifference& difference, const app::Exercise& exercise,
                    const app::BuiltProgram& plugin) {
    const app::WorkFolder folder;
    folder.write("answer.so", plugin.bytes);
    const QString cell = QStringLiteral("%1,%2").arg(difference.cell.getRow()).arg(difference.cell.getCol());
    const QStringList options{"--plugin",  folder.filePath("answer.so"),
                              "--go-to",   QString::number(difference.step),
                              "--inspect", cell,
                              "--notice",  "Your run " + difference.describe() + u'.'};
    QProcess window;
    window.setWorkingDirectory(exercise.folder.path());
    window.setProcessChannelMode(QProcess::ForwardedChannels);
    window.start(QDir(QCoreApplication::applicationDirPath()).filePath("gridworld"), one.worldOptions() + options);
    if (!window.waitForFinished(-1)) {
        throw Error("the window can't be started: " + window.errorString());
    }
}

/// The code is the user's own, so it isn't confined.
ExitStatus checkOwnAnswer(const QCommandLineParser& parser, const app::Exercise& exercise) {
    QString path = exercise.folder.path();
    if (exercise.hasSolution()) {
        path = exercise.folder.filePath(app::Exercise::SOLUTION);
    }
    const app::Submission submission = app::readSubmission(path);
    const app::Marker marker(exercise, {}, readTimeForCase(parser), 1, interruptFlag());
    const app::StudentMark mark = marker.mark(submission);
    print(app::describeMark(mark, exercise, app::Audience::Teacher));

    const auto wrong =
        std::ranges::find_if(mark.cases, [](const app::CaseResult& one) { return one.difference.has_value(); });
    if (wrong != mark.cases.end() && parser.isSet("open")) {
        showDifference(exercise.cases[wrong - mark.cases.begin()], *wrong->difference, exercise,
                       marker.buildPlugin(submission));
    } else if (wrong != mark.cases.end()) {
        report("to see the first difference in the window, add --open");
    }
    const bool hasPassedAll = mark.isMarked() && std::ranges::all_of(mark.cases, &app::CaseResult::hasPassed);
    return hasPassedAll ? ExitStatus::Success : ExitStatus::Failure;
}

ExitStatus makeHandout(const QCommandLineParser& parser, const app::Exercise& exercise) {
    const QString folder = readOutputPath(parser, "handout");
    if (QFileInfo::exists(folder) && (!QFileInfo(folder).isDir() || !QDir(folder).isEmpty())) {
        throw Error(folder + " already exists; the handout needs a new folder");
    }
    if (std::ranges::all_of(exercise.cases, &app::MarkingCase::isHidden)) {
        throw Error("every case is hidden, so students would have nothing to check against");
    }
    const app::Marker marker(exercise, {}, readTimeForCase(parser), 0, interruptFlag());
    app::writeHandout(exercise, marker.traces(), folder);
    print(QStringLiteral("The handout is in %1. There, students check their work with:\n  gridworld-cli mark .\n")
              .arg(folder));
    return ExitStatus::Success;
}

void refuseOptions(const QCommandLineParser& parser, const QStringList& names, const QString& reason) {
    for (const QString& name : names) {
        if (parser.isSet(name)) {
            throw app::UsageError(QStringLiteral("--%1 %2").arg(name, reason));
        }
    }
}

ExitStatus executeMark(const QCommandLineParser& parser, const Registry& /*registry*/) {
    const QStringList paths = parser.positionalArguments();
    if (paths.isEmpty() || paths.size() > 2 || paths.contains(QString())) {
        throw app::UsageError(
            "mark needs an exercise, and one folder or zip of submissions: mark EXERCISE SUBMISSIONS");
    }
    if (paths.size() == 2) {
        refuseOptions(parser, {"handout", "open"}, "takes no SUBMISSIONS");
        return markClass(parser);
    }
    refuseOptions(parser, {"csv", "feedback", "gradescope", "single"}, "needs SUBMISSIONS: mark EXERCISE SUBMISSIONS");
    const app::Exercise exercise = app::Exercise::read(paths.first(), checkCase);
    try {
        return parser.isSet("handout") ? makeHandout(parser, exercise) : checkOwnAnswer(parser, exercise);
    } catch (const app::SolutionError& error) {
        reportWithDetails(error.getMessage());
        return ExitStatus::Failure;
    }
}

}  // namespace

Command markCommand() {
    return {"mark",
            "EXERCISE [SUBMISSIONS] [options]",
            "Mark a class's answers to an exercise, or check your own.",
            "  gridworld-cli mark pacer submissions.zip --csv marks.csv --feedback feedback\n"
            "  gridworld-cli mark pacer --handout pacer-for-students\n"
            "  gridworld-cli mark . --open\n",
            addMarkOptions,
            executeMark,
            false};
}

}  // namespace gridworld::cli
