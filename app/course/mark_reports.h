#pragma once

// The forms in which marks are given out.

#include "course/marks.h"

namespace gridworld::app {

/// Students are not told why a hidden case failed.
enum class Audience : std::uint8_t { Teacher, Student };

/// A line with the student's mark, and then indented lines with the details.
QString describeMark(const StudentMark& mark, const Exercise& exercise, Audience audience);

QByteArray formatFeedback(const StudentMark& mark, const Exercise& exercise);

/// A name for each student's file of feedback. They all differ, and are safe on any system.
QStringList feedbackFileNames(const std::vector<StudentMark>& marks);

QByteArray formatMarksTable(const std::vector<StudentMark>& marks, const Exercise& exercise);

/// Gradescope's `results.json`.
/// @param failure Why the marker itself failed, or empty.
QByteArray formatForGradescope(const std::vector<StudentMark>& marks, const Exercise& exercise, const QString& failure);

}  // namespace gridworld::app
