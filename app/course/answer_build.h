#pragma once

#include "course/build_kit.h"

namespace gridworld::app {

/// A plug-in or a test program, or else the errors that kept it from being built.
struct BuiltProgram {
    QByteArray bytes{};
    QString errors{};

    bool isBuilt() const { return !bytes.isEmpty(); }
};

/// Builds one student's answer, and links it with files of the teacher's.
class AnswerBuild {
public:
    /// Compiles all that doesn't depend on the teacher's files.
    AnswerBuild(const BuildKit& kit, const std::vector<SourceFile>& answer);

    /// @p source is an exercise's `plugin.cpp`.
    BuiltProgram linkPlugin(const QByteArray& source) const;
    BuiltProgram linkTests(const QString& fileName, const QByteArray& source) const;

private:
    BuiltProgram link(const QString& fileName, const QStringList& options) const;

    const BuildKit& m_kit;
    BuildFolder m_folder;
    BuildFolder::Outcome m_outcome{true};
    QByteArray m_metaObjects;  ///< Code that includes each header that moc has read, and what moc wrote for it.
    QStringList m_objects;
};

}  // namespace gridworld::app
