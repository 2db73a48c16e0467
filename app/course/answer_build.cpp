#include "course/answer_build.h"

#include "course/file_names.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace gridworld::app {
namespace {

/// The teacher's files are kept apart from the student's, which may have any name.
constexpr QLatin1String TEACHERS_FOLDER("exercise/");

bool needsMoc(const QByteArray& text) {
    return text.contains("Q_GADGET") || text.contains("Q_OBJECT") || text.contains("Q_NAMESPACE") ||
           text.contains("Q_PROPERTY");
}

/// A `main` with which a student tried the class would clash with that of the tests. No other function may leave out
/// its `return`, so that check ends here.
QByteArray withMainRenamed(const QByteArray& text) {
    static const QRegularExpression mainFunction(R"(\bint\s+main(?=\s*\())");
    const QString renamed = R"(_Pragma("GCC diagnostic ignored \"-Wreturn-type\"") static int mainOfStudent)";
    return QString::fromLatin1(text).replace(mainFunction, renamed).toLatin1();
}

QByteArray includeLine(const QString& name) {
    return "#include \"" + name.toUtf8() + "\"\n";
}

}  // namespace

AnswerBuild::AnswerBuild(const BuildKit& kit, const std::vector<SourceFile>& answer) : m_kit(kit) {
    for (const SourceFile& file : answer) {
        // A project would include a header without a guard only once in each file. The line goes last, so that the
        // others keep their numbers.
        const bool isHeader = fileTypeOf(file.name) == FileType::Header;
        const QByteArray text = withMainRenamed(file.text);
        m_folder.write(file.name, isHeader ? text + "\n#pragma once\n" : text);
    }
    for (const SourceFile& file : answer) {
        if (m_outcome.isBuilt && fileTypeOf(file.name) == FileType::Header && needsMoc(file.text)) {
            const QString output = "moc_" + file.name + ".moc";
            m_outcome = kit.runMoc(m_folder, file.name, output);
            m_metaObjects += includeLine(file.name) + includeLine(output);
        }
    }
    for (const QString& unit : translationUnitsOf(answer)) {
        if (m_outcome.isBuilt) {
            m_objects << "./" + unit + ".o";
            m_outcome = kit.compile(m_folder, {"-c", "./" + unit, "-o", m_objects.last()});
        }
    }
}

BuiltProgram AnswerBuild::linkPlugin(const QByteArray& source) const {
    const QString name = TEACHERS_FOLDER + "plugin.cpp";
    m_folder.write(name, source + '\n' + m_metaObjects);
    return link(name, {"-shared"});
}

BuiltProgram AnswerBuild::linkTests(const QString& fileName, const QByteArray& source) const {
    // One file of tests must be gone before the next is built, or an error could quote a hidden one.
    const QString name = TEACHERS_FOLDER + fileName;
    const QString mocsOutput = stemOf(fileName) + ".moc";
    const auto removeTests = qScopeGuard([&] {
        QFile::remove(m_folder.filePath(name));
        QFile::remove(m_folder.filePath(mocsOutput));
    });
    m_folder.write(name, source + '\n' + m_metaObjects);
    const BuildFolder::Outcome moc = m_kit.runMoc(m_folder, name, mocsOutput);
    if (!moc.isBuilt) {
        return {.errors = moc.messages};
    }
    return link(name, {});
}

BuiltProgram AnswerBuild::link(const QString& fileName, const QStringList& options) const {
    const QString output = QStringLiteral("linked");
    BuildFolder::Outcome outcome = m_outcome;
    if (outcome.isBuilt) {
        outcome =
            m_kit.compile(m_folder, options + QStringList{fileName, "-o", output} + m_objects + m_kit.linkArguments());
    }
    if (!outcome.isBuilt) {
        return {.errors = outcome.messages};
    }
    BuiltProgram program{.bytes = readWholeFile(m_folder.filePath(output))};
    QFile::remove(m_folder.filePath(output));
    return program;
}

}  // namespace gridworld::app
