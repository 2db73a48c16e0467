#include "course/exercise.h"

#include "core/reporting.h"
#include "course/file_names.h"
#include "options/arguments.h"
#include "process/work_folder.h"
#include "text/line_reader.h"
#include "text/names.h"
#include "text/numbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr std::size_t MAX_CASES = 1000;

/// Splits @p text as a shell does. QProcess::splitCommand() doesn't know single quotes.
QStringList splitIntoWords(const QString& text) {
    static const QRegularExpression piece(R"re("([^"]*)"|'([^']*)'|\\(.)|([^\s"'])|(\s+)|["'])re");
    QStringList words{QString()};
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        if (match.lastCapturedIndex() == 0) {
            throw Error(QStringLiteral("a quotation mark is never closed"));
        }
        if (match.hasCaptured(5)) {
            words << QString();
        } else {
            words.last() += match.captured(match.lastCapturedIndex());
        }
    }
    words.removeAll(QString());
    return words;
}

/// Writes each `--name=value` as two words.
QStringList withValuesApart(const QStringList& words) {
    QStringList apart;
    for (const QString& word : words) {
        if (word.startsWith(u"--") && word.contains(u'=')) {
            apart << word.section(u'=', 0, 0) << word.section(u'=', 1);
        } else {
            apart << word;
        }
    }
    return apart;
}

/// Removes each @p option and its value from @p words. @return The last value, if there was one.
std::optional<QString> takeOption(QStringList& words, const QString& option) {
    std::optional<QString> value;
    for (qsizetype index = words.indexOf(option); index >= 0; index = words.indexOf(option)) {
        value = words.value(index + 1);
        words.remove(index, std::min<qsizetype>(2, words.size() - index));
    }
    return value;
}

double parsePoints(const QString& text) {
    const std::optional<double> points = host::parseReal(text);
    if (!points || *points < 0) {
        throw Error("--points must be a number, 0 or more, not " + host::quoted(text) + host::decimalCommaHint(text));
    }
    return *points;
}

std::vector<MarkingCase> readCases(const QDir& folder, const CaseCheck& check) {
    QFile file(folder.filePath(Exercise::CASES));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(
            QStringLiteral(
                "%1 is no exercise, since it has no cases.txt; the exercise comes first, and then the submissions")
                .arg(folder.path()));
    }
    std::vector<MarkingCase> cases;
    host::LineReader lines(file, [](double /*done*/) {});
    try {
        while (lines.next()) {
            const QString line = lines.text().trimmed().toString();
            if (!line.isEmpty() && !line.startsWith(u'#')) {
                cases.push_back(MarkingCase::parse(line, folder));
                check(cases.back());
            }
            if (cases.size() > MAX_CASES) {
                throw Error(QStringLiteral("an exercise has at most %1 cases").arg(host::formatCount(MAX_CASES)));
            }
        }
    } catch (const Error&) {
        host::rethrowAtLine(file.fileName(), lines.number());
    }
    if (cases.empty()) {
        throw Error(file.fileName() + " has no cases");
    }
    return cases;
}

QStringList readHeaderNames(const Exercise& exercise) {
    QStringList names = QDir(exercise.folder.filePath(Exercise::SOLUTION)).entryList({"*.h", "*.hpp"}, QDir::Files);
    if (!exercise.hasSolution() && exercise.folder.exists(Exercise::LIST_OF_HEADERS)) {
        const QString list = QString::fromUtf8(readWholeFile(exercise.folder.filePath(Exercise::LIST_OF_HEADERS)));
        names = list.split(QRegularExpression(QStringLiteral("[\\r\\n]")), Qt::SkipEmptyParts);
    }
    if (names.isEmpty()) {
        throw Error(QStringLiteral("%1 has no solution: there is no header in its folder 'solution'")
                        .arg(exercise.folder.path()));
    }
    return names;
}

}  // namespace

MarkingCase MarkingCase::parse(const QString& line, const QDir& folder) {
    if (!line.contains(u':')) {
        throw Error(QStringLiteral("a case is a name, a colon, and options for gridworld-cli run or a file of tests"));
    }
    MarkingCase parsed{.name = line.section(u':', 0, 0).trimmed()};
    parsed.words = withValuesApart(splitIntoWords(line.section(u':', 1)));
    parsed.isHidden = parsed.words.removeAll(u"--hidden") > 0;
    if (const std::optional<QString> points = takeOption(parsed.words, QStringLiteral("--points"))) {
        parsed.points = parsePoints(*points);
    }
    for (QString& word : parsed.words) {
        const QFileInfo file(folder.filePath(word));
        if (file.isFile()) {
            word = file.fileName();
            parsed.files.insert(word, readWholeFile(file.filePath()));
        }
    }
    if (fileTypeOf(parsed.words.value(0)) == FileType::Cpp) {
        parsed.testFile = parsed.words.takeFirst();
        if (!parsed.files.contains(parsed.testFile)) {
            throw Error("there is no file " + host::quoted(parsed.testFile));
        }
    } else if (!parsed.words.contains(u"--seed")) {
        // Otherwise the solution and the submission would each pick their own.
        parsed.words += {"--seed", "1"};
    }
    return parsed;
}

QString MarkingCase::toLine() const {
    QStringList all = words;
    if (!isRun()) {
        all.prepend(testFile);
    }
    if (points != 1) {
        all += {"--points", host::formatReal(points)};
    }
    if (isHidden) {
        all << "--hidden";
    }
    return name + ": " + joinForShell(all);
}

QStringList MarkingCase::worldOptions() const {
    QStringList options = words;
    for (const char* option : {"--steps", "--properties", "--time-limit"}) {
        takeOption(options, QLatin1String(option));
    }
    options.removeAll(u"--until-won");
    return options;
}

Exercise Exercise::read(const QString& path, const CaseCheck& check) {
    Exercise exercise{.folder = QDir(path)};
    exercise.cases = readCases(exercise.folder, check);
    exercise.headers = readHeaderNames(exercise);
    if (exercise.hasRuns() && !exercise.folder.exists(PLUGIN)) {
        throw Error(QStringLiteral("%1 has no plugin.cpp, which must register the classes for its runs").arg(path));
    }
    if (exercise.folder.exists(STARTER)) {
        exercise.starters = readSubmission(exercise.folder.filePath(STARTER)).files;
    }
    return exercise;
}

bool Exercise::hasRuns() const {
    return std::ranges::any_of(cases, &MarkingCase::isRun);
}

bool Exercise::hasTests() const {
    return !std::ranges::all_of(cases, &MarkingCase::isRun);
}

double Exercise::maxPoints() const {
    double sum = 0;
    for (const MarkingCase& one : cases) {
        sum += one.points;
    }
    return sum;
}

std::vector<SourceFile> Exercise::findAnswer(const Submission& submission) const {
    const auto isUntouched = [this](const SubmittedFile* file) {
        return std::ranges::count(starters, file->bytes, &SubmittedFile::bytes) > 0;
    };
    const Candidates allHeaders =
        filesWhere(submission, [](const SubmittedFile& file) { return fileTypeOf(file.path) == FileType::Header; });
    std::vector<SourceFile> answer;
    for (const QString& header : headers) {
        Candidates candidates =
            filesWhere(submission, [&](const SubmittedFile& file) { return haveSameFileName(file.path, header); });
        if (candidates.empty() && headers.size() == 1 && allHeaders.size() == 1) {
            candidates = allHeaders;
        }
        if (!std::ranges::all_of(candidates, isUntouched)) {
            std::erase_if(candidates, isUntouched);
        }
        answer.push_back(SourceFile::from(chooseOnly(candidates, header, submission), header));
    }
    return withHelpers(std::move(answer), submission);
}

}  // namespace gridworld::app
