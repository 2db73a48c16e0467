#pragma once

#include "course/sources.h"

#include <QDir>
#include <QMap>

namespace gridworld::app {

/// One line of an exercise's `cases.txt`.
struct MarkingCase {
    QString name;
    double points = 1;
    bool isHidden = false;
    /// The source of a Qt Test program. If it is empty, the case is a run, whose trace is compared.
    QString testFile{};
    /// The options for `gridworld-cli run`, or the names of test functions. They name files without any folder.
    QStringList words{};
    QMap<QString, QByteArray> files{};  ///< The contents of each file that the case names.

    bool isRun() const { return testFile.isEmpty(); }

    /// @param folder Holds the files that @p line names.
    /// @throws Error if the line is wrong.
    static MarkingCase parse(const QString& line, const QDir& folder);
    QString toLine() const;

    /// The options that make the starting world of a run.
    QStringList worldOptions() const;
};

/// Throws an Error if a case is wrong.
using CaseCheck = std::function<void(const MarkingCase& one)>;

/// A teacher's folder, or the handout that was made from one. docs/marking.md describes its files.
struct Exercise {
    static constexpr QLatin1String CASES{"cases.txt"};
    static constexpr QLatin1String PLUGIN{"plugin.cpp"};
    static constexpr QLatin1String SOLUTION{"solution"};
    static constexpr QLatin1String STARTER{"starter"};
    /// A handout has no solution, so it lists the headers here.
    static constexpr QLatin1String LIST_OF_HEADERS{"traces/headers.txt"};

    /// Where a handout has the trace of the case at @p index.
    static QString traceNameOf(std::size_t index) { return QStringLiteral("traces/%1.csv").arg(index + 1); }

    /// @throws Error, with the file and the line, if @p path is no exercise.
    static Exercise read(const QString& path, const CaseCheck& check);

    QDir folder;
    std::vector<MarkingCase> cases{};
    QStringList headers{};  ///< Those that a student must hand in.
    std::vector<SubmittedFile> starters{};

    QString name() const { return QFileInfo(folder.canonicalPath()).fileName(); }
    bool hasSolution() const { return folder.exists(SOLUTION); }
    bool hasRuns() const;
    bool hasTests() const;
    double maxPoints() const;

    /// The student's version of each header, and then their helpers.
    /// @throws NoAnswer if one is missing, or could be either of two files.
    std::vector<SourceFile> findAnswer(const Submission& submission) const;
};

}  // namespace gridworld::app
