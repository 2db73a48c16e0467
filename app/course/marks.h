#pragma once

#include "course/exercise.h"
#include "course/trace_comparison.h"

namespace gridworld::app {

struct CaseResult {
    /// What went wrong, such as "hung: …". It is empty for a pass.
    QString problem{};
    QString buildErrors{};
    std::optional<TraceDifference> difference{};

    bool hasPassed() const { return problem.isEmpty(); }
};

struct StudentMark {
    QString name;
    QString id;
    bool isLate = false;
    QStringList notes{};
    QStringList files{};              ///< Those that were used.
    QString whyUnmarked{};            ///< The reason that there is no mark, or empty if there is one.
    std::vector<CaseResult> cases{};  ///< In the exercise's order. There are none if there is no mark.

    static StudentMark unmarked(const Submission& submission, const QString& reason) {
        return {submission.name, submission.id, submission.isLate, submission.notes, {}, reason};
    }

    bool isMarked() const { return whyUnmarked.isEmpty(); }

    double pointsIn(const Exercise& exercise) const {
        double sum = 0;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            if (cases[index].hasPassed()) {
                sum += exercise.cases[index].points;
            }
        }
        return sum;
    }
};

}  // namespace gridworld::app
