#include "course/mark_reports.h"

#include "text/csv_cell.h"
#include "text/shown_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace gridworld::app {
namespace {

constexpr qsizetype MAX_NAME_IN_FILE_NAME = 50;

/// Sums such as 0.1 + 0.2 are rounded.
QString formatPoints(double points) {
    return QString::number(points, 'g', 10);
}

QString indented(const QString& text, int spaces) {
    const QString margin(spaces, u' ');
    return margin + QString(text).replace(u'\n', u'\n' + margin) + u'\n';
}

CaseResult asShownTo(Audience audience, const CaseResult& result, const MarkingCase& one) {
    if (audience == Audience::Student && one.isHidden && !result.hasPassed()) {
        return {QObject::tr("not passed (the details of this case are hidden)")};
    }
    return result;
}

QString verdictOf(const CaseResult& result) {
    return result.hasPassed() ? QObject::tr("passed") : result.problem;
}

/// The reason that there is no mark or else the first problem, and then the notes.
QString summarizeProblems(const StudentMark& mark) {
    QStringList parts{mark.whyUnmarked};
    const auto failed = std::ranges::find(mark.cases, false, &CaseResult::hasPassed);
    if (failed != mark.cases.end() && failed->buildErrors.isEmpty()) {
        parts << failed->problem;
    } else if (failed != mark.cases.end()) {
        parts << failed->problem + ": " + failed->buildErrors.section(u'\n', 0, 0);
    }
    parts += mark.notes;
    parts.removeAll(QString());
    return parts.join("; ");
}

QJsonObject testForGradescope(const QString& name, const CaseResult& result, const MarkingCase& one) {
    const CaseResult shown = asShownTo(Audience::Student, result, one);
    QJsonObject test{{"name", name},
                     {"name_format", "text"},
                     {"score", result.hasPassed() ? one.points : 0},
                     {"max_score", one.points},
                     {"status", result.hasPassed() ? "passed" : "failed"},
                     {"output", (verdictOf(shown) + u'\n' + shown.buildErrors).trimmed()},
                     {"output_format", "text"}};
    if (one.isHidden) {
        test.insert("visibility", "after_published");
    }
    return test;
}

}  // namespace

QString describeMark(const StudentMark& mark, const Exercise& exercise, Audience audience) {
    QString text = mark.name;
    if (mark.isLate) {
        text += QObject::tr(" (late)");
    }
    if (mark.isMarked()) {
        text +=
            QObject::tr(": %1 of %2\n").arg(formatPoints(mark.pointsIn(exercise)), formatPoints(exercise.maxPoints()));
    } else {
        text += QObject::tr(": no mark, because %1\n").arg(mark.whyUnmarked);
    }
    QStringList shownErrors{QString()};
    for (std::size_t index = 0; index < mark.cases.size(); ++index) {
        const MarkingCase& one = exercise.cases[index];
        const CaseResult result = asShownTo(audience, mark.cases[index], one);
        QString name = one.name;
        if (one.points != 1) {
            name += QObject::tr(" (%1 points)").arg(formatPoints(one.points));
        }
        text += indented(name + ": " + verdictOf(result), 2);
        if (!shownErrors.contains(result.buildErrors)) {
            shownErrors << result.buildErrors;
            text += indented(result.buildErrors, 4);
        }
    }
    for (const QString& note : mark.notes) {
        text += indented(QObject::tr("note: %1").arg(note), 2);
    }
    return text;
}

QByteArray formatFeedback(const StudentMark& mark, const Exercise& exercise) {
    QString text = QObject::tr("Feedback on the exercise %1\n\n").arg(exercise.name());
    text += describeMark(mark, exercise, Audience::Student);
    if (mark.isMarked()) {
        text += QObject::tr("\nThe files that were marked: %1\n").arg(mark.files.join(", "));
    }
    return host::printable(text).toUtf8();
}

QStringList feedbackFileNames(const std::vector<StudentMark>& marks) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N} '_-])");
    QStringList names;
    QSet<QString> taken;
    for (const StudentMark& mark : marks) {
        QString stem = host::truncated(mark.name, MAX_NAME_IN_FILE_NAME).replace(unsafe, QStringLiteral("_"));
        if (!mark.id.isEmpty()) {
            stem += u'_' + mark.id;
        }
        QString name = stem;
        for (int number = 2; taken.contains(name.toLower()); ++number) {
            name = stem + QStringLiteral(" (%1)").arg(number);
        }
        taken.insert(name.toLower());
        names << name + ".txt";
    }
    return names;
}

QByteArray formatMarksTable(const std::vector<StudentMark>& marks, const Exercise& exercise) {
    const auto text = [](const QString& cell) { return host::withFormulaGuard(host::printable(cell)); };
    QStringList headings{"name", "id", "late", "points", "max_points", "files", "notes"};
    for (const MarkingCase& one : exercise.cases) {
        headings << "case: " + one.name;
    }
    QByteArray table = host::csvLine(headings);
    for (const StudentMark& mark : marks) {
        const QString points = mark.isMarked() ? formatPoints(mark.pointsIn(exercise)) : QString();
        QStringList row{text(mark.name), mark.id, mark.isLate ? "yes" : "no", points,
                        formatPoints(exercise.maxPoints())};
        row << text(mark.files.join("; ")) << text(summarizeProblems(mark).simplified());
        for (std::size_t index = 0; index < mark.cases.size(); ++index) {
            row << formatPoints(mark.cases[index].hasPassed() ? exercise.cases[index].points : 0);
        }
        row.resize(headings.size());
        table += host::csvLine(row);
    }
    // Without this mark, Excel garbles every letter that isn't ASCII.
    if (QString::fromUtf8(table).size() != table.size()) {
        table.prepend(host::UTF8_BYTE_ORDER_MARK);
    }
    return table;
}

QByteArray formatForGradescope(const std::vector<StudentMark>& marks, const Exercise& exercise,
                               const QString& failure) {
    QStringList output;
    if (!failure.isEmpty()) {
        // The cause may quote the solution, so it is left to the teacher's log.
        output << QObject::tr("The marker itself failed, which is no fault of yours. Please tell your teacher.");
    }
    QJsonArray tests;
    double score = 0;
    for (const StudentMark& mark : marks) {
        const QString prefix = marks.size() > 1 ? mark.name + ": " : QString();
        if (mark.isMarked()) {
            output << prefix + QObject::tr("The files that were marked: %1").arg(mark.files.join(", "));
        } else if (failure.isEmpty()) {
            output << prefix + QObject::tr("There is no mark, because %1.").arg(mark.whyUnmarked);
        }
        output += mark.notes;
        score += mark.pointsIn(exercise);
        for (std::size_t index = 0; index < mark.cases.size(); ++index) {
            const MarkingCase& one = exercise.cases[index];
            tests.append(testForGradescope(prefix + one.name, mark.cases[index], one));
        }
    }
    return QJsonDocument(
               QJsonObject{
                   {"score", score}, {"output", output.join(u'\n')}, {"output_format", "text"}, {"tests", tests}})
        .toJson();
}

}  // namespace gridworld::app
