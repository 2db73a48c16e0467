#include "course/file_listing.h"

#include "text/numbers.h"

#include <gridworld/error.h>

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <memory>

#ifdef GRIDWORLD_HAS_LIBZIP
#include <zip.h>
#endif

namespace gridworld::app {
namespace {

bool isPassedOver(const QString& path) {
    static const QRegularExpression byTools(
        R"((^|/)(build|build-[^/]*|cmake-build-[^/]*|CMakeFiles|__MACOSX|__pycache__)/|(^|/)(\.|Thumbs\.db$|desktop\.ini$))",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(byTools);
}

void checkFileCount(std::int64_t count, qsizetype maxFiles) {
    if (count > maxFiles) {
        throw Error(QStringLiteral("it has more than %1 files").arg(host::formatCount(maxFiles)));
    }
}

/// macOS writes an accent as a character of its own, and other systems don't.
QString composed(const QString& name) {
    return name.normalized(QString::NormalizationForm_C);
}

FileListing sortedByPath(FileListing files) {
    std::ranges::stable_sort(files, {}, &ListedFile::path);
    return files;
}

void addFolder(const QString& folder, const QString& prefix, qsizetype maxFiles, Links links, FileListing& files) {
    QDir::Filters filters = QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot;
    filters.setFlag(QDir::NoSymLinks, links == Links::Skipped);
    for (const QFileInfo& file : QDir(folder).entryInfoList(filters, QDir::NoSort)) {
        const QString path = prefix + composed(file.fileName());
        if (file.isDir() && !isPassedOver(path + u'/')) {
            files.push_back({path + u'/'});
            addFolder(file.filePath(), path + u'/', maxFiles, Links::Skipped, files);
        } else if (file.isFile() && !isPassedOver(path)) {
            files.push_back({path, listOneFile(file.filePath()).read});
        }
        checkFileCount(std::ssize(files), maxFiles);
    }
}

#ifdef GRIDWORLD_HAS_LIBZIP

/// An open zip, and the bytes that it reads from if it is no file.
struct OpenZip {
    QByteArray bytes;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive{nullptr, zip_discard};
};

QByteArray readFromZip(zip_t* archive, zip_uint64_t index, qint64 maxBytes) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, index, 0), zip_fclose);
    if (!file) {
        throw Error(QString::fromUtf8(zip_strerror(archive)));
    }
    // The size that a zip states may be false, so the bytes are counted as they come.
    QByteArray bytes;
    std::array<char, 16384> block{};
    while (bytes.size() < maxBytes) {
        const zip_int64_t count = zip_fread(file.get(), block.data(), block.size());
        if (count < 0) {
            throw Error(QString::fromUtf8(zip_file_strerror(file.get())));
        }
        if (count == 0) {
            break;
        }
        bytes.append(block.data(), count);
    }
    bytes.truncate(maxBytes);
    return bytes;
}

bool isSymbolicLink(zip_t* archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && ((attributes >> 16U) & 0170000U) == 0120000U;
}

/// The path of a zip's entry, with slashes, and without any part that would lead out of the zip's folder.
QString pathInZip(zip_t* archive, zip_uint64_t index) {
    const QString name = composed(QString::fromUtf8(zip_get_name(archive, index, 0))).replace(u'\\', u'/');
    QStringList parts = name.split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(u".");
    parts.removeAll(u"..");
    if (name.endsWith(u'/') && !parts.isEmpty()) {
        parts << QString();
    }
    return parts.join(u'/');
}

/// Lists the file at @p path or, if that is empty, the @p bytes.
FileListing listZip(const QString& path, const QByteArray& bytes, qsizetype maxFiles) {
    const auto zip = std::make_shared<OpenZip>();
    zip->bytes = bytes;
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* const source = path.isEmpty()
                                     ? zip_source_buffer_create(zip->bytes.constData(), zip->bytes.size(), 0, &error)
                                     : zip_source_file_create(QFile::encodeName(path).constData(), 0, -1, &error);
    if (source != nullptr) {
        zip->archive.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    }
    const QString cause = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    if (!zip->archive) {
        zip_source_free(source);
        throw Error(QStringLiteral("it is no zip, or is damaged (%1)").arg(cause));
    }

    const zip_int64_t count = zip_get_num_entries(zip->archive.get(), 0);
    checkFileCount(count, maxFiles);
    FileListing files;
    for (zip_int64_t index = 0; index < count; ++index) {
        const QString inside = pathInZip(zip->archive.get(), index);
        if (!inside.isEmpty() && !isPassedOver(inside) && !isSymbolicLink(zip->archive.get(), index)) {
            files.push_back(
                {inside, [zip, index](qint64 maxBytes) { return readFromZip(zip->archive.get(), index, maxBytes); }});
        }
    }
    return sortedByPath(std::move(files));
}

#else

FileListing listZip(const QString& /*path*/, const QByteArray& /*bytes*/, qsizetype /*maxFiles*/) {
    throw Error(QStringLiteral("this GridWorld was built without libzip, so unpack it first"));
}

#endif

}  // namespace

FileListing listFolder(const QString& path, qsizetype maxFiles, Links links) {
    FileListing files;
    addFolder(path, {}, maxFiles, links, files);
    return sortedByPath(std::move(files));
}

FileListing listZipFile(const QString& path, qsizetype maxFiles) {
    return listZip(path, {}, maxFiles);
}

FileListing listZipBytes(const QByteArray& bytes, qsizetype maxFiles) {
    return listZip({}, bytes, maxFiles);
}

ListedFile listOneFile(const QString& path) {
    const auto read = [path](qint64 maxBytes) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            throw Error(file.errorString());
        }
        return file.read(std::min(maxBytes, file.size()));
    };
    return {composed(QFileInfo(path).fileName()), read};
}

}  // namespace gridworld::app
