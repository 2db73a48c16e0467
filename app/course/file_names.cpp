#include "course/file_names.h"

#include "text/names.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

namespace gridworld::app {
namespace {

/// Canvas numbers a second upload before the last suffix, as in "pacer.h-1.txt".
QFileInfo withoutNotepadsSuffix(const QString& path) {
    static const QRegularExpression suffix(R"((\.(?:h|hpp|cpp|py|java))(?:-\d+| \(\d+\))?\.txt$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(QString(path).replace(suffix, QStringLiteral("\\1")));
}

}  // namespace

FileType fileTypeOf(const QString& path) {
    static const QHash<QString, FileType> types{
        {"h", FileType::Header},  {"hpp", FileType::Header}, {"hh", FileType::Header}, {"hxx", FileType::Header},
        {"cpp", FileType::Cpp},   {"cc", FileType::Cpp},     {"cxx", FileType::Cpp},   {"py", FileType::Python},
        {"java", FileType::Java}, {"zip", FileType::Zip}};
    return types.value(withoutNotepadsSuffix(path).suffix().toLower(), FileType::Other);
}

QString stemOf(const QString& path) {
    return withoutNotepadsSuffix(path).completeBaseName();
}

QString originalStemOf(const QString& path) {
    static const QRegularExpression copyMarks(R"((?<=.)(-\d+| ?\(\d+\)| (- )?[Cc]opy( \d+)?)+$)");
    return stemOf(path).remove(copyMarks);
}

bool haveSameFileName(const QString& one, const QString& other) {
    if (fileTypeOf(one) != fileTypeOf(other)) {
        return false;
    }
    if (fileTypeOf(one) == FileType::Other && QFileInfo(one).suffix() != QFileInfo(other).suffix()) {
        return false;
    }
    return host::sameName(originalStemOf(one), originalStemOf(other));
}

std::optional<ExportedName> ExportedName::parse(const QString& name) {
    // Moodle may also put the files themselves at the top, with their own names after this start.
    static const QRegularExpression moodle(R"(^(.+)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$)");
    if (const QRegularExpressionMatch match = moodle.match(name); match.hasMatch()) {
        return ExportedName{.student = match.captured(1), .id = match.captured(2), .ownName = match.captured(3)};
    }
    // A student who typed text or a link into Canvas has a page with no id of a file.
    static const QRegularExpression canvas(R"(^(.+?)(_LATE|_late)?_(\d+)_(?:(\d+)_|(?=(?:text|link)\.html$))(.+)$)");
    if (const QRegularExpressionMatch match = canvas.match(name); match.hasMatch()) {
        return ExportedName{.student = match.captured(1),
                            .id = match.captured(3),
                            .isLate = match.hasCaptured(2),
                            .upload = match.captured(4).toLongLong(),
                            .ownName = match.captured(5)};
    }
    return std::nullopt;
}

}  // namespace gridworld::app
