#include "course/sources.h"

#include "course/file_names.h"
#include "text/names.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr qsizetype MAX_LISTED_PATHS = 6;
constexpr std::size_t MAX_SOURCE_FILES = 100;
constexpr int MAX_INCLUDES = 500;

/// Follows the includes of a submission's files.
class HelperFinder {
public:
    HelperFinder(std::vector<SourceFile> sources, const Submission& submission)
        : m_sources(std::move(sources)), m_submission(submission) {}

    std::vector<SourceFile> findAll() {
        // The list grows as it is read.
        // NOLINTNEXTLINE(modernize-loop-convert)
        for (std::size_t index = 0; index < m_sources.size(); ++index) {
            const SourceFile source = m_sources[index];
            const QByteArray text = followIncludes(source);
            m_sources[index].text = text;
            if (fileTypeOf(source.name) == FileType::Header) {
                addCppOf(source);
            }
        }
        return m_sources;
    }

private:
    void addCppOf(const SourceFile& header) {
        if (resolve(stemOf(header.origin) + ".cpp", header) != nullptr ||
            resolve(stemOf(header.name) + ".cpp", header) != nullptr) {
            return;
        }
        // A file with another name will do, if it alone defines members of the header's class.
        static const QRegularExpression declaration(R"((?m)^(?:class|struct) (\w+)[^;]*\{)");
        const QString type = declaration.match(QString::fromUtf8(header.text)).captured(1);
        const QRegularExpression definition("(?m)^(\\w.* )?" + type + R"(::~?\w+\s*\()");
        const Candidates definers = filesWhere(m_submission, [&](const SubmittedFile& file) {
            return fileTypeOf(file.path) == FileType::Cpp && QString::fromUtf8(file.bytes).contains(definition);
        });
        static const QRegularExpression onlyDeclared(
            R"((?m)^\s*(?:\w+:\s*)?(?!return )[\w:<>&*]+ [\w:<>&* ]+\([^()]*\)[\w ]*;)");
        if (!type.isEmpty() && definers.size() == 1 && QString::fromUtf8(header.text).contains(onlyDeclared)) {
            add(*definers.front());
        }
    }

    /// Returns the text of @p source, with its includes changed.
    QByteArray followIncludes(const SourceFile& source) {
        static const QRegularExpression include(R"re(^[^\w/*"#]*#\s*include\s*"([^"]+)")re");
        QByteArrayList lines = source.text.split('\n');
        for (QByteArray& line : lines) {
            const QString wanted = include.match(QString::fromUtf8(line)).captured(1);
            if (wanted.isEmpty() || wanted.startsWith(u"gridworld/")) {
                continue;
            }
            ++m_includes;
            if (m_includes > MAX_INCLUDES) {
                throw NoAnswer(QStringLiteral("it has more than %1 includes in quotes").arg(MAX_INCLUDES));
            }
            if (SourceFile* const helper = resolve(QString(wanted).replace(u'\\', u'/'), source)) {
                helper->isIncluded = true;
                line.replace('"' + wanted.toUtf8() + '"', '"' + helper->name.toUtf8() + '"');
            }
        }
        return lines.join('\n');
    }

    /// Finds the file that @p user means by @p wanted, and adds it if it is new. The result is null if there is none.
    SourceFile* resolve(const QString& wanted, const SourceFile& user) {
        const QString exactPath = QDir::cleanPath(QFileInfo(user.origin).path() + u'/' + wanted);
        const auto exact = std::ranges::find(m_submission.files, exactPath, &SubmittedFile::path);
        if (exact != m_submission.files.end() && !exact->bytes.isEmpty()) {
            return &add(*exact);
        }
        for (SourceFile& source : m_sources) {
            if (haveSameFileName(source.name, wanted) || haveSameFileName(source.origin, wanted)) {
                return &source;
            }
        }
        const Candidates alike = filesWhere(m_submission, [&](const SubmittedFile& file) {
            return !file.bytes.isEmpty() && haveSameFileName(file.path, wanted);
        });
        if (alike.empty()) {
            return nullptr;
        }
        return &add(chooseOnly(alike, wanted, m_submission));
    }

    SourceFile& add(const SubmittedFile& file) {
        const auto known = std::ranges::find(m_sources, file.path, &SourceFile::origin);
        if (known != m_sources.end()) {
            return *known;
        }
        if (m_sources.size() == MAX_SOURCE_FILES) {
            throw NoAnswer(QStringLiteral("it has more than %1 source files").arg(MAX_SOURCE_FILES));
        }
        QString name = stemOf(file.path) + (fileTypeOf(file.path) == FileType::Cpp ? ".cpp" : ".h");
        while (std::ranges::count(m_sources, name, &SourceFile::name) > 0) {
            name.prepend(u'_');
        }
        return m_sources.emplace_back(SourceFile::from(file, name));
    }

    std::vector<SourceFile> m_sources;
    const Submission& m_submission;
    int m_includes = 0;
};

}  // namespace

SourceFile SourceFile::from(const SubmittedFile& file, const QString& name) {
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(file.bytes);
    if (!encoding || encoding == QStringConverter::Utf8) {
        return {name, file.bytes, file.path};
    }
    const QString text = QStringDecoder(*encoding).decode(file.bytes);
    return {name, text.toUtf8(), file.path};
}

QString listPaths(const Candidates& files, QStringView conjunction) {
    QStringList paths;
    for (const SubmittedFile* file : files) {
        paths << file->path;
    }
    if (paths.size() > MAX_LISTED_PATHS) {
        const qsizetype more = paths.size() - (MAX_LISTED_PATHS - 1);
        paths.resize(MAX_LISTED_PATHS - 1);
        paths << QStringLiteral("%1 more").arg(more);
    }
    return host::listOf(paths, conjunction);
}

Candidates filesWhere(const Submission& submission, const std::function<bool(const SubmittedFile&)>& isWanted) {
    Candidates files;
    for (const SubmittedFile& file : submission.files) {
        if (isWanted(file)) {
            files.push_back(&file);
        }
    }
    return files;
}

const SubmittedFile& chooseOnly(const Candidates& candidates, QStringView wanted, const Submission& submission) {
    if (submission.files.empty()) {
        throw NoAnswer(QStringLiteral("there is no %1, nor any other file").arg(wanted));
    }
    if (candidates.empty()) {
        const Candidates all = filesWhere(submission, [](const SubmittedFile& /*file*/) { return true; });
        throw NoAnswer(QStringLiteral("there is no %1, only %2").arg(wanted, listPaths(all, u"and")));
    }
    const auto differs = [&](const SubmittedFile* file) { return file->bytes != candidates.front()->bytes; };
    if (std::ranges::any_of(candidates, differs)) {
        throw NoAnswer(QStringLiteral("the %1 could be %2, and they differ").arg(wanted, listPaths(candidates, u"or")));
    }
    return *candidates.front();
}

std::vector<SourceFile> withHelpers(std::vector<SourceFile> sources, const Submission& submission) {
    return HelperFinder(std::move(sources), submission).findAll();
}

QStringList translationUnitsOf(const std::vector<SourceFile>& sources) {
    QStringList names;
    for (const SourceFile& source : sources) {
        if (fileTypeOf(source.name) == FileType::Cpp && !source.isIncluded) {
            names << source.name;
        }
    }
    return names;
}

QStringList originsOf(const std::vector<SourceFile>& sources) {
    QStringList paths;
    for (const SourceFile& source : sources) {
        paths << source.origin;
    }
    return paths;
}

}  // namespace gridworld::app
